import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  BitReader,
  BitWriter,
  declareComponents,
  defineComponent,
  matchComponents,
  StreamError,
  StreamGrid,
  World,
} from '../src/index.ts';

describe('bits', () => {
  it('reads back what was written, at any offset', async () => {
    const order = fc.nat(14);
    const value = fc.oneof(
      fc.nat(24).chain((count) => fc.tuple(fc.constant('bits'), fc.nat(2 ** count - 1), fc.constant(count))),
      fc.tuple(fc.constant('flag'), fc.boolean()),
      fc.tuple(fc.constant('unary'), fc.nat(80)),
      fc.tuple(fc.constant('unsigned'), fc.oneof(fc.nat(40), fc.nat(2 ** 30 - 1)), order),
      fc.tuple(fc.constant('signed'), fc.integer({ min: -(2 ** 29), max: 2 ** 29 - 1 }), order),
      fc.tuple(fc.constant('wide'), fc.oneof(fc.integer(), fc.maxSafeInteger())),
      fc.tuple(fc.constant('float'), fc.float()),
    );
    await fc.assert(
      fc.property(fc.array(value, { maxLength: 2000, size: 'max' }), fc.nat(7), (values, offset) => {
        const [writer, shifted] = [new BitWriter(), new BitWriter()];
        for (const [kind, number, size] of values) writer[kind](number, size);
        shifted.bits(0, offset);
        shifted.append(writer, 0, writer.length);
        const reader = new BitReader().open(shifted.finish());
        reader.bits(offset);
        expect(values.map(([kind, , size]) => reader[kind](size))).toEqual(
          values.map(([, number]) => number),
        );
        expect(reader.done).toBe(true);
      }),
      { seed: 1, numRuns: 20 },
    );
  });

  it.each([NaN, Infinity, 0.25])('refuses to write %s as an integer', (number) => {
    expect(() => new BitWriter().wide(number)).toThrow('The stream cannot carry');
  });

  it('refuses a number that is cut short or never ends', () => {
    expect(() => new BitReader().open(Uint8Array.of(1)).unsigned(0)).toThrow(StreamError);
    expect(() => new BitReader().open(new Uint8Array(99)).unary()).toThrow('ends in the middle');
    expect(() => new BitReader().open(new Uint8Array(99).fill(255, 5)).unsigned(0)).toThrow('too long');
  });
});

describe("a game's components", () => {
  const points = { type: 'f32', step: 0.5, replicated: true };
  const armour = { type: 'u8', initial: 3, replicated: true };
  const Health = defineComponent('health', { points, armour, regrowth: { type: 'f32' } });
  const Plan = defineComponent('plan', { goal: { type: 'u8' } });
  const declared = declareComponents(new World([Plan, Health]));

  it('are declared with their replicated fields alone', () => {
    expect(declared).toEqual([{ name: 'health', fields: { points, armour } }]);
  });

  it("are matched by name, and a client's own come last", () => {
    const Reordered = defineComponent('health', { armour, flash: { type: 'u8' }, points });
    expect(matchComponents(declared, [Plan, Reordered])).toEqual([Reordered, Plan]);
    expect(matchComponents(declared, [])).toEqual(declared);
  });

  it.each([
    ['health', { points }, 'health.armour is not replicated here, but u8 starting at 3 on the server'],
    ['health', { points: { ...points, step: 1 }, armour }, 'steps of 1 here, but f32 in steps of 0.5 on'],
    ['health', { points, armour, luck: armour }, 'health.luck is u8 starting at 3 here, but not replicated'],
    ['mana', { points }, 'The server replicates no component "mana"'],
  ])('are refused when %s is declared as %j', (name, fields, message) => {
    expect(() => matchComponents(declared, [defineComponent(name, fields)])).toThrow(message);
  });

  it('cannot share a name', () => {
    expect(() => new World([Health, defineComponent('health', {})])).toThrow('Two components are named');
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
