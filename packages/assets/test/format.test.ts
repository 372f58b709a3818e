import { InputError, readBakedModel } from '@muster/shared';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { writeBakedModel } from '../src/index.ts';
import { box, Builder } from './documents.ts';

async function bake(kind) {
  const builder = new Builder();
  const node = builder.node('crate', builder.scene, builder.primitive(box([1, 1, 1], [2, 3, 4])));
  builder.clip('idle', [node, 'scale', [0, 0.1], [1, 1, 1, 1, 2, 1]]);
  return (await builder.bake({ kind })).model;
}

describe('the baked format', { timeout: 30_000 }, () => {
  it.each(['mesh', 'model', 'animated'])('reads back a %s exactly, from any offset', async (kind) => {
    const baked = await bake(kind);
    const property = fc.property(
      fc.string({ unit: 'grapheme' }),
      fc.array(fc.uint8Array()),
      fc.nat(8),
      (name, files, offset) => {
        const model = { ...baked, name, images: files.map((bytes) => ({ mimeType: 'image/png', bytes })) };
        const file = new Uint8Array([...new Uint8Array(offset), ...writeBakedModel(model)]).subarray(offset);
        const read = readBakedModel(file);
        expect(read).toEqual(model);
        expect(read.vertices.positions.buffer === file.buffer).toBe(offset % 4 === 0);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 30 });
  });

  it.each([{ footprint: NaN }, { materials: [] }])('will not write a model with %o', async (fault) => {
    const model = { ...(await bake('mesh')), ...fault };
    expect(() => writeBakedModel(model)).toThrow(InputError);
    expect(() => writeBakedModel(model)).toThrow('test.glb: It cannot be written');
  });

  it('refuses a file that is cut short anywhere', async () => {
    const file = writeBakedModel(await bake('animated'));
    for (let length = 0; length < file.length; length++) {
      expect(() => readBakedModel(file.subarray(0, length))).toThrow(InputError);
    }
  });

  it('throws nothing but an InputError, whichever byte is damaged', async () => {
    const file = writeBakedModel(await bake('animated'));
    const property = fc.property(fc.nat(file.length - 1), fc.nat(255), (at, byte) => {
      try {
        return readBakedModel(file.with(at, byte)).lods.length > 0;
      } catch (error) {
        return error instanceof InputError;
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});
