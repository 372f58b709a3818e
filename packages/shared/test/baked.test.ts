import { describe, expect, it } from 'vitest';
import { InputError, readBakedModel } from '../src/index.ts';

const BLACK = [0, 0, 0];
const MATERIAL = {
  name: 'plain',
  ambient: BLACK,
  diffuse: BLACK,
  specular: BLACK,
  shininess: 2,
  emissive: BLACK,
  diffuseMap: null,
  alphaCutoff: 0,
  doubleSided: false,
};
const POSITIONS = [0, 0, 0, 1, 0, 0, 0, 1, 0];

/** One triangle, laid out from docs/models.md without the writer. */
function fileOf({ version = 1, indices = [0, 1, 2], ...changes } = {}) {
  const header = JSON.stringify({
    name: 'triangle',
    kind: 'mesh',
    vertexCount: 3,
    indexCount: 3,
    matrixCount: 0,
    boneCount: 0,
    lods: [{ error: 0, sections: [{ material: 0, firstIndex: 0, indexCount: 3 }] }],
    materials: [MATERIAL],
    images: [],
    clips: [],
    roles: {},
    bounds: { min: [0, 0, 0], max: [1, 1, 0] },
    footprint: 1,
    ...changes,
  });
  const pieces = [
    new TextEncoder().encode('MSTR'),
    new Uint32Array([version, header.length]),
    new TextEncoder().encode(header),
    new Uint8Array(-header.length & 3),
    new Float32Array([...POSITIONS, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1]),
    new Uint8Array(12).fill(200),
    new Uint32Array(indices),
  ];
  return Uint8Array.from(pieces.flatMap((piece) => [...new Uint8Array(piece.buffer)]));
}

describe('readBakedModel', () => {
  it('reads format 1 without copying', () => {
    const file = fileOf();
    const { vertices, indices, materials } = readBakedModel(file);
    expect([[...vertices.positions], [...indices], vertices.colors[11]]).toEqual([POSITIONS, [0, 1, 2], 200]);
    expect(materials).toEqual([MATERIAL]);
    expect(indices.buffer).toBe(file.buffer);
  });

  it.each([
    ['not a baked Muster model', new Uint8Array(0)],
    ['not a baked Muster model', new TextEncoder().encode('<!doctype html><title>Not found</title>')],
    ['baked in format 2', fileOf({ version: 2 })],
    ['cut short', fileOf().subarray(0, -1)],
    ['cut short', fileOf({ vertexCount: 2 ** 40 })],
    ['not JSON', fileOf().with(12, 0)],
    ['bad "materials.0.shininess"', fileOf({ materials: [{ ...MATERIAL, shininess: 'high' }] })],
    ['a vertex is missing', fileOf({ indices: [0, 1, 3] })],
    ['a material is missing', fileOf({ materials: [] })],
    ['a level of detail is missing', fileOf({ lods: [] })],
    ['a clip is missing', fileOf({ roles: { idle: 0 } })],
  ])('says: %s', (message, file) => {
    expect(() => readBakedModel(file)).toThrow(InputError);
    expect(() => readBakedModel(file)).toThrow(message);
  });
});
