import { describe, expect, it } from 'vitest';
import { Animator, defineComponent, Light, rowOf, Transform, World } from '../src/index.ts';

describe('World', () => {
  it('keeps every value as it grows', () => {
    const world = new World();
    const entities = Array.from({ length: 3000 }, (_, x) => {
      const entity = world.spawn();
      world.add(entity, Transform, { x });
      return entity;
    });
    const { x, scaleY } = world.columns(Transform);
    expect(entities.map((entity) => x[rowOf(entity)])).toEqual(entities.map((_, index) => index));
    expect(scaleY[rowOf(entities[2999])]).toBe(1);
  });

  it('gives a reused row a new id and none of its old components', () => {
    const world = new World();
    const first = world.spawn();
    world.add(first, Animator, { clip: 3 });
    world.despawn(first);
    const second = world.spawn();

    expect(rowOf(second)).toBe(rowOf(first));
    expect(world.isAlive(first)).toBe(false);
    expect(world.has(second, Animator)).toBe(false);
    expect(() => world.add(first, Transform)).toThrow('not alive');
    world.add(second, Animator);
    expect(world.columns(Animator).clip[rowOf(second)]).toBe(0);
  });

  it("stores a game's own component from its declaration", () => {
    const Health = defineComponent('health', { points: { type: 'u8', initial: 100 } });
    const world = new World([Health]);
    const entity = world.spawn();
    world.add(entity, Health);
    expect(world.columns(Health).points).toBeInstanceOf(Uint8Array);
    expect(world.columns(Health).points[rowOf(entity)]).toBe(100);
    expect(() => new World().columns(Health)).toThrow('"health" was not given to this world');
  });

  it('names the field of a bad value, and changes nothing', () => {
    const world = new World();
    const entity = world.spawn();
    world.add(entity, Light, { intensity: 2 });
    expect(() => world.set(entity, Light, { intensity: 3, color: -1 })).toThrow('light.color must be from 0');
    expect(() => world.set(entity, Light, { intensity: NaN })).toThrow('light.intensity must be finite');
    expect(() => world.set(entity, Light, { colour: 1 })).toThrow('light has no field "colour"');
    expect(world.columns(Light).intensity[rowOf(entity)]).toBe(2);
  });
});
