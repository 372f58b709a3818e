export const fragmentWgsl = /* wgsl */ `
override textured: bool;
override shiny: bool;
// A shader that may discard loses the early depth test, so only cut-out materials have it.
override cutOut: bool;

@fragment
fn shade(surface: Surface, @builtin(front_facing) front: bool) -> @location(0) vec4f {
  var albedo = surface.color;
  if (textured) {
    let texel = textureSample(diffuseMap, diffuseSampler, surface.uv);
    if (cutOut && texel.a < material.alphaCutoff) { discard; }
    albedo *= texel.rgb;
  }
  let normal = normalize(surface.normal) * select(-1.0, 1.0, front);
  return throughFog(light(albedo, normal, normalize(frame.eye - surface.position)), surface.position);
}

@fragment
fn outline(surface: Surface) -> @location(0) vec4f {
  const edgeColor = vec3f(0, 0.75, 0.75);
  return throughFog(edgeColor, surface.position);
}

fn light(albedo: vec3f, normal: vec3f, toEye: vec3f) -> vec3f {
  let ambient = ambientOn(normal);
  let facing = saturate(dot(normal, frame.toSun));
  let matte = albedo * (material.ambient * ambient + material.diffuse * frame.sunColor * facing) + material.emissive;
  if (!shiny) { return matte; }
  let halfway = normalize(toEye + frame.toSun);
  // Fading with the sun's angle keeps a highlight from ending in a hard line.
  let highlight = pow(max(dot(normal, halfway), 1e-6), material.shininess) * saturate(facing * 4);
  return matte + material.specular * frame.sunColor * highlight;
}
`;
