import { MeshoptEncoder } from 'meshoptimizer/encoder';
import { describe, expect, it } from 'vitest';
import { InputError, placeNodes, readBakedModel } from '../src/index.ts';

const BLACK = [0, 0, 0];
const POSITIONS = [0, 0, 0, 1, 0, 0, 0, 1, 0];
const HEADER = {
  name: 'triangle',
  kind: 'animated',
  vertexCount: 3,
  indexCount: 3,
  skeleton: {
    nodes: [{ name: 'root', parent: -1, rest: [0, 0, 0, 0, 0, 0, 1, 1, 1, 1] }],
    bones: [{ node: 0, inverseBind: [0.5, 0, 0, 0, 0, 0.5, 0, 0, 0, 0, 0.5, 0, 0, 0, 0, 1] }],
    tracks: [
      { node: 0, path: 'translation' },
      { node: 0, path: 'rotation' },
    ],
    clipStarts: [0],
    placement: { offset: [0, 1, 0], scale: 2, yaw: 0 },
  },
  lods: [{ error: 0, sections: [{ material: 0, firstIndex: 0, indexCount: 3 }] }],
  materials: [
    {
      name: 'plain',
      ambient: BLACK,
      diffuse: BLACK,
      specular: BLACK,
      shininess: 2,
      emissive: BLACK,
      diffuseMap: null,
      alphaCutoff: 0,
      doubleSided: false,
    },
  ],
  images: [{ mimeType: 'image/png' }],
  clips: [
    { name: 'hop', duration: 1, firstFrame: 0, frameCount: 2, groundSpeed: 5, rootMotion: [0, 0, 0, 5] },
  ],
  roles: { jump: 0 },
  bounds: { min: [0, 0, 0], max: [1, 1, 0] },
  footprint: 1,
};

await MeshoptEncoder.ready;
const bytesOf = (array) => new Uint8Array(array.buffer);
const text = (string) => new TextEncoder().encode(string);
const packed = (array, count) =>
  MeshoptEncoder.encodeVertexBuffer(bytesOf(array), count, array.byteLength / count);
const vectors = (...values) =>
  packed(
    MeshoptEncoder.encodeFilterExp(Float32Array.from(values), values.length / 3, 12, 20),
    values.length / 3,
  );

/** One triangle that hops and turns half round, laid out from docs/baked-format.md without the writer. */
function fileOf({ version = 2, indices = [0, 1, 2] } = {}) {
  const chunks = [
    text(JSON.stringify(HEADER)),
    packed(Float32Array.from(POSITIONS), 3),
    vectors(0, 0, 1, 0, 0, 1, 0, 0, 1),
    packed(new Float32Array(6), 3),
    packed(new Uint8Array(12).fill(200), 3),
    packed(new Uint16Array(12), 3),
    packed(Uint16Array.from([0, 1, 2].flatMap(() => [65535, 0, 0, 0])), 3),
    MeshoptEncoder.encodeIndexSequence(bytesOf(Uint32Array.from(indices)), 3, 4),
    packed(MeshoptEncoder.encodeFilterExp(Float32Array.of(0, 0, 0, 1, 0, 1, 0, 0), 2, 16, 16), 2),
    vectors(0, 0, 0, 0, 0.5, 3),
    text('image'),
  ];
  const body = chunks.flatMap((chunk) => [...bytesOf(Uint32Array.of(chunk.length)), ...chunk]);
  return Uint8Array.from([...text('MSTR'), ...bytesOf(Uint32Array.of(version)), ...body]);
}

describe('readBakedModel', () => {
  it('reads format 2, and poses its skeleton with the root motion taken out', async () => {
    const model = await readBakedModel(fileOf());
    const { vertices, indices, images, matrices } = model;
    expect([[...vertices.positions], [...indices], vertices.colors[11]]).toEqual([POSITIONS, [0, 1, 2], 200]);
    expect(images).toEqual([{ mimeType: 'image/png', bytes: text('image') }]);
    const frame = (index) => Array.from(matrices.subarray(index * 12, index * 12 + 12), (value) => value + 0);
    expect(frame(0)).toEqual([1, 0, 0, 0, 0, 1, 0, 2, 0, 0, 1, 0]);
    expect(frame(1)).toEqual([-1, 0, 0, 0, 0, 1, 0, 3, 0, 0, -1, 1]);
    expect([...placeNodes(model, 1)]).toEqual([0, 3, 1]);
  });

  it.each([
    ['not a baked Muster model', new Uint8Array(0)],
    ['not a baked Muster model', text('<!doctype html><title>Not found</title>')],
    ['baked in format 3', fileOf({ version: 3 })],
    ['cut short', fileOf().subarray(0, -1)],
    ['not JSON', fileOf().with(12, 0)],
    ['a vertex is missing', fileOf({ indices: [0, 1, 3] })],
  ])('says: %s', async (message, file) => {
    await expect(readBakedModel(file)).rejects.toThrow(InputError);
    await expect(readBakedModel(file)).rejects.toThrow(message);
  });
});
