import { Motion, NO_BOUND, rowOf, Transform } from '@muster/shared';
import { describe, expect, it } from 'vitest';
import { CHANGES } from './changes.ts';
import { burstOf, createServer } from './server.ts';

const ORIGIN = { x: 0, z: 0 };

/** Each character takes a new course and a new rate about once in `seconds`. */
function mill(server, seconds) {
  for (let count = 0; count < server.living.length / (20 * seconds); count++) {
    CHANGES.walk(server, server.random.pick(server.living));
    CHANGES.changeRate(server, server.random.pick(server.living));
  }
}

function run(server, seconds, change) {
  for (let count = 0; count < seconds * 20; count++) server.step(change);
}

function expectWithin(client, budget) {
  const { total, afterJoin } = burstOf(client, budget);
  expect(total).toBeLessThanOrEqual(4 * budget);
  expect(afterJoin).toBe(0);
  expect(client.mismatches()).toEqual([]);
}

describe('a budget', () => {
  it('coarsens cells from far to near, and lets go when the crowd calms down', () => {
    const server = createServer({ size: 640 });
    while (server.living.length < 5000) server.spawn();
    const [free, bound] = [Infinity, 14_000].map((budget) => server.join(ORIGIN, { budget }));
    run(server, 20, () => mill(server, 2));
    // The tiers are out of order while a change of reach waits for its keyframes.
    for (let left = 10; left > 0 && bound.viewer.isFilling; left--) run(server, 1, () => mill(server, 2));
    expect(burstOf(free, 14_000).afterJoin).toBeGreaterThan(2000);
    expectWithin(bound, 14_000);
    const bounds = [0, 40, 80, 120, 160, 200, 240, 300].map((x) => bound.replica.boundAt(x, x).position);
    expect(bounds).toEqual(bounds.toSorted((a, b) => a - b));
    expect([bounds[0], bounds.at(-1)]).toEqual([0.05, 6]);
    expect(bound.replica.roster.size).toBe(5000);

    for (const entity of server.living) CHANGES.halt(server, entity);
    run(server, 20);
    expect(bound.viewer.isUnconstrained).toBe(true);
    expectWithin(bound, 14_000);
  });

  it('keeps nearly all of a crowd followed when that stands still at the join, and then sets off', () => {
    const server = createServer({ size: 640 });
    while (server.living.length < 10_000) server.spawn();
    const client = server.join(ORIGIN, { budget: 20_000 });
    run(server, 10);
    for (let seconds = 0; seconds < 15; seconds++) {
      run(server, 1, () => mill(server, 4));
      const lost = server.living.filter((entity) => client.replica.boundOf(rowOf(entity)) === NO_BOUND);
      expect(lost.length).toBeLessThan(500);
    }
    expectWithin(client, 20_000);
  });

  it('holds when 19,500 spawn in one tick, and has them all within seconds', () => {
    const server = createServer();
    while (server.living.length < 500) server.spawn();
    const client = server.join(ORIGIN, { budget: 128_000 });
    run(server, 6);
    server.step(() => {
      while (server.living.length < 20_000) server.spawn();
    });
    expect(client.replica.boundAt(0, 0).position).toBe(0.05);
    expect(server.living.slice(0, 500).every(client.holds)).toBe(true);
    expect(client.mismatches()).toEqual([]);
    run(server, 4);
    expect([client.replica.roster.size, client.viewer.isUnconstrained]).toEqual([20_000, true]);
    expectWithin(client, 128_000);
  });

  it('makes room for a crush at the viewpoint, whose keyframe is a good part of a second', () => {
    const server = createServer();
    while (server.living.length < 3000) server.spawn();
    const client = server.join(ORIGIN, { budget: 16_000 });
    run(server, 6, () => mill(server, 2));
    const crush = Array.from({ length: 700 }, () => server.spawn({ x: 10, z: 10 }));
    run(server, 6, () => mill(server, 2));
    expect(crush.filter((entity) => client.replica.boundOf(rowOf(entity)) === NO_BOUND)).toEqual([]);
    expectWithin(client, 16_000);
  });

  it.each([1000, 3000])('of %i bytes starves nobody, even in a cell that it can never afford', (budget) => {
    const server = createServer({ size: 200 });
    while (server.living.length < 600) server.spawn(server.living.length < 300 ? { x: 5, z: 5 } : undefined);
    const client = server.join(ORIGIN, { budget });
    const churn = () => mill(server, 1);
    run(server, 6, churn);

    // Every character must show this, however far it is, and the dead must go.
    const dead = server.living.splice(0, 50);
    for (const entity of dead) server.world.despawn(entity);
    for (const entity of server.living) server.world.set(entity, Transform, { scaleX: 2 });
    run(server, 60_000 / budget, churn);
    const { scaleX } = client.replica.world.columns(Transform);
    expect(server.living.filter((entity) => scaleX[rowOf(client.localOf(entity))] !== 2)).toEqual([]);
    expect(dead.filter(client.holds)).toEqual([]);
    expectWithin(client, budget);
  });

  it('halts a character that has no news, so that it does not walk off the level', () => {
    const server = createServer({ size: 200 });
    while (server.living.length < 3000) server.spawn({ x: 5, z: 5 }, { vx: 0.1 });
    const client = server.join(ORIGIN, { budget: 1000 });
    run(server, 12);
    const { vx } = client.replica.world.columns(Motion);
    expect(client.replica.boundAt(5, 5)).toBe(NO_BOUND);
    expect([client.holds(server.living[0]), vx[rowOf(client.localOf(server.living[0]))]]).toEqual([true, 0]);
  });
});
