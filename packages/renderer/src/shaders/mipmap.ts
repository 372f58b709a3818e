/** Halves a texture. Its views are sRGB, so texels are averaged as light. */
export const mipmapWgsl = /* wgsl */ `
@group(0) @binding(0) var larger: texture_2d<f32>;
@group(0) @binding(1) var bilinear: sampler;

struct Corner { @builtin(position) clip: vec4f, @location(0) uv: vec2f }

@vertex
fn cover(@builtin(vertex_index) index: u32) -> Corner {
  let uv = vec2f(vec2u(index & 1, index >> 1)) * 2;
  return Corner(vec4f(uv.x * 2 - 1, 1 - uv.y * 2, 0, 1), uv);
}

@fragment
fn halve(corner: Corner) -> @location(0) vec4f {
  return textureSample(larger, bilinear, corner.uv);
}

// Weights colour by alpha, so that what is cut out does not bleed into what is left.
@fragment
fn halveCutOut(corner: Corner) -> @location(0) vec4f {
  let texels = mat4x4f(
    textureGather(0, larger, bilinear, corner.uv),
    textureGather(1, larger, bilinear, corner.uv),
    textureGather(2, larger, bilinear, corner.uv),
    textureGather(3, larger, bilinear, corner.uv),
  );
  // The nudge gives four clear texels their plain average.
  let weights = texels[3] + 1e-5;
  return vec4f((weights * texels).rgb / dot(weights, vec4f(1)), dot(texels[3], vec4f(0.25)));
}
`;
