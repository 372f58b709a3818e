export const colorWgsl = /* wgsl */ `
fn decodeSrgb(color: vec3f) -> vec3f {
  return select(pow((color + 0.055) / 1.055, vec3f(2.4)), color / 12.92, color <= vec3f(0.04045));
}

// From 0xRRGGBB in sRGB.
fn unpackColor(color: u32) -> vec3f {
  return decodeSrgb(unpack4x8unorm(color).zyx);
}

fn encodeSrgb(color: vec3f) -> vec3f {
  return select(1.055 * pow(color, vec3f(1 / 2.4)) - 0.055, color * 12.92, color <= vec3f(0.0031308));
}
`;
