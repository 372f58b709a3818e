import { expect, it } from 'vitest';
import { createLevel, createTerrain, defineComponent, Random, rowOf, World } from '../src/index.ts';

it.each([0, -5, NaN, undefined, '120', 1e6])('refuses a level of size %s', (size) => {
  expect(() => createLevel({ size })).toThrow("A level's size");
});

it('gives the default for a part of a level that is undefined', () => {
  expect(createLevel({ size: 20, terrain: undefined, walls: undefined })).toEqual(createLevel({ size: 20 }));
});

it('refuses a terrain with no cells, too many, or a height that is no number', () => {
  for (const [size, spacing] of [
    [0, 1],
    [10, 0],
    [10, -1],
    [-10, -1],
    [10, NaN],
    [5000, 1],
  ])
    expect(() => createTerrain(size, spacing, () => 0)).toThrow('at most 4096 cells a side');
  expect(() => createTerrain(10, 5, (x) => Math.sqrt(x))).toThrow('the one at -5, -5 is NaN');
});

it('refuses a seed that would count as zero, and a pick among nothing', () => {
  for (const seed of [0.37, NaN, undefined]) expect(() => new Random(seed)).toThrow('whole number');
  expect(() => new Random(1).pick([])).toThrow('nothing to pick');
});

it('refuses a value that a column of whole numbers would change', () => {
  const Purse = defineComponent('purse', { coins: { type: 'u8' } });
  const world = new World([Purse]);
  const entity = world.spawn();
  world.add(entity, Purse, { coins: 255 });
  expect(() => world.set(entity, Purse, { coins: 256 })).toThrow(
    'purse.coins must be from 0 to 255, not 256',
  );
  expect(() => world.set(entity, Purse, { coins: -1 })).toThrow('from 0 to 255');
  expect(() => world.add(entity, Purse, { coins: 0.5 })).toThrow('must be a whole number, not 0.5');
  expect(world.columns(Purse).coins[rowOf(entity)]).toBe(255);
});
