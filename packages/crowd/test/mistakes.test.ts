import { NO_ENTITY, rowOf, Transform } from '@muster/shared';
import { expect, it } from 'vitest';
import {
  canReach,
  createDestination,
  despawn,
  distanceTo,
  feetHeightOf,
  findNearest,
  findNeighbours,
  flee,
  follow,
  hasCaughtUp,
  isCrossing,
  isIdle,
  isPerforming,
  pickSpot,
  resume,
  spawnCharacter,
} from '../src/index.ts';
import { createField, soldier } from './field.ts';

const PREDICATES = [isIdle, isPerforming, isCrossing, hasCaughtUp];

it('refuses an entity where a row is meant, once the two differ', () => {
  const { crowd, spawn } = createField();
  despawn(crowd, spawn(0, 0));
  const entity = spawnCharacter(crowd, { asset: soldier, x: 0, z: 0 });
  const calls = [
    ...PREDICATES,
    feetHeightOf,
    resume,
    (crowd, row) => distanceTo(crowd, row, 3, 4),
    (crowd, row) => findNearest(crowd, row, 5),
  ];
  for (const call of calls) {
    expect(() => call(crowd, rowOf(entity))).not.toThrow();
    for (const mistake of [entity, NO_ENTITY, rowOf(NO_ENTITY), undefined])
      expect(() => call(crowd, mistake)).toThrow('use rowOf');
  }
});

it('answers no for a row that holds no character, and measures from anything with a place', () => {
  const { crowd } = createField();
  const banner = crowd.world.spawn();
  crowd.world.add(banner, Transform, { x: 3 });
  expect(PREDICATES.map((ask) => ask(crowd, rowOf(banner)))).toEqual([false, false, false, false]);
  expect(distanceTo(crowd, rowOf(banner), 0, 4)).toBe(5);
  crowd.world.despawn(banner);
  expect(() => distanceTo(crowd, rowOf(banner), 0, 4)).toThrow('holds nothing');
});

it('names a bad target, place, range, area or asset, and changes nothing', () => {
  const { crowd, spawn } = createField();
  spawn(0, 0);
  const row = spawn(5, 0);
  const out = new Int32Array(4);
  expect(() => follow(crowd, row, undefined, 1, 1)).toThrow('must be an entity, not undefined');
  expect(() => flee(crowd, row, { id: 1 }, 1, 1)).toThrow('must be an entity');
  expect(() => follow(crowd, row, crowd.world.spawn(), 1, 1)).toThrow('needs a Transform');
  expect(() => distanceTo(crowd, row, 1)).toThrow('finite x and z');
  expect(() => findNeighbours(crowd, NaN, 0, 5, out)).toThrow('finite x and z');
  expect(() => findNeighbours(crowd, 0, 0, -1, out)).toThrow('A range');
  expect(() => findNearest(crowd, row)).toThrow('A range');
  expect(() => canReach(crowd, createDestination(crowd, 0, 0), NaN, 0)).toThrow('finite x and z');
  expect(() => pickSpot(crowd, crowd.level.spawnAreas[1])).toThrow('An area');
  for (const asset of [undefined, { ...soldier, index: 1 }, { ...soldier, name: 'fox' }])
    expect(() => spawnCharacter(crowd, { asset, x: 0, z: 0 })).toThrow("the crowd's animated assets");
  expect([isIdle(crowd, row), crowd.world.countWith(crowd.mask)]).toEqual([true, 2]);
});

it('picks spots that can be kept, with room for a character', () => {
  const { crowd } = createField({ props: [{ x: 0, z: 0, radius: 2 }] });
  const spots = Array.from({ length: 50 }, () => pickSpot(crowd, { x: 0, z: 0, radius: 3 }));
  expect(new Set(spots.map(({ x }) => x)).size).toBe(50);
  expect(Math.min(...spots.map(({ x, z }) => Math.hypot(x, z)))).toBeGreaterThan(2.24);
});
