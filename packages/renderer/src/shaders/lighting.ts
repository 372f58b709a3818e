/** What objects and the ground light themselves with. Expects `atmosphereWgsl`. */
export const lightingWgsl = /* wgsl */ `
fn ambientOn(normal: vec3f) -> vec3f {
  const groundColor = vec3f(0.3, 0.28, 0.2);
  let bounced = groundColor * (frame.ambientColor + frame.sunColor * saturate(frame.toSun.y));
  return mix(bounced, frame.ambientColor, normal.y * 0.5 + 0.5);
}

fn shadeMatte(albedo: vec3f, normal: vec3f, position: vec3f) -> vec4f {
  return throughFog(albedo * (ambientOn(normal) + frame.sunColor * saturate(dot(normal, frame.toSun))), position);
}

fn throughFog(color: vec3f, position: vec3f) -> vec4f {
  let offset = position - frame.eye;
  let range = length(offset);
  return toTarget(mix(color, skyGradient(offset / range), fogAmount(range)));
}
`;
