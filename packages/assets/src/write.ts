import {
  BAKED_FORMAT,
  type BakedHeader,
  clamp,
  InputError,
  type MotionFeatures,
  readBakedModel,
  type RiggedModel,
  type Track,
  type TreeNode,
} from '@muster/shared';
import { MeshoptEncoder } from 'meshoptimizer/encoder';
import { checkFileSize } from './limits.ts';

/** The precision of what is rounded. Everything else is stored exactly. */
const BITS = { normal: 12, vector: 20, leastForRotation: 15, most: 24 };

/** The bytes of a `.muster` file, which `readBakedModel` reads. Rejects with an `InputError` for a model that it would refuse. */
export async function writeBakedModel(model: RiggedModel): Promise<Uint8Array> {
  await MeshoptEncoder.ready;
  const { vertices, indices, skeleton, images } = model;
  const { tracks } = skeleton;
  const file = joinChunks([
    new TextEncoder().encode(JSON.stringify(headerOf(model))),
    encode(vertices.positions, 12),
    encodeRounded(vertices.normals, 3, BITS.normal),
    encode(vertices.uvs, 8),
    encode(vertices.colors, 4),
    encode(vertices.joints, 8),
    encode(vertices.weights, 8),
    MeshoptEncoder.encodeIndexSequence(bytesOf(indices), indices.length, 4),
    encodeRounded(
      joinTracks(tracks.filter(({ path }) => path === 'rotation')),
      4,
      rotationBits(skeleton.nodes),
    ),
    encodeRounded(joinTracks(tracks.filter(({ path }) => path !== 'rotation')), 3, BITS.vector),
    ...images.map((image) => image.bytes),
    ...(model.features ? [model.features.rows] : []),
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
  const { name, kind, lods, materials, clips, roles, standIns, bounds, footprint, skeleton } = model;
  return {
    name,
    kind,
    vertexCount: model.vertices.count,
    indexCount: model.indices.length,
    skeleton: { ...skeleton, tracks: skeleton.tracks.map(({ node, path }) => ({ node, path })) },
    lods,
    sphere: model.sphere,
    materials,
    images: model.images.map(({ mimeType }) => ({ mimeType })),
    clips,
    roles,
    standIns,
    features: model.features && withoutRows(model.features),
    bounds,
    footprint,
  };
}

function withoutRows({ rows: _inTheirChunk, ...layout }: MotionFeatures): BakedHeader['features'] {
  return layout;
}

function bytesOf(array: ArrayBufferView): Uint8Array {
  return new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
}

function encode(array: ArrayBufferView, stride: number): Uint8Array {
  if (array.byteLength === 0) return new Uint8Array(0);
  return MeshoptEncoder.encodeVertexBufferLevel(bytesOf(array), array.byteLength / stride, stride, 2, 1);
}

function encodeRounded(values: Float32Array, width: number, bits: number): Uint8Array {
  const stride = width * Float32Array.BYTES_PER_ELEMENT;
  return encode(
    MeshoptEncoder.encodeFilterExp(values, values.length / width, stride, bits, 'SharedVector'),
    stride,
  );
}

/** Errors of rotation add up along a chain, so a tail or a rope gets more bits than a limb. */
function rotationBits(nodes: readonly TreeNode[]): number {
  const depths: number[] = [];
  for (const { parent } of nodes) depths.push((depths[parent] ?? 0) + 1);
  const deepest = depths.reduce((most, depth) => Math.max(most, depth), 1);
  return clamp(Math.ceil(Math.log2(deepest)) + 12, BITS.leastForRotation, BITS.most);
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
