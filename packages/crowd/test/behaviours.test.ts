import { currentPhase, defineComponent, Motion, NO_ENTITY, Random, rowOf, Transform } from '@muster/shared';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  despawn,
  face,
  feetHeightOf,
  findNearest,
  findNeighbours,
  flee,
  follow,
  goTo,
  hasCaughtUp,
  isIdle,
  knockBack,
  MovingObstacle,
  perform,
  resume,
  setSolid,
  wakeAfter,
} from '../src/index.ts';
import { ATTACK, createField, IDLE, soldier } from './field.ts';
import { fence } from './pedestrians.ts';

function createLoggingField(options, more) {
  const log = [];
  const logger = {
    name: 'logger',
    onWake: (_, row, { time }) => void log.push([time, row, 'wake']),
    onOrderEnd: (_, row, outcome, { time }) => void log.push([time, row, outcome]),
    onClipEvent: (_, row, event, { time }) => void log.push([time, row, event]),
    onCommand: (_, command, { time }) => void log.push([time, command]),
    ...more,
  };
  const field = createField({ ...options, behaviours: [logger] });
  const apart = (row, other) =>
    field.distance(row, field.crowd.transforms.x[other], field.crowd.transforms.z[other]);
  return { ...field, log, apart, entityAt: (row) => field.crowd.world.entities[row] };
}

const withStrike = (time) => ({
  ...soldier,
  clips: soldier.clips.with(ATTACK, {
    ...soldier.clips[ATTACK],
    name: 'Slash',
    events: [{ name: 'strike', time }],
  }),
});

describe('hooks', () => {
  it('wake a character once, at the time last asked for, and never its successor in the row', () => {
    const { crowd, spawn, run, log } = createLoggingField();
    wakeAfter(crowd, spawn(0, 0), 5);
    wakeAfter(crowd, 0, 1);
    wakeAfter(crowd, spawn(5, 0), 2);
    despawn(crowd, 1);
    spawn(5, 0);
    run(6);
    expect(log).toEqual([[1, 0, 'wake']]);
  });

  it("run only for characters with the behaviour's component", () => {
    const Sleepy = defineComponent('sleepy', {});
    const { crowd, spawn, run, log, entityAt } = createLoggingField({}, { component: Sleepy });
    for (const x of [0, 5]) wakeAfter(crowd, spawn(x, 0), 1);
    crowd.world.add(entityAt(1), Sleepy);
    run(2);
    expect(log).toEqual([[1, 1, 'wake']]);
  });

  it('may spawn and despawn as they run', () => {
    const field = createLoggingField(
      {},
      {
        onWake(crowd, row) {
          despawn(crowd, row);
          for (const _ of [1, 2])
            wakeAfter(crowd, field.spawn(crowd.random.between(-25, 25), crowd.random.between(-25, 25)), 0.1);
        },
      },
    );
    wakeAfter(field.crowd, field.spawn(0, 0), 0.1);
    field.run(1);
    expect(field.crowd.world.size).toBe(1024);
  });

  it("get a client's command once, moved onto the level", () => {
    const { crowd, run, log } = createLoggingField();
    crowd.commands.push({ name: 'rally', x: 1e9, z: 2 });
    run(1);
    expect(log).toEqual([[0.05, { name: 'rally', x: 30, z: 2 }]]);
  });
});

describe('clips', () => {
  it('raise an event in the first tick at or after its frame, and then their end', async () => {
    await fc.assert(
      fc.property(fc.integer({ min: 1, max: 1100 }), (milliseconds) => {
        const heard = [];
        const onClipEvent = ({ animators }, row, event, { time }) =>
          heard.push([event, currentPhase(animators, row, asset.clips, time) * 1100]);
        const asset = withStrike(milliseconds / 1000);
        const { crowd, spawn, run } = createLoggingField({ asset }, { onClipEvent });
        perform(crowd, spawn(0, 0), 'Slash');
        run(3);
        expect(heard.map(([event]) => event)).toEqual(['strike', 'end']);
        expect(heard[0][1] - milliseconds).toBeGreaterThan(-0.01);
        expect(heard[0][1] - milliseconds).toBeLessThan(50);
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  it('raise nothing more once another cuts them short', () => {
    const { crowd, spawn, run, log } = createLoggingField({ asset: withStrike(0.5) });
    perform(crowd, spawn(0, 0), 'attack');
    run(0.3);
    perform(crowd, 0, 'idle');
    run(4);
    expect(log.map(([, , event]) => event)).toEqual(['end']);
  });

  it('raise nothing for one whom a hook has just struck down', () => {
    const struck = [];
    function onClipEvent(crowd, row, event) {
      if (event !== 'strike') return;
      struck.push(1 - row);
      perform(crowd, 1 - row, 'idle', { hold: true });
    }
    const { crowd, spawn, run } = createLoggingField({ asset: withStrike(0.5) }, { onClipEvent });
    for (const x of [0, 1]) perform(crowd, spawn(x, 0), 'attack');
    run(2);
    expect(struck).toEqual([1]);
  });

  it('hold their last frame until resumed, whatever the orders', () => {
    const { crowd, spawn, run, distance } = createLoggingField();
    perform(crowd, spawn(0, 0), 'attack', { hold: true });
    goTo(crowd, 0, 0, 5, 1.3);
    run(5);
    expect([crowd.animators.clip[0], distance(0, 0, 0)]).toEqual([ATTACK, 0]);
    resume(crowd, 0);
    run(6);
    expect([crowd.animators.clip[0], distance(0, 0, 5) < 0.6]).toEqual([IDLE, true]);
  });
});

describe('orders', () => {
  it('follow a leader round a wall, wait beside it facing it, and lose it when it goes', () => {
    const { crowd, spawn, run, log, apart, entityAt } = createLoggingField({
      walls: fence([0, -10], [0, 10]),
    });
    const [leader, follower] = [spawn(5, 0), spawn(-1, 0)];
    follow(crowd, follower, entityAt(leader), 2, 1.5);
    goTo(crowd, leader, 20, -20, 1.3);
    run(30);
    expect([hasCaughtUp(crowd, follower), apart(follower, leader) < 1.9]).toEqual([true, true]);
    const { x, z, yaw } = crowd.transforms;
    expect(yaw[follower]).toBeCloseTo(Math.atan2(x[leader] - x[follower], z[leader] - z[follower]), 2);
    despawn(crowd, leader);
    spawn(0, 20);
    run(1);
    expect(log.at(-1).slice(1)).toEqual([follower, 'lost']);
  });

  it('do not count a target behind a wall as caught up with', () => {
    const { crowd, spawn, run, entityAt } = createLoggingField({ walls: fence([0, -10], [0, 10]) });
    follow(crowd, spawn(-0.5, 0), entityAt(spawn(0.5, 0)), 2, 1.5);
    run(20, () => expect(hasCaughtUp(crowd, 0) && crowd.transforms.x[0] < 0).toBe(false));
    expect(hasCaughtUp(crowd, 0)).toBe(true);
  });

  it('flee along a wall that is in the way, until far enough', () => {
    const { crowd, spawn, run, log, apart, entityAt } = createLoggingField({
      walls: fence([3, -25], [3, 25]),
    });
    flee(crowd, spawn(1, 0), entityAt(spawn(-1, 0)), 3.5, 15);
    run(10);
    expect(log.map(([, ...rest]) => rest)).toEqual([[0, 'escaped']]);
    expect([apart(0, 1) > 15, isIdle(crowd, 0)]).toEqual([true, true]);
  });

  it.each([0, 0.05])(
    'may be repeated at every tick, with the goal moving by %s m, and still be carried out',
    (nudge) => {
      const { crowd, spawn, run } = createLoggingField({ walls: fence([0, -20], [0, 20]) });
      const rows = Array.from({ length: 600 }, (_, row) =>
        spawn(-28 + (row % 15) * 1.5, Math.floor(row / 15) * 1.4 - 28),
      );
      run(8, () => {
        for (const row of rows) goTo(crowd, row, 20, (row % 20) - 10 + crowd.age * nudge, 1.3);
        expect(crowd.navigation.unsearched.size).toBeLessThanOrEqual(600);
      });
      expect(rows.filter((row) => crowd.agents.urge[row] === 0)).toEqual([]);
    },
  );

  it.each([
    ['against a wall', 4.6, 2],
    ['inside a tower', 15, 1.2],
    ['nearer than its body allows', 0, 0.1],
  ])('catch up with a target %s, and leave it be', (_, x, within) => {
    const level = { walls: fence([5, -3], [5, 3]), props: [{ x: 15, z: 0, radius: 3 }], clearance: 0.6 };
    const { crowd, spawn, run, distance, entityAt } = createLoggingField(level);
    const target = x === 15 ? crowd.world.spawn() : entityAt(spawn(x, 0));
    if (x === 15) crowd.world.add(target, Transform, { x });
    const follower = spawn(-10, 4, 0, { radius: 0.6 });
    follow(crowd, follower, target, 1.3, within);
    run(40);
    expect(hasCaughtUp(crowd, follower)).toBe(true);
    expect(distance(follower, x, 0)).toBeLessThan(4);
    expect(distance(0, x, 0)).toBeLessThan(0.2);
  });

  it('end as blocked when an obstacle is parked on the goal, but not while a clip is held', () => {
    const { crowd, spawn, run, log } = createLoggingField();
    goTo(crowd, spawn(0, 0), 0, 10, 1.3);
    goTo(crowd, spawn(10, 0), 10, 10, 1.3);
    perform(crowd, 1, 'attack', { hold: true });
    spawn(10, 0.6);
    const cart = crowd.world.spawn();
    crowd.world.add(cart, Transform, { z: 10 });
    for (const component of [Motion, MovingObstacle]) crowd.world.add(cart, component);
    run(30);
    expect(log.map(([, ...rest]) => rest)).toEqual([
      [1, 'end'],
      [0, 'blocked'],
    ]);
  });

  it('refuse an entity in place of its row', () => {
    const { crowd, spawn, entityAt } = createLoggingField();
    despawn(crowd, spawn(0, 0));
    const entity = entityAt(spawn(0, 0));
    expect(() => goTo(crowd, entity, 1, 1, 1)).toThrow('holds no character');
    expect(() => perform(crowd, entity, 'attack')).toThrow('holds no character');
  });

  it('turn a character on the spot', () => {
    const { crowd, spawn, run, distance } = createLoggingField();
    face(crowd, spawn(0, 0, 3), -2);
    run(1);
    expect([crowd.transforms.yaw[0], distance(0, 0, 0)]).toEqual([-2, 0]);
  });

  it('throw a character in an arc, which lands and stops', () => {
    const { crowd, spawn, run, speed } = createLoggingField();
    knockBack(crowd, spawn(0, 0), 3, 0, 4.9);
    const heights = [];
    run(2, () => heights.push(feetHeightOf(crowd, 0)));
    expect(Math.max(...heights)).toBeCloseTo(1.22, 1);
    expect(crowd.transforms.x[0]).toBeCloseTo(3, 1);
    expect([heights.at(-1), speed(0)]).toEqual([0, 0]);
  });

  it('name what is wrong with them, and leave the last order and the world as they were', () => {
    const { crowd, spawn, run, distance } = createLoggingField();
    goTo(crowd, spawn(0, 0), 0, 5, 1.3);
    expect(() => goTo(crowd, 0, NaN, 0, 1)).toThrow('A place needs a finite x and z, not NaN and 0');
    expect(() => goTo(crowd, 0, 9, 0, 0)).toThrow('A speed must be above 0');
    expect(() => follow(crowd, 0, 0, 1, -1)).toThrow('A distance must be above 0');
    expect(() => knockBack(crowd, 0, NaN, 0, 1)).toThrow('A knock-back');
    expect(() => spawn(0, 0, 0, { radius: 9 })).toThrow('agent.radius must be from 0.05 to 1.5');
    run(6);
    expect([crowd.world.size, distance(0, 0, 5) < 0.6]).toEqual([1, true]);
  });
});

describe('neighbours', () => {
  it('are those that a look at everyone finds', async () => {
    await fc.assert(
      fc.property(
        fc.nat(),
        fc.integer({ min: 1, max: 7 }),
        fc.integer({ min: 0, max: 90 }),
        (seed, teams, range) => {
          const random = new Random(seed);
          const { crowd, spawn, run, distance, apart } = createLoggingField();
          const rows = Array.from({ length: 80 }, (_, row) =>
            spawn(random.between(-30, 30), random.between(-30, 30), 0, { team: row % 3 }),
          );
          setSolid(crowd, 1, false);
          // They are on the move, and the cells were sorted up to three ticks ago.
          for (const row of rows) goTo(crowd, row, random.between(-30, 30), random.between(-30, 30), 12);
          run(2 + (seed % 4) * 0.05);
          despawn(crowd, 2);
          const candidates = rows.filter((row) => row !== 1 && row !== 2 && teams & (1 << (row % 3)));

          const found = new Int32Array(80);
          const count = findNeighbours(crowd, 3, -28, range, found, teams);
          expect(new Set(found.subarray(0, count))).toEqual(
            new Set(candidates.filter((row) => distance(row, 3, -28) <= range)),
          );
          expect(findNeighbours(crowd, 3, -28, range, new Int32Array(2), teams)).toBe(Math.min(count, 2));
          const [nearest = NO_ENTITY] = candidates
            .filter((row) => row !== 0 && apart(row, 0) <= range)
            .toSorted((a, b) => apart(a, 0) - apart(b, 0));
          expect(findNearest(crowd, 0, range, teams)).toBe(nearest);
        },
      ),
      { seed: 1, numRuns: 60 },
    );
  });

  it('come apart when spawned on one spot', () => {
    const { spawn, run, apart } = createLoggingField();
    const rows = Array.from({ length: 30 }, () => spawn(0, 0));
    run(10);
    expect(
      Math.min(...rows.flatMap((row) => rows.slice(0, row).map((other) => apart(row, other)))),
    ).toBeGreaterThan(0.4);
  });

  it.each([1.5, 5])(
    'make way for an obstacle at %s m/s, walkers and bystanders alike, without its touch',
    (vx) => {
      const { crowd, spawn, run, distance } = createLoggingField();
      const rows = [spawn(0, 0.1), spawn(5, -0.8), spawn(20, 0), spawn(-10, -(15 / vx) * 1.3)];
      goTo(crowd, rows[2], -20, 0, 1.3);
      goTo(crowd, rows[3], -10, 20, 1.3);
      const cart = crowd.world.spawn();
      crowd.world.add(cart, Transform, { x: -25 });
      crowd.world.add(cart, Motion, { vx });
      crowd.world.add(cart, MovingObstacle, { radius: 1.2 });
      let nearest = Infinity;
      run(50 / vx, () => {
        nearest = Math.min(nearest, ...rows.map((row) => distance(row, crowd.transforms.x[rowOf(cart)], 0)));
      });
      expect(crowd.transforms.x[rowOf(cart)]).toBeCloseTo(25, 0);
      expect(nearest).toBeGreaterThan(1.45);
      expect(nearest).toBeLessThan(2.5);
    },
  );
});
