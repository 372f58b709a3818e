import * as fc from 'fast-check';
import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { countChangedPixels, decodePng, encodePng } from '../src/pixels.ts';

test('a picture survives a round trip through PNG', async () => {
  const picture = fc
    .record({ width: fc.integer({ min: 1, max: 9 }), height: fc.integer({ min: 1, max: 9 }) })
    .chain((size) => {
      const length = size.width * size.height * 4;
      return fc.uint8Array({ minLength: length, maxLength: length }).map((data) => ({ ...size, data }));
    });
  const property = fc.asyncProperty(picture, async (pixels) => {
    expect(decodePng(encodePng(pixels))).toEqual(pixels);
  });
  await fc.assert(property, { seed: 1 });
});

test.each([
  [{ channels: 1, data: Uint8Array.of(7) }, [7, 7, 7, 255]],
  [{ channels: 2, data: Uint8Array.of(7, 9) }, [7, 7, 7, 9]],
  [{ channels: 3, depth: 16, data: Uint16Array.of(0x100, 0x200, 0x300) }, [1, 2, 3, 255]],
  [
    {
      channels: 1,
      data: Uint8Array.of(1),
      palette: [
        [0, 0, 0],
        [4, 5, 6],
      ],
    },
    [4, 5, 6, 255],
  ],
])('%j decodes as RGBA', (png, expected) => {
  expect([...decodePng(encode({ width: 1, height: 1, ...png })).data]).toEqual(expected);
});

test('only changes beyond the tolerance are counted', () => {
  const row = (...data) => ({ width: 2, height: 1, data: Uint8Array.from(data) });
  expect(countChangedPixels(row(0, 0, 0, 0, 0, 0, 0, 0), row(8, 0, 0, 0, 0, 0, 9, 0))).toBe(1);
});
