export const fragmentWgsl = /* wgsl */ `
override textured: bool = false;
override bumpy: bool = false;
override shiny: bool = false;
// A shader that may discard loses the early depth test, so only cut-out materials have it.
override cutOut: bool = false;

// In shadow texels. It also covers the gap between the level that casts and the level that is drawn.
const SHADOW_LIFT = 2.0;

@fragment
fn shade(surface: Surface, @builtin(front_facing) front: bool) -> @location(0) vec4f {
  let side = select(-1.0, 1.0, front);
  let smoothNormal = normalize(surface.normal);
  var normal = smoothNormal;
  if (bumpy) { normal = bumpNormal(surface, normal); }
  let texel = paintAt(surface.uv);
  let albedo = surface.color.rgb * select(texel, vec3f(1), frame.debugColors == SHOW_LOD);
  var sunlight = 0.0;
  if (dot(smoothNormal, frame.toSun) * side > 0) {
    sunlight = sunlightAt(surface.position, (smoothNormal * side + frame.toSun / 2) * SHADOW_LIFT);
  }
  return light(albedo, surface.shade, normal * side, surface.position, sunlight, surface.color.a);
}

@fragment
fn cutOutShadow(surface: Surface) {
  _ = paintAt(surface.uv);
}

@fragment
fn outline(surface: Surface) -> @location(0) vec4f {
  const edgeColor = vec3f(0, 0.75, 0.75);
  return throughFog(edgeColor, surface.position);
}

// The vertices put the entity's id in their colour.
@fragment
fn identify(surface: Surface) -> @location(0) vec2u {
  _ = paintAt(surface.uv);
  let entity = pack4x8unorm(surface.color);
  return vec2u(entity + 1, bitcast<u32>(distance(surface.position, frame.eye)));
}

fn paintAt(uv: vec2f) -> vec3f {
  if (!textured) { return vec3f(1); }
  let texel = textureSample(diffuseMap, diffuseSampler, uv);
  if (cutOut && texel.a < material.alphaCutoff) { discard; }
  return texel.rgb;
}

// Tangents come from how the coordinates change across the screen, so no mesh needs to store them.
fn bumpNormal(surface: Surface, normal: vec3f) -> vec3f {
  let bump = textureSample(normalMap, normalSampler, surface.uv).xyz * 2 - 1;
  let across = dpdx(surface.uv);
  let down = dpdy(surface.uv);
  let steps = mat2x3f(dpdx(surface.position), dpdy(surface.position)) * sign(across.x * down.y - across.y * down.x);
  let alongU = steps * vec2f(down.y, -across.y);
  // In glTF, V grows down the image and the map's Y points up it.
  let againstV = steps * vec2f(down.x, -across.x);
  let slope = tangentTo(normal, alongU) * bump.x + tangentTo(normal, againstV) * bump.y;
  return normalize(normal * max(bump.z, 0.01) + slope * material.normalScale);
}

// Zero where the coordinates do not change.
fn tangentTo(normal: vec3f, direction: vec3f) -> vec3f {
  let flat = direction - normal * dot(normal, direction);
  return flat * inverseSqrt(max(dot(flat, flat), 1e-36));
}

// A strong shade first turns a colour to a light grey, or blue on an orange model would be black.
fn shaded(color: vec3f, shade: vec3f) -> vec3f {
  let saturation = 1 - min(shade.r, min(shade.g, shade.b)) / max(max(shade.r, 1e-6), max(shade.g, shade.b));
  if (saturation <= 0.4) { return color * shade; }
  let grey = 0.1 + 0.9 * sqrt(max(dot(color, vec3f(1.0 / 3)), 0));
  return mix(color, vec3f(grey), smoothstep(0.4, 0.7, saturation)) * shade;
}

// An impostor's normal is a mean, and so may be shorter than 1.
fn light(albedo: vec3f, shade: vec3f, normal: vec3f, position: vec3f, sunlight: f32, highlighted: f32) -> vec4f {
  let squared = dot(normal, normal);
  let cosine = dot(normal, frame.toSun);
  // Among normals that disagree, some face the sun even when their mean does not.
  let facing = (cosine + sqrt(cosine * cosine + 0.13 * saturate(0.995 - squared))) / 2;
  let sun = frame.sunColor * sunlight;
  let ambient = shaded(albedo * material.ambient, shade) * ambientOn(normal);
  var color = ambient + shaded(albedo * material.diffuse, shade) * sun * facing + material.emissive;
  if (shiny) {
    let halfway = normalize(normalize(frame.eye - position) + frame.toSun);
    // Fading with the sun's angle keeps a highlight from ending in a hard line.
    // Normals that disagree spread the same light over a wider highlight.
    let focus = 1 / (1 + material.shininess * saturate(1 - squared) / 2);
    let highlight = pow(max(dot(normal, halfway) * inverseSqrt(squared), 1e-6), material.shininess * focus) * focus;
    color += material.specular * sun * highlight * saturate(facing * 4);
  }
  if (highlighted > 0) {
    let rim = 1 - saturate(dot(normal, normalize(frame.eye - position)));
    color = color * vec3f(1, 0.85, 0.45) + vec3f(1, 0.55, 0.05) * (0.18 + 1.6 * rim * rim);
  }
  if (showsDebugColors) { return inDebugColors(color, albedo * shade, normal, position, 1); }
  return throughFog(color, position);
}
`;
