import { createTerrain, Random, rowOf, wallBetween } from '@muster/shared';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  createDestination,
  feetHeightOf,
  goTo,
  goVia,
  knockBack,
  pickSpot,
  raiseWall,
  releaseDestination,
} from '../src/index.ts';
import { createField } from './field.ts';
import { fence } from './pedestrians.ts';

/** Written apart from the crowd's own geometry. Negative inside. */
function distanceToWall({ x, z, yaw, halfWidth, halfDepth, radius }, atX, atZ) {
  const across = Math.abs((atX - x) * Math.cos(yaw) - (atZ - z) * Math.sin(yaw)) - halfWidth;
  const along = Math.abs((atX - x) * Math.sin(yaw) + (atZ - z) * Math.cos(yaw)) - halfDepth;
  return Math.hypot(Math.max(across, 0), Math.max(along, 0)) + Math.min(0, Math.max(across, along)) - radius;
}
const distanceToWalls = (walls, x, z) => Math.min(...walls.map((wall) => distanceToWall(wall, x, z)));

/** Most walls are too far off to be worth the trigonometry. */
function isFurtherThan(metres, wall, x, z) {
  const reach = wall.halfWidth + wall.halfDepth + wall.radius + metres;
  return (x - wall.x) ** 2 + (z - wall.z) ** 2 > reach ** 2 || distanceToWall(wall, x, z) > metres;
}

function randomWalls(random, count, size) {
  return Array.from({ length: count }, () => {
    const [halfWidth, halfDepth, radius] = random.pick([
      [0, 0, random.between(0.2, 4)],
      [0, random.between(1, 15), 0],
      [0.2, random.between(1, 15), 0.1],
      [random.between(1, 4), random.between(1, 4), 0],
    ]);
    const [x, z] = [0, 0].map(() => random.between(-size / 2, size / 2));
    return { x, z, yaw: random.between(-3, 3), halfWidth, halfDepth, radius };
  });
}

/** By flooding a fine grid: whether a disc can go from one point to each other. */
function flood(walls, size, radius, from) {
  const step = 0.25;
  const side = size / step;
  const cellAt = ({ x, z }) => Math.floor(z / step + side / 2) * side + Math.floor(x / step + side / 2);
  const state = new Uint8Array(side * side);
  for (const open = [cellAt(from)]; open.length > 0;) {
    const cell = open.pop();
    if (state[cell] !== 0) continue;
    const x = ((cell % side) + 0.5 - side / 2) * step;
    const z = (Math.floor(cell / side) + 0.5 - side / 2) * step;
    const isOnLevel = Math.max(Math.abs(x), Math.abs(z)) < size / 2 - Math.max(radius, step);
    state[cell] = isOnLevel && walls.every((wall) => isFurtherThan(radius, wall, x, z)) ? 1 : 2;
    if (state[cell] === 1) open.push(cell - 1, cell + 1, cell - side, cell + side);
  }
  return (point) => state[cellAt(point)] === 1;
}

/** A field that notes how each row's order ended. */
function createNotingField(options) {
  const outcomes = new Map();
  const notes = { name: 'notes', onOrderEnd: (_, row, outcome) => void outcomes.set(row, outcome) };
  return { ...createField({ ...options, behaviours: [notes] }), outcomes };
}

describe('geometry', () => {
  it('sweeps a disc as sampling its line does', async () => {
    await fc.assert(
      fc.property(fc.nat(), (seed) => {
        const random = new Random(seed);
        const walls = randomWalls(random, 6, 50);
        const { obstacles } = createField({ size: 50, walls }).crowd;
        for (let line = 0; line < 10; line++) {
          const [x0, z0, x1, z1] = [0, 0, 0, 0].map(() => Math.round(random.between(-24, 24) / 2) * 2);
          const gaps = Array.from({ length: 501 }, (_, step) =>
            distanceToWalls(walls, x0 + ((x1 - x0) * step) / 500, z0 + ((z1 - z0) * step) / 500),
          );
          const least = Math.min(...gaps);
          if (least > 0.25 && least < 0.28) continue;
          expect(obstacles.isLineClear(x0, z0, x1, z1, 0.25)).toBe(least > 0.25);
          const roomy = gaps[0] > 3 && Math.max(Math.abs(x0), Math.abs(z0)) <= 22;
          expect(obstacles.isClear(x0, z0, 3)).toBe(roomy);
        }
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  it('refuses a wall that is not one', () => {
    const { crowd } = createField();
    expect(() => raiseWall(crowd, wallBetween(0, 0, NaN, 1, 1))).toThrow('A wall needs finite numbers');
    expect(() => raiseWall(crowd, wallBetween(0, 0, 1, 1, -1))).toThrow('no negative size');
  });
});

describe('routes', () => {
  it('lead to every goal that can be reached, never through a wall, and end for those that cannot', async () => {
    const ends = { arrived: 0, unreachable: 0 };
    await fc.assert(
      fc.property(fc.nat(), (seed) => {
        const random = new Random(seed);
        const walls = randomWalls(random, 45, 60);
        const { crowd, spawn, run, distance, outcomes } = createNotingField({ walls });
        const pick = () => ({ ...pickSpot(crowd, { x: 0, z: 0, radius: 29 }, 0.8) });
        const goal = pick();
        const destination = createDestination(crowd, goal.x, goal.z);
        const starts = Array.from({ length: 8 }, pick);
        for (const { x, z } of starts) {
          const row = spawn(x, z, random.between(-3, 3));
          crowd.agents.solid[row] = 0;
          const speed = random.pick([1.3, 3.5, 8]);
          if (row % 2 === 0) goVia(crowd, row, destination, speed);
          else goTo(crowd, row, goal.x, goal.z, speed);
        }
        for (let second = 0; second < 250 && outcomes.size < starts.length; second++) {
          run(1);
          for (const row of starts.keys()) {
            expect(distanceToWalls(walls, crowd.transforms.x[row], crowd.transforms.z[row])).toBeGreaterThan(
              0.24,
            );
          }
        }
        // Gaps between these two widths may go either way.
        const [surely, possibly] = [0.45, 0.13].map((radius) => flood(walls, 60, radius, goal));
        for (const [row, start] of starts.entries()) {
          const outcome = outcomes.get(row);
          expect(outcome).toBeOneOf(
            surely(start) ? ['arrived'] : possibly(start) ? Object.keys(ends) : ['unreachable'],
          );
          if (outcome === 'arrived') expect(distance(row, goal.x, goal.z)).toBeLessThan(1);
          ends[outcome]++;
        }
      }),
      { seed: 1, numRuns: 15 },
    );
    expect(Math.min(ends.arrived, ends.unreachable)).toBeGreaterThan(5);
  });

  it('wind through a maze with more bends than a character holds, in its own lane', () => {
    const walls = Array.from({ length: 16 }, (_, index) =>
      index % 2
        ? fence([index * 3 - 24, -30], [index * 3 - 24, 2])
        : fence([index * 3 - 24, -2], [index * 3 - 24, 30]),
    ).flat();
    const { crowd, spawn, run, speed, outcomes } = createNotingField({ walls });
    goTo(crowd, spawn(-28, 0), 28, 0, 1.3);
    let walked = 0;
    run(110, () => (walked += speed(0) / 20));
    expect(outcomes.get(0)).toBe('arrived');
    expect(walked).toBeLessThan(135);
  });

  it('go round a steep hill and over a gentle one, standing on the terrain', () => {
    const hill = (x, z, atX, height) => height * Math.max(0, 1 - Math.hypot(x - atX, z) / 6);
    const terrain = createTerrain(60, 1, (x, z) => hill(x, z, -10, 9) + hill(x, z, 10, 3));
    const { crowd, spawn, run, outcomes } = createNotingField({ terrain });
    goTo(crowd, spawn(-25, 0), -1, 0, 1.3);
    goTo(crowd, spawn(2, 0), 25, 0, 1.3);
    const highest = [0, 0];
    run(40, () =>
      highest.forEach((height, row) => (highest[row] = Math.max(height, feetHeightOf(crowd, row)))),
    );
    expect([...outcomes.values()]).toEqual(['arrived', 'arrived']);
    expect(highest[0]).toBeLessThan(0.8);
    expect(highest[1]).toBeGreaterThan(2.8);
  });

  it('keep anyone from being thrown through the thinnest wall', async () => {
    await fc.assert(
      fc.property(fc.integer({ min: 1, max: 50 }), fc.integer({ min: -14, max: 14 }), (speed, tenths) => {
        const { crowd, spawn, run } = createField({ walls: [wallBetween(0, -40, 0, 40, 0)] });
        knockBack(
          crowd,
          spawn(-1.3, 0),
          Math.cos(tenths / 10) * speed * 0.99,
          Math.sin(tenths / 10) * speed * 0.99,
          4,
        );
        run(2, () => expect(crowd.transforms.x[0]).toBeLessThan(-0.24));
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  it.each(['a flow field', 'a search'])('by %s are repaired when a gate shuts and when it opens', (kind) => {
    // The near gate is at z = 0, and the far one at z = 25.
    const walls = [...fence([0, -30], [0, -2]), ...fence([0, 2], [0, 23]), ...fence([0, 27], [0, 30])];
    function crossings(script) {
      const { crowd, spawn, run, outcomes } = createNotingField({ walls });
      const destination = createDestination(crowd, 20, -10);
      for (let row = 0; row < 10; row++) {
        spawn(-25, row - 15);
        if (kind === 'a search') goTo(crowd, row, 20, row - 15, 1.5);
        else goVia(crowd, row, destination, 1.5, 20, row - 15);
      }
      script(crowd, run);
      const gates = new Map();
      run(90, () => {
        for (let row = 0; row < 10; row++) {
          if (Math.abs(crowd.transforms.x[row]) < 0.2)
            gates.set(row, crowd.transforms.z[row] > 10 ? 'far' : 'near');
        }
      });
      expect([...outcomes.values()]).toEqual(Array(10).fill('arrived'));
      return [...new Set(gates.values())];
    }
    const shut = (crowd) => raiseWall(crowd, wallBetween(0, -2, 0, 2, 0.4));
    expect(crossings(() => {})).toEqual(['near']);
    expect(crossings((crowd, run) => (run(3), shut(crowd)))).toEqual(['far']);
    expect(
      crossings((crowd, run) => {
        const gate = shut(crowd);
        run(3);
        gate.remove();
      }),
    ).toEqual(['near']);
  });

  it('move out whoever stands where a wall goes up, or is spawned in one', () => {
    const { crowd, spawn } = createField();
    const walls = [wallBetween(-3, 0, 3, 0, 2), wallBetween(0, -3, 0, 3, 2)];
    spawn(0.2, 0.1);
    for (const wall of walls) raiseWall(crowd, wall);
    spawn(0, 0);
    for (const row of [0, 1]) {
      expect(distanceToWalls(walls, crowd.transforms.x[row], crowd.transforms.z[row])).toBeGreaterThan(0.24);
    }
  });

  it('never push anyone through a wall to make room for another', () => {
    const { crowd, spawn } = createField({ walls: fence([-10, 0], [10, 0]) });
    spawn(0, 0.4);
    raiseWall(crowd, wallBetween(-5, 1, 5, 1, 1.6));
    expect(crowd.transforms.z[0]).toBeGreaterThan(2);
  });

  it.each([
    [0.5, 0.6],
    [60, 3],
  ])('end at the goal, or beside a wall that covers it for %s s', (seconds, within) => {
    const { crowd, spawn, run, distance, outcomes } = createNotingField({ size: 14 });
    goTo(crowd, spawn(-6, 0), 4, 0, 1.3);
    run(1);
    const wall = raiseWall(crowd, { x: 4.5, z: 0, yaw: 0, halfWidth: 0, halfDepth: 0, radius: 2 });
    run(seconds);
    wall.remove();
    run(10);
    expect([outcomes.get(0), distance(0, 4, 0) < within]).toEqual(['arrived', true]);
  });

  it('are planned within a budget, so that a flood of orders is served over several ticks', () => {
    const walls = randomWalls(new Random(1), 300, 400).map((wall) => ({
      ...wall,
      halfDepth: wall.halfDepth / 2,
    }));
    const { crowd, spawn, run } = createField({ size: 400, walls });
    const destination = createDestination(crowd, 0, 0);
    for (let count = 0; count < 1000; count++) {
      const { x, z } = pickSpot(crowd, { x: 0, z: 0, radius: 190 }, 0.3);
      if (count % 2) goVia(crowd, spawn(x, z), destination, 1.3);
      else goTo(crowd, spawn(x, z), -x, -z, 1.3);
    }
    const waiting = [];
    run(20, () => waiting.push(crowd.agents.waiting.reduce((sum, each) => sum + Math.sign(each), 0)));
    expect(waiting[1]).toBeGreaterThan(800);
    expect(waiting.at(-1)).toBeLessThan(10);
  });

  it('outlive their destination, which cannot be used again', () => {
    const { crowd, spawn, run, outcomes } = createNotingField({ walls: fence([0, -10], [0, 10]) });
    const destination = createDestination(crowd, 10, 0);
    const row = spawn(-10, 0);
    goVia(crowd, row, destination, 3);
    run(1);
    releaseDestination(crowd, destination);
    createDestination(crowd, -20, -20);
    run(20);
    expect([outcomes.get(row), Math.round(crowd.transforms.x[rowOf(row)])]).toEqual(['arrived', 10]);
    expect(() => goVia(crowd, row, destination, 3)).toThrow('The destination was released');
  });

  it('let a throng with one goal settle round it', () => {
    const { crowd, spawn, run, speed, distance, outcomes } = createNotingField({});
    const rows = Array.from({ length: 200 }, (_, row) =>
      spawn((row % 20) * 2 - 20, 8 + Math.floor(row / 20) * 2),
    );
    for (const row of rows) goTo(crowd, row, 0, -10, 1.5);
    run(70);
    expect(new Set(outcomes.values())).toEqual(new Set(['arrived', 'blocked']));
    expect([outcomes.size, rows.filter((row) => speed(row) > 0)]).toEqual([200, []]);
    expect(Math.max(...rows.map((row) => distance(row, 0, -10)))).toBeLessThan(10);
  });
});
