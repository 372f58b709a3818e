import { Elevation, InputError, Random, wallBetween } from '@muster/shared';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  addLinks,
  createDestination,
  despawn,
  feetHeightOf,
  follow,
  goTo,
  goVia,
  hasCaughtUp,
  isCharacter,
  isCrossing,
  isIdle,
  knockBack,
  perform,
  raiseWall,
  stop,
  teleport,
} from '../src/index.ts';
import { athlete, createHurdles, jumper, linkAt } from './hurdles.ts';

const ORDERS = {
  goTo,
  goVia: (crowd, row, x, z, speed) => goVia(crowd, row, createDestination(crowd, x, z), speed),
};

/** Runs until the character is idle, and notes each tick. */
function watch({ crowd, run }, row, seconds = 60) {
  const ticks = [];
  for (let left = seconds * 20; left > 0 && (ticks.length < 2 || !isIdle(crowd, row)); left--) {
    run(0.05);
    ticks.push({
      x: crowd.transforms.x[row],
      z: crowd.transforms.z[row],
      y: feetHeightOf(crowd, row),
      clip: crowd.assets[0].clips[crowd.animators.clip[row]].name,
      isCrossing: isCrossing(crowd, row),
      since: crowd.world.columns(Elevation).since[row],
    });
  }
  return ticks;
}
const crosses = (ticks) => ticks.some((tick) => tick.isCrossing);
const clipsOf = (ticks) => [...new Set(ticks.filter((tick) => tick.isCrossing).map(({ clip }) => clip))];

function runUntilOver({ crowd, run }, row) {
  for (let left = 400; left > 0 && crowd.transforms.z[row] < -0.1; left--) run(0.05);
  expect(isCrossing(crowd, row)).toBe(true);
}

describe.each(Object.entries(ORDERS))('a route by %s', (_, order) => {
  it('takes a link when that is the shorter way, and only then', () => {
    // Round the end of the wall is 18.4 m, and straight over it is 8 m and the toll.
    for (const [toll, x, isShorter] of [
      [3, 0, true],
      [9.5, 0, true],
      [11.5, 0, false],
      [3, 7.5, false],
    ]) {
      const field = createHurdles({ half: 8, links: [linkAt(0, 1, { toll })] });
      const row = field.spawn(x, -4);
      order(field.crowd, row, x, 4, 1.3);
      expect(crosses(watch(field, row)), `toll ${toll} from ${x}`).toBe(isShorter);
      expect(field.distance(row, x, 4)).toBeLessThan(0.6);
    }
  });

  it('reaches a side that has no other way in, and never comes back against the link', () => {
    const outcomes = [];
    const behaviours = [{ name: 'log', onOrderEnd: (_crowd, _row, outcome) => outcomes.push(outcome) }];
    const field = createHurdles({ links: [linkAt(12, 1)], behaviours });
    const row = field.spawn(-10, -10);
    order(field.crowd, row, -5, 9, 3);
    watch(field, row);
    order(field.crowd, row, 12, -5, 3);
    expect(crosses(watch(field, row))).toBe(false);
    field.run(0.1);
    expect(outcomes).toEqual(['arrived', 'unreachable']);
  });

  it('leaves a link that a raised wall shuts, and takes it again once that is down', () => {
    const field = createHurdles({ links: [linkAt(0, 1), linkAt(15, 1), linkAt(-20, -1)] });
    const crossedAt = (ticks) => Math.round(Math.abs(ticks.find(({ z }) => z > 0).x));
    const [first, second] = [field.spawn(0, -8), field.spawn(0, -12)];
    order(field.crowd, first, 0, 8, 3);
    field.run(1);
    // On top of the low one, so that both of the link's ends stay open.
    const gate = raiseWall(field.crowd, wallBetween(-1, 0, 1, 0, 0.1));
    expect(crossedAt(watch(field, first))).toBe(15);
    order(field.crowd, second, 2, 8, 3);
    field.run(1);
    gate.remove();
    expect(crossedAt(watch(field, second))).toBe(0);
  });
});

describe('a crossing', () => {
  it.each([
    ['a walker', 1.3, athlete, {}, ['Hurdle_Stand']],
    ['a runner', 4, athlete, {}, ['Hurdle_Run', 'run']],
    ['a vault', 1.3, athlete, { clips: ['Vault_Stand'], height: 1.2 }, ['Vault_Stand', 'jump']],
    ['a deep top', 1.3, athlete, { clips: ['Mantle_Stand'], depth: 3 }, ['Mantle_Stand', 'walk', 'jump']],
    ['a model with no such clips', 1.3, jumper, {}, ['jump']],
    ['that model on a deep top', 1.3, jumper, { depth: 3 }, ['jump', 'walk']],
  ])('clears the obstacle smoothly, in a few events: %s', (_, speed, asset, shape, clips) => {
    const { depth = 0.4, height = 0.9 } = shape;
    const field = createHurdles({ asset, depth, links: [linkAt(0, 1, shape)] });
    const row = field.spawn(1.5, -9);
    goTo(field.crowd, row, 0, 9, speed);
    const ticks = watch(field, row);

    expect(clipsOf(ticks).slice(0, clips.length)).toEqual(clips);
    const over = ticks.filter(({ z }) => Math.abs(z) < depth / 2);
    const middle = over[over.length >> 1];
    expect(Math.abs(middle.y - height)).toBeLessThan(0.15);
    expect(Math.abs(middle.x)).toBeLessThan(0.01);
    expect(Math.min(...over.map(({ y }) => y))).toBeGreaterThan(height - 0.25);
    for (const [index, { x, y, z }] of ticks.slice(1).entries()) {
      expect(Math.hypot(x - ticks[index].x, z - ticks[index].z)).toBeLessThan(0.07 * Math.max(speed, 2.5));
      expect(Math.abs(y - ticks[index].y)).toBeLessThan(0.25);
    }
    expect(new Set(ticks.map(({ since }) => since)).size).toBeLessThan(9);
    expect(ticks.at(-1).y).toBe(0);
    expect(field.distance(row, 0, 9)).toBeLessThan(0.6);
  });

  it('does not break a run', () => {
    const field = createHurdles({ links: [linkAt(0, 1)] });
    const row = field.spawn(0, -12);
    goTo(field.crowd, row, 0, 14, 4);
    const near = watch(field, row).filter(({ z }) => Math.abs(z) < 6);
    expect(Math.min(...near.slice(1).map(({ z }, index) => (z - near[index].z) * 20))).toBeGreaterThan(2.5);
  });

  it('lets a follower keep up', () => {
    const field = createHurdles({ links: [linkAt(3, 1)] });
    const [leader, follower] = [field.spawn(0, -3), field.spawn(0, -5)];
    goTo(field.crowd, leader, 0, 8, 1.3);
    follow(field.crowd, follower, field.crowd.world.entities[leader], 1.5, 1);
    field.run(20);
    expect(hasCaughtUp(field.crowd, follower)).toBe(true);
    expect(field.distance(follower, 0, 8)).toBeLessThan(2);
  });

  it('is finished before a new order or an action, and raises no events of its own', () => {
    const events = [];
    const behaviours = [{ name: 'log', onClipEvent: (_crowd, _row, event) => events.push(event) }];
    const field = createHurdles({ links: [linkAt(0, 1)], behaviours });
    const row = field.spawn(0, -3);
    goTo(field.crowd, row, 0, 9, 1.3);
    runUntilOver(field, row);
    goTo(field.crowd, row, 6, 3, 1.3);
    perform(field.crowd, row, 'attack');
    knockBack(field.crowd, row, 0, -9, 3);
    const ticks = watch(field, row);
    expect(ticks.find(({ clip }) => clip === 'attack').z).toBeGreaterThan(0.45);
    expect(events).toEqual(['end']);
    expect(field.distance(row, 6, 3)).toBeLessThan(0.6);
  });

  it.each([
    ['a despawn', despawn],
    ['a teleport', (crowd, row) => teleport(crowd, row, 9, 9)],
  ])('frees its link after %s', (_, interrupt) => {
    const field = createHurdles({ links: [linkAt(0, 1)] });
    const first = field.spawn(0, -2);
    goTo(field.crowd, first, 0, 20, 1.3);
    runUntilOver(field, first);
    interrupt(field.crowd, first);
    const second = field.spawn(0, -2);
    expect([feetHeightOf(field.crowd, first), isCrossing(field.crowd, first)]).toEqual([0, false]);
    goTo(field.crowd, second, 0, 4, 1.3);
    watch(field, second, 10);
    expect(field.distance(second, 0, 4)).toBeLessThan(0.6);
  });

  it.each([
    ['one link each way, on one spot', [linkAt(0, 1), linkAt(0, -1)], 150],
    ['a row of links', [-2, 0, 2].flatMap((x) => [linkAt(x - 0.4, 1), linkAt(x + 0.4, -1)]), 70],
  ])('gets two crowds past each other, with nobody landed on: %s', (_, links, seconds) => {
    const { crowd, spawn, run, distance } = createHurdles({ links });
    const walkers = Array.from({ length: 40 }, (_each, index) => {
      const [x, side] = [((index >> 1) % 5) * 1.5 - 3, index % 2 ? 1 : -1];
      const z = side * (3 + Math.floor(index / 10));
      return { row: spawn(x, z), x: x * 3, z: -z * 4 };
    });
    // One who stands on a landing, and has no reason to move.
    const rows = [spawn(links[0].end.x, links[0].end.z), ...walkers.map(({ row }) => row)];
    for (const { row, x, z } of walkers) goTo(crowd, row, x, z, row % 5 === 0 ? 3.5 : 1.3);
    let nearest = Infinity;
    run(seconds, () => {
      const { x, z } = crowd.transforms;
      for (const row of rows.filter((each) => isCrossing(crowd, each))) {
        if (z[row] * crowd.agents.facingZ[row] < 0) continue;
        for (const other of rows)
          if (other !== row) nearest = Math.min(nearest, distance(other, x[row], z[row]));
      }
    });
    expect(walkers.filter(({ row, x, z }) => distance(row, x, z) > 2)).toEqual([]);
    expect(nearest).toBeGreaterThan(0.4);
  });

  /** Orders, actions, jumps, deaths and gates at random, among thin and deep links. Returns where everyone ends. */
  function riot(seed, check = () => {}) {
    const random = new Random(seed);
    const depth = random.pick([0.1, 0.4, 2.5]);
    const clips = random.pick([
      ['Mantle_Stand'],
      depth < 1 ? ['Hurdle_Stand', 'Hurdle_Run'] : [],
      ['Vault_Stand'],
    ]);
    const links = [-3, -1, 2].flatMap((x) => [1, -1].map((way) => linkAt(x, way, { depth, clips })));
    const { crowd, spawn, run } = createHurdles({ size: 16, depth, links });
    const place = () => [random.between(-5, 5), random.between(-5, 5)];
    const rows = Array.from({ length: 16 }, () => spawn(...place()));
    const destination = createDestination(crowd, ...place());
    const gates = [];
    const upsets = [
      (row) => goTo(crowd, row, ...place(), random.between(0.5, 8)),
      (row) => goVia(crowd, row, destination, 3),
      (row) => follow(crowd, row, crowd.world.entities[random.pick(rows)], 3, 1),
      (row) => stop(crowd, row),
      (row) => perform(crowd, row, 'attack'),
      (row) => knockBack(crowd, row, ...place(), 3),
      (row) => teleport(crowd, row, ...place()),
      (row) => {
        despawn(crowd, row);
        rows[rows.indexOf(row)] = spawn(...place());
      },
      () => {
        const [x, z] = place();
        gates.pop()?.remove();
        gates.push(raiseWall(crowd, wallBetween(x, z / 3, x + 1.5, z / 2, 0.3)));
      },
    ];
    let upset = 0;
    run(20, () => {
      for (const row of rows) {
        if (isIdle(crowd, row)) upsets[0](row);
        if (!isCrossing(crowd, row) || random.next() > 0.04) continue;
        random.pick(upsets)(row);
        upset++;
      }
      check(crowd, rows);
    });
    for (const row of rows) stop(crowd, row);
    run(8);
    return { crowd, rows, upset };
  }

  it('leaves nobody in a wall or in the air, whatever happens on the way', async () => {
    let upsets = 0;
    const property = fc.property(fc.integer(), (seed) => {
      const inWalls = (crowd, rows) =>
        rows.filter(
          (row) =>
            !isCharacter(crowd, row) ||
            (!isCrossing(crowd, row) &&
              !crowd.obstacles.isClear(crowd.transforms.x[row], crowd.transforms.z[row], 0.23)),
        );
      const { crowd, rows, upset } = riot(seed, (...now) => expect(inWalls(...now)).toEqual([]));
      expect(rows.filter((row) => isCrossing(crowd, row) || feetHeightOf(crowd, row) !== 0)).toEqual([]);
      upsets += upset;
    });
    await fc.assert(property, { seed: 7, numRuns: 15 });
    expect(upsets).toBeGreaterThan(150);
  });

  it('gives the same world for the same seed', () => {
    const [first, second] = [riot(3), riot(3)].map(({ crowd }) => [
      [...crowd.transforms.x],
      [...crowd.transforms.z],
    ]);
    expect(first).toEqual(second);
  });
});

describe('addLinks', () => {
  it.each([
    [{ cost: 1 }, /at least its length/],
    [{ end: { x: 0, z: 0.3 } }, /from any wall/],
    [{ end: { x: 0, z: 25 }, cost: 30 }, /at most 20 m/],
    [{ start: { x: NaN, z: 0 } }, /at most 20 m/],
    [{ obstacle: { distance: 5, height: 1, depth: 1 } }, /between its ends/],
    [{ obstacle: { distance: 0.7, height: NaN, depth: 1 } }, /a height and a depth/],
    [{ rate: 0 }, /a rate/],
  ])('refuses %j, and adds none', (change, message) => {
    const field = createHurdles({ links: [] });
    const add = () => addLinks(field.crowd, [linkAt(5, 1), { ...linkAt(0, 1), ...change }]);
    expect(add).toThrow(InputError);
    expect(add).toThrow(message);
    expect(field.crowd.navigation.links.size).toBe(0);
  });

  it('gives a shorter way to those who have already set out', () => {
    const field = createHurdles({ half: 20, links: [] });
    const row = field.spawn(0, -6);
    ORDERS.goVia(field.crowd, row, 0, 6, 1.3);
    field.run(1);
    addLinks(field.crowd, [linkAt(0, 1)]);
    expect(crosses(watch(field, row))).toBe(true);
  });
});
