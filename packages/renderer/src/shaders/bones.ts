import { MATRICES_PER_TEXTURE_ROW } from './layouts.ts';

/** Expects a texture named `bones`. */
export const bonesWgsl = /* wgsl */ `
fn bakedMatrix(index: u32) -> mat3x4f {
  let texel = vec2u(index % ${MATRICES_PER_TEXTURE_ROW} * 3, index / ${MATRICES_PER_TEXTURE_ROW});
  return mat3x4f(
    textureLoad(bones, texel, 0),
    textureLoad(bones, texel + vec2u(1, 0), 0),
    textureLoad(bones, texel + vec2u(2, 0), 0),
  );
}

// Interpolates and cross-fades. Outside a fade, half of the weights are zero.
fn blendBone(frames: vec4u, weights: vec4f, bone: u32) -> mat3x4f {
  var blended = mat3x4f();
  for (var i = 0; i < 4; i++) {
    if (weights[i] > 0) { blended += bakedMatrix(frames[i] + bone) * weights[i]; }
  }
  return blended;
}
`;
