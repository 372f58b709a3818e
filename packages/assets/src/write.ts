import {
  BAKED_FORMAT,
  type BakedHeader,
  type BakedModel,
  FLOATS_PER_MATRIX,
  InputError,
  readBakedModel,
} from '@muster/shared';

/** The file that `readBakedModel` reads. Throws an `InputError` for a model that it would refuse. */
export function writeBakedModel(model: BakedModel): Uint8Array {
  const { magic, version, preambleBytes, alignment } = BAKED_FORMAT;
  const { vertices, indices, matrices, images, ...description } = model;
  const header: BakedHeader = {
    ...description,
    vertexCount: vertices.count,
    indexCount: indices.length,
    matrixCount: matrices.length / FLOATS_PER_MATRIX,
    images: images.map(({ mimeType, bytes }) => ({ mimeType, byteLength: bytes.length })),
  };
  const json = new TextEncoder().encode(JSON.stringify(header));
  const { positions, normals, uvs, colors, joints, weights } = vertices;
  const arrays = [json, positions, normals, uvs, colors, joints, weights, indices, matrices];
  arrays.push(...images.map((image) => image.bytes));

  const padded = (array: ArrayBufferView) => Math.ceil(array.byteLength / alignment) * alignment;
  const file = new Uint8Array(arrays.reduce<number>((sum, array) => sum + padded(array), preambleBytes));
  new Uint32Array(file.buffer).set([magic, version, json.length]);
  let cursor: number = preambleBytes;
  for (const array of arrays) {
    file.set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), cursor);
    cursor += padded(array);
  }
  try {
    readBakedModel(file);
  } catch (cause) {
    throw new InputError(`${model.name}: It cannot be written. ${(cause as Error).message}`, { cause });
  }
  return file;
}
