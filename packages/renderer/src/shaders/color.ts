export const colorWgsl = /* wgsl */ `
fn decodeSrgb(color: vec3f) -> vec3f {
  return select(pow((color + 0.055) / 1.055, vec3f(2.4)), color / 12.92, color <= vec3f(0.04045));
}

fn encodeSrgb(color: vec3f) -> vec3f {
  return select(1.055 * pow(color, vec3f(1 / 2.4)) - 0.055, color * 12.92, color <= vec3f(0.0031308));
}
`;
