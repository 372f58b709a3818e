/** What objects and the ground light themselves with. A part of `sceneWgsl`. */
export const lightingWgsl = /* wgsl */ `
// Whether frame.debugColors is set. The plain picture is compiled without them.
override showsDebugColors: bool = false;

fn ambientOn(normal: vec3f) -> vec3f {
  const groundColor = vec3f(0.3, 0.28, 0.2);
  let bounced = groundColor * (frame.ambientColor + frame.sunColor * saturate(frame.toSun.y));
  return mix(bounced, frame.ambientColor, normal.y * 0.5 + 0.5);
}

// For what casts no shadow, and so cannot shade itself.
fn shadeMatte(albedo: vec3f, normal: vec3f, position: vec3f) -> vec4f {
  var sunlight = saturate(dot(normal, frame.toSun));
  if (sunlight > 0) { sunlight *= sunlightAt(position, vec3f(0)); }
  let color = albedo * (ambientOn(normal) + frame.sunColor * sunlight);
  if (showsDebugColors) { return inDebugColors(color, vec3f(0.06), normal, position, 0); }
  return throughFog(color, position);
}

fn inDebugColors(lit: vec3f, levelColor: vec3f, normal: vec3f, position: vec3f, mask: f32) -> vec4f {
  switch (frame.debugColors) {
    case SHOW_LOD: { return toTarget(levelColor * (0.6 + 0.3 * dot(normal, frame.toSun))); }
    case SHOW_NORMALS: {
      let color = normalize(normal) / 2 + 0.5;
      return vec4f(select(decodeSrgb(color), color, encodesSrgb), 1);
    }
    case SHOW_CASCADES: {
      let cascade = cascadeAt(cascadeDepthOf(position));
      var color = vec3f(0.5);
      if (cascade < frame.cascadeCount) { color = cascadeColor(cascade); }
      return toTarget(color * (0.05 + dot(lit, vec3f(0.7))));
    }
    default: { return vec4f(vec3f(mask), 1); }
  }
}

fn throughFog(color: vec3f, position: vec3f) -> vec4f {
  let offset = position - frame.eye;
  let range = length(offset);
  return toTarget(mix(color, skyGradient(offset / range), fogAmount(range)));
}
`;
