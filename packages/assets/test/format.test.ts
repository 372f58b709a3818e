import { InputError, readBakedModel } from '@muster/shared';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { writeBakedModel } from '../src/index.ts';
import { aboutZ, box, Builder, posed } from './documents.ts';
import { sameCloud } from './reference.ts';

async function bake(kind, { size = 1, turn = 1 } = {}) {
  const builder = new Builder();
  const root = builder.node('root').setScale([size, size, size]);
  const node = builder.node('crate', root, builder.primitive(box([1, 1, 1], [2, 3, 4])));
  builder.clip('idle', [node, 'scale', [0, 0.1], [1, 1, 1, 1, 2, 1]]);
  builder.clip(
    'attack',
    [node, 'rotation', [1, 1.1], [0, turn].flatMap(aboutZ)],
    [node, 'translation', [1, 1.1], [0, 0, 0, 1, 0, 2]],
  );
  return (await builder.bake({ kind, fit: { height: 2 } })).model;
}

/** The file with its header changed, as no writer would. */
function withHeader(file, change) {
  const length = new DataView(file.buffer).getUint32(8, true);
  const header = JSON.parse(new TextDecoder().decode(file.subarray(12, 12 + length)));
  change(header);
  const json = new TextEncoder().encode(JSON.stringify(header));
  const size = new Uint8Array(Uint32Array.of(json.length).buffer);
  return Uint8Array.from([...file.subarray(0, 8), ...size, ...json, ...file.subarray(12 + length)]);
}

describe('the baked format', () => {
  it.each(['mesh', 'model', 'animated'])(
    'reads back a %s, from any offset and in any units',
    async (kind) => {
      const shape = fc.record({
        size: fc.constantFrom(1e-4, 1, 1e4),
        turn: fc.double({ min: -3, max: 3, noNaN: true }),
      });
      const property = fc.asyncProperty(
        shape,
        fc.string({ unit: 'grapheme' }),
        fc.array(fc.uint8Array()),
        fc.nat(8),
        async (given, name, files, offset) => {
          const images = files.map((bytes) => ({ mimeType: 'image/png', bytes }));
          const model = { ...(await bake(kind, given)), name, images };
          const file = Uint8Array.from([...new Uint8Array(offset), ...(await writeBakedModel(model))]);
          const read = await readBakedModel(file.subarray(offset));

          const exactParts = (each) => ({
            ...each,
            vertices: { ...each.vertices, normals: 0 },
            skeleton: 0,
            matrices: 0,
          });
          expect(exactParts(read)).toEqual(exactParts(model));
          const last = model.clips.length - 1;
          for (const attribute of ['positions', 'normals']) {
            const [before, after] = [model, read].map((each) =>
              posed(each, last, last < 0 ? 0 : 2, attribute),
            );
            expect(sameCloud(before, after, 1e-3)).toBe(true);
          }
        },
      );
      await fc.assert(property, { seed: 1, numRuns: 15 });
    },
  );

  it.each([{ footprint: NaN }, { materials: [] }])('will not write a model with %o', async (fault) => {
    const writing = writeBakedModel({ ...(await bake('mesh')), ...fault });
    await expect(writing).rejects.toThrow(InputError);
    await expect(writing).rejects.toThrow('test.glb: It cannot be written');
  });

  it('refuses a file that is cut short anywhere', async () => {
    const file = await writeBakedModel(await bake('animated'));
    for (let length = 4; length < file.length; length++) {
      await expect(readBakedModel(file.subarray(0, length))).rejects.toThrow('cut short');
    }
  });

  it.each([
    ['bad "materials.0.shininess"', (header) => (header.materials[0].shininess = 'high')],
    ['bad "vertexCount"', (header) => (header.vertexCount = 2 ** 40)],
    ['an array does not decode', (header) => (header.vertexCount += 100)],
    ['too many frames', (header) => (header.clips[0].frameCount = 1e9)],
    ['a frame is missing', (header) => header.clips[1].rootMotion.pop()],
    ['a node is missing', (header) => (header.skeleton.nodes[0].parent = 1)],
    ['a material is missing', (header) => (header.materials = [])],
    ['a level of detail is missing', (header) => (header.lods = [])],
    ['a clip is missing', (header) => (header.roles.idle = 9)],
  ])('says: %s', async (message, change) => {
    const file = withHeader(await writeBakedModel(await bake('animated')), change);
    await expect(readBakedModel(file)).rejects.toThrow(message);
  });

  it('throws nothing but an InputError, whichever byte is damaged', async () => {
    const file = await writeBakedModel(await bake('animated'));
    const property = fc.asyncProperty(fc.nat(file.length - 1), fc.nat(255), (at, byte) =>
      readBakedModel(file.with(at, byte)).then(
        (model) => model.lods.length > 0,
        (error) => error instanceof InputError,
      ),
    );
    await fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});
