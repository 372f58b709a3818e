import { type BakedModel, FLOATS_PER_MATRIX } from '@muster/shared';
import type { Resources } from '../resources.ts';
import { MATRICES_PER_TEXTURE_ROW } from '../shaders/layouts.ts';

export const BYTES_PER_MATRIX = FLOATS_PER_MATRIX * 4;
const TEXELS_PER_MATRIX = 3;

/** The matrices wrap from row to row, so that neither bones nor frames are bound by the texture's width. */
export function uploadBoneTexture(resources: Resources, { name, matrices }: BakedModel): GPUTexture {
  const count = matrices.length / FLOATS_PER_MATRIX;
  // A mesh has no matrices, yet shares its bind group layout with the kinds that do.
  const width = Math.max(1, Math.min(count, MATRICES_PER_TEXTURE_ROW) * TEXELS_PER_MATRIX);
  const height = Math.max(1, Math.ceil(count / MATRICES_PER_TEXTURE_ROW));
  const texture = resources.texture(`${name} bones`, width, height, {
    format: 'rgba32float',
    usage: GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST,
  });
  for (let first = 0; first < count; first += MATRICES_PER_TEXTURE_ROW) {
    const inRow = Math.min(count - first, MATRICES_PER_TEXTURE_ROW);
    resources.device.queue.writeTexture(
      { texture, origin: [0, first / MATRICES_PER_TEXTURE_ROW] },
      matrices.buffer,
      { offset: matrices.byteOffset + first * BYTES_PER_MATRIX },
      [inRow * TEXELS_PER_MATRIX, 1],
    );
  }
  return texture;
}
