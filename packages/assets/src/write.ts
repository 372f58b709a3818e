import {
  BAKED_FORMAT,
  type BakedHeader,
  InputError,
  readBakedModel,
  type RiggedModel,
  type Track,
} from '@muster/shared';
import { MeshoptEncoder } from 'meshoptimizer/encoder';
import { checkFileSize } from './limits.ts';

/** The precision of what is rounded. Everything else is stored exactly. */
const BITS = { normal: 12, rotation: 16, vector: 20 };

/** The file that `readBakedModel` reads. Throws an `InputError` for a model that it would refuse. */
export async function writeBakedModel(model: RiggedModel): Promise<Uint8Array> {
  await MeshoptEncoder.ready;
  const { vertices, indices, skeleton, images } = model;
  const { tracks } = skeleton;
  const file = joinChunks([
    new TextEncoder().encode(JSON.stringify(headerOf(model))),
    encode(vertices.positions, 12),
    encodeVectors(vertices.normals, BITS.normal),
    encode(vertices.uvs, 8),
    encode(vertices.colors, 4),
    encode(vertices.joints, 8),
    encode(vertices.weights, 8),
    MeshoptEncoder.encodeIndexSequence(bytesOf(indices), indices.length, 4),
    encodeRotations(joinTracks(tracks.filter(({ path }) => path === 'rotation'))),
    encodeVectors(joinTracks(tracks.filter(({ path }) => path !== 'rotation')), BITS.vector),
    ...images.map((image) => image.bytes),
  ]);
  try {
    checkFileSize('The baked file', file.length);
    await readBakedModel(file);
  } catch (cause) {
    throw new InputError(`${model.name}: It cannot be written. ${(cause as Error).message}`, { cause });
  }
  return file;
}

function headerOf(model: RiggedModel): BakedHeader {
  const { name, kind, lods, materials, clips, roles, bounds, footprint, skeleton } = model;
  return {
    name,
    kind,
    vertexCount: model.vertices.count,
    indexCount: model.indices.length,
    skeleton: { ...skeleton, tracks: skeleton.tracks.map(({ node, path }) => ({ node, path })) },
    lods,
    materials,
    images: model.images.map(({ mimeType }) => ({ mimeType })),
    clips,
    roles,
    bounds,
    footprint,
  };
}

function bytesOf(array: ArrayBufferView): Uint8Array {
  return new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
}

function encode(array: ArrayBufferView, stride: number): Uint8Array {
  if (array.byteLength === 0) return new Uint8Array(0);
  return MeshoptEncoder.encodeVertexBufferLevel(bytesOf(array), array.byteLength / stride, stride, 2, 1);
}

function encodeVectors(values: Float32Array, bits: number): Uint8Array {
  return encode(MeshoptEncoder.encodeFilterExp(values, values.length / 3, 12, bits, 'SharedVector'), 12);
}

function encodeRotations(values: Float32Array): Uint8Array {
  return encode(MeshoptEncoder.encodeFilterQuat(values, values.length / 4, 8, BITS.rotation), 8);
}

function joinTracks(tracks: readonly Track[]): Float32Array {
  const length = tracks.at(0)?.values.length ?? 0;
  const joined = new Float32Array(tracks.length * length);
  for (const [index, { values }] of tracks.entries()) joined.set(values, index * length);
  return joined;
}

function joinChunks(chunks: readonly Uint8Array[]): Uint8Array {
  const { magic, version, preambleBytes } = BAKED_FORMAT;
  const file = new Uint8Array(chunks.reduce<number>((sum, chunk) => sum + 4 + chunk.length, preambleBytes));
  const view = new DataView(file.buffer);
  view.setUint32(0, magic, true);
  view.setUint32(4, version, true);
  let cursor: number = preambleBytes;
  for (const chunk of chunks) {
    view.setUint32(cursor, chunk.length, true);
    file.set(chunk, cursor + 4);
    cursor += 4 + chunk.length;
  }
  return file;
}
