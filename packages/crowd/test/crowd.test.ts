import { Variety } from '@muster/shared';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { goTo, isIdle, perform } from '../src/index.ts';
import { ATTACK, clip, createField, IDLE, RUN, soldier, WALK } from './field.ts';

it.each([
  [undefined, undefined, 8],
  [{ height: 15 }, undefined, 15],
  [false, undefined, null],
  [false, { height: 3 }, 3],
  [undefined, false, null],
])(
  "in a crowd with a variety of %o, a character's own of %o varies its height by %s",
  (variety, own, height) => {
    const { crowd, spawn } = createField({ variety });
    const row = spawn(0, 0, 0, { variety: own });
    expect(crowd.world.has(row, Variety) ? crowd.world.columns(Variety).height[row] : null).toBe(height);
  },
);

describe('movement', () => {
  it('reaches a goal in any direction, past a prop, without entering it or walking backwards', async () => {
    const angle = fc.double({ min: -Math.PI, max: Math.PI, noNaN: true });
    const aside = fc.double({ min: -3, max: 3, noNaN: true });
    const radius = fc.double({ min: 0.3, max: 4, noNaN: true });
    await fc.assert(
      fc.property(
        angle,
        angle,
        aside,
        radius,
        fc.constantFrom(1.3, 3.5),
        (yaw, bearing, x, radius, speed) => {
          const { crowd, spawn, run, distance } = createField({ props: [{ x, z: 0, radius }] });
          const [goalX, goalZ] = [Math.sin(bearing) * 12, Math.cos(bearing) * 12];
          const row = spawn(-goalX, -goalZ, yaw);
          goTo(crowd, row, goalX, goalZ, speed);
          let [nearest, forwards] = [Infinity, Infinity];
          run(30, () => {
            const facing = crowd.transforms.yaw[row];
            const ahead = crowd.motions.vx[row] * Math.sin(facing) + crowd.motions.vz[row] * Math.cos(facing);
            nearest = Math.min(nearest, distance(row, x, 0));
            forwards = Math.min(forwards, ahead);
          });
          expect(nearest).toBeGreaterThan(radius + 0.245);
          expect(forwards).toBeGreaterThanOrEqual(0);
          expect(distance(row, goalX, goalZ)).toBeLessThan(0.6);
          expect(isIdle(crowd, row)).toBe(true);
        },
      ),
      { seed: 1, numRuns: 100 },
    );
  });

  it.each([
    ['walkers head on', 1.3, 1.3],
    ['runners head on', 3.5, 3.5],
    ['a runner and a bystander', 3.5, 0],
  ])('lets %s pass without touching', (_, speed, otherSpeed) => {
    const { crowd, spawn, run, distance } = createField();
    const [first, second] = [spawn(0, -10, 0), spawn(0, 5, Math.PI)];
    goTo(crowd, first, 0, 10, speed);
    if (otherSpeed > 0) goTo(crowd, second, 0, -10, otherSpeed);
    let nearest = Infinity;
    run(25, () => {
      nearest = Math.min(nearest, distance(first, crowd.transforms.x[second], crowd.transforms.z[second]));
    });
    expect(nearest).toBeGreaterThan(0.5);
    expect(distance(first, 0, 10)).toBeLessThan(0.6);
  });

  it('stays on the level', () => {
    const { crowd, spawn, run } = createField();
    const row = spawn(25, 0);
    goTo(crowd, row, 100, 0, 3.5);
    run(5);
    expect(crowd.transforms.x[row]).toBeGreaterThan(29.2);
    expect(crowd.transforms.x[row]).toBeLessThanOrEqual(30);
    expect(isIdle(crowd, row)).toBe(true);
  });
});

describe('clips', () => {
  it.each([
    [0.8, WALK],
    [1.5, WALK],
    [3, RUN],
    [4.2, RUN],
  ])('picks the gait for %s m/s', (wanted, expectedClip) => {
    const { crowd, spawn, run, speed } = createField();
    const row = spawn(0, -25);
    goTo(crowd, row, 0, 25, wanted);
    run(4);
    expect(Math.abs(speed(row) / wanted - 1)).toBeLessThan(0.03);
    expect(crowd.animators.clip[row]).toBe(expectedClip);
  });

  it('plays an action once, then stands again', () => {
    const { crowd, spawn, run } = createField();
    const row = spawn(0, 0);
    perform(crowd, row, 'attack');
    run(1);
    expect([crowd.animators.clip[row], crowd.animators.loop[row], isIdle(crowd, row)]).toEqual([
      ATTACK,
      0,
      false,
    ]);
    run(0.2);
    expect([crowd.animators.clip[row], crowd.animators.loop[row], isIdle(crowd, row)]).toEqual([
      IDLE,
      1,
      true,
    ]);
    expect(() => perform(crowd, row, 'jump')).toThrow('"soldier" was not baked with a role or a clip "jump"');
  });

  it('does not walk on the spot when a walk is the only clip', () => {
    const asset = { ...soldier, clips: [clip('walk', 1, 1.3)], roles: { idle: 0, walk: 0, run: 0 } };
    const { crowd, spawn, run } = createField({ asset });
    const row = spawn(0, 0);
    run(1);
    expect(crowd.animators.rate[row]).toBe(0);
    goTo(crowd, row, 0, 25, 1.3);
    run(3);
    expect(crowd.animators.rate[row]).toBeGreaterThan(0.9);
  });
});
