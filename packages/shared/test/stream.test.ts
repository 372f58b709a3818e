import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ByteReader, ByteWriter, StreamError, StreamGrid } from '../src/index.ts';

describe('bytes', () => {
  it('reads back what was written', async () => {
    const value = fc.oneof(
      fc.tuple(fc.constant('byte'), fc.nat(255)),
      fc.tuple(fc.constant('unsigned'), fc.maxSafeNat()),
      fc.tuple(fc.constant('signed'), fc.integer({ min: -(2 ** 51), max: 2 ** 51 })),
      fc.tuple(fc.constant('float'), fc.float()),
    );
    await fc.assert(
      fc.property(fc.array(value, { maxLength: 2000, size: 'max' }), (values) => {
        const writer = new ByteWriter();
        for (const [kind, number] of values) writer[kind](number);
        const reader = new ByteReader(writer.written());
        expect(values.map(([kind]) => [kind, reader[kind]()])).toEqual(values);
        expect(reader.done).toBe(true);
      }),
      { seed: 1, numRuns: 20 },
    );
  });

  it.each([NaN, Infinity, 0.25])('refuses to write %s as an integer', (number) => {
    expect(() => new ByteWriter().signed(number)).toThrow('The stream cannot carry');
  });

  it('refuses a number that is cut short or never ends', () => {
    expect(() => new ByteReader(Uint8Array.of(200)).unsigned()).toThrow(StreamError);
    expect(() => new ByteReader(new Uint8Array(99).fill(255)).unsigned()).toThrow('too long');
  });
});

describe('StreamGrid', () => {
  it('never puts a cell further from a viewer than a point inside it, even off the level', async () => {
    const coordinate = fc.double({ min: -400, max: 400, noNaN: true });
    const point = fc.tuple(coordinate, coordinate);
    await fc.assert(
      fc.property(fc.integer({ min: 1, max: 500 }), point, point, (size, [x, z], [viewX, viewZ]) => {
        const grid = new StreamGrid(size);
        const distance = grid.distanceTo(grid.cellAt(x, z), viewX, viewZ);
        expect(distance).toBeLessThanOrEqual(Math.hypot(x - viewX, z - viewZ) + 1e-9);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it('measures to the nearest corner', () => {
    const grid = new StreamGrid(128);
    expect(grid.distanceTo(grid.cellAt(10, 10), -3, -4)).toBe(5);
  });
});
