import {
  createAnimationSample,
  RATE_STEP,
  rootMotionAt,
  sampleAnimation,
  TICK_SECONDS,
} from '@muster/shared';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { goTo, isIdle, perform, stop } from '../src/index.ts';
import { ATTACK, clip, createField, IDLE, soldier, WALK } from './field.ts';

const between = (min, max) => fc.integer({ min: min * 1000, max: max * 1000 }).map((value) => value / 1000);
const angle = between(-3, 3);

/** It winds up backwards, then lunges 2 m ahead and half a metre to its left. */
const lunge = {
  ...clip('lunge', 1.12, 1.84),
  frameCount: 5,
  rootMotion: [0, 0, 0, -0.2, 0.3, 1.5, 0.5, 2, 0.5, 2],
};
const lunger = { ...soldier, clips: soldier.clips.with(ATTACK, lunge) };

/**
 * Runs a field, and gives for each tick how fast the first character went and how fast its planted foot did. It
 * reads only what a page would draw: the places, the facing, and the phases and weight of the two tracks.
 */
function followFoot({ crowd, tick, run }, seconds) {
  const { clips } = crowd.assets[0];
  const { x, z, yaw, scaleZ } = crowd.transforms;
  const sampleAt = (elapsed) =>
    sampleAnimation(crowd.animators, 0, clips, tick.time + elapsed, createAnimationSample());
  function pushOf(track) {
    const [from, to] = [sampleAt(0)[track], sampleAt(TICK_SECONDS)[track]];
    const played = clips[from.clip];
    if (!played.rootMotion)
      return { x: 0, z: ((to.phase - from.phase + 1) % 1) * played.duration * played.groundSpeed };
    const [start, end] = [from, to].map(({ phase }) => rootMotionAt(played, phase, {}));
    return { x: end.x - start.x, z: end.z - start.z };
  }
  return Array.from({ length: Math.round(seconds / TICK_SECONDS) }, () => {
    const { weight } = sampleAt(TICK_SECONDS / 2);
    const [current, from] = ['current', 'from'].map(pushOf);
    const [aside, ahead] = ['x', 'z'].map(
      (axis) => (current[axis] * weight + from[axis] * (1 - weight)) * scaleZ[0],
    );
    const [startX, startZ, sin, cos] = [x[0], z[0], Math.sin(yaw[0]), Math.cos(yaw[0])];
    run(TICK_SECONDS);
    const [movedX, movedZ] = [x[0] - startX, z[0] - startZ];
    return {
      speed: Math.hypot(movedX, movedZ) / TICK_SECONDS,
      slide:
        Math.hypot(movedX - ahead * sin - aside * cos, movedZ - ahead * cos + aside * sin) / TICK_SECONDS,
    };
  });
}

const metresSlid = (ticks) => ticks.reduce((sum, { slide }) => sum + slide * TICK_SECONDS, 0);

describe('a planted foot', () => {
  it('stays put from a creep to a sprint and back, with any stride, size and heading', async () => {
    const speed = fc.oneof(between(0.02, 0.3), between(0.3, 10));
    const runToWalk = fc.option(between(0.8, 4), { freq: 3 });
    await fc.assert(
      fc.property(
        speed,
        between(0.4, 6),
        runToWalk,
        between(0.5, 2),
        angle,
        (speed, stride, runToWalk, scale, yaw) => {
          const clips = [clip('idle', 2, 0), clip('walk', 2, stride), clip('run', 2, stride * runToWalk)];
          // Without a run, the walk stands in.
          const asset = { ...soldier, clips, roles: { idle: 0, walk: 1, run: runToWalk ? 2 : 1 } };
          const field = createField({ asset, size: 400 });
          const row = field.spawn(0, 0, yaw);
          field.crowd.transforms.scaleZ[row] = scale;
          goTo(field.crowd, row, 0, 190, speed);
          const going = followFoot(field, 8);
          stop(field.crowd, row);
          const stopping = followFoot(field, 4);

          for (const { speed, slide } of [...going, ...stopping])
            expect(slide).toBeLessThan(speed * 0.01 + 0.0002);
          const coarsest = Math.max(...clips.map(({ groundSpeed }) => groundSpeed)) * scale * RATE_STEP;
          expect(going.at(-1).speed).toBeGreaterThan(0);
          expect(Math.abs(going.at(-1).speed - speed)).toBeLessThan(speed * 0.04 + coarsest);
          expect(isIdle(field.crowd, row)).toBe(true);
        },
      ),
      { seed: 1, numRuns: 60 },
    );
  });

  it('stays put while its owner dodges others', () => {
    const field = createField();
    goTo(field.crowd, field.spawn(0, -8, 0), 0, 8, 1.3);
    for (const x of [-0.8, 0.1, 0.9]) goTo(field.crowd, field.spawn(x, 4, Math.PI), x, -20, 2.5);
    const ticks = followFoot(field, 20);
    expect(field.distance(0, 0, 8)).toBeLessThan(0.6);
    expect(metresSlid(ticks)).toBeLessThan(0.005);
  });

  it('does not walk on the spot when its owner sets off facing a prop or the edge', async () => {
    await fc.assert(
      fc.property(between(-1.5, 1.5), fc.boolean(), (yaw, atEdge) => {
        const field = createField({ props: [{ x: 0, z: 12, radius: 1.64 }] });
        const row = field.spawn(0, atEdge ? 29.99 : 10, yaw);
        goTo(field.crowd, row, 5, 20, 1.3);
        expect(metresSlid(followFoot(field, 20))).toBeLessThan(0.03);
        expect(field.distance(row, 5, 20)).toBeLessThan(0.6);
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  it('stays put when a runner breaks off for an action, and runs on', () => {
    const field = createField();
    goTo(field.crowd, field.spawn(0, -25), 0, 25, 3.5);
    field.run(2);
    perform(field.crowd, 0, 'attack');
    const ticks = followFoot(field, 4);
    expect([ticks[10].speed, Math.round(ticks.at(-1).speed * 2) / 2]).toEqual([0, 3.5]);
    expect(metresSlid(ticks)).toBeLessThan(0.005);
  });
});

describe('root motion', () => {
  it('carries a character along the curve, turned by its facing, which stays', async () => {
    await fc.assert(
      fc.property(angle, (yaw) => {
        const field = createField({ asset: lunger });
        const row = field.spawn(0, 0, yaw);
        perform(field.crowd, row, 'attack');
        // The fade into the wind-up accounts for a centimetre or two.
        expect(metresSlid(followFoot(field, 2))).toBeLessThan(0.06);
        const [sin, cos] = [Math.sin(yaw), Math.cos(yaw)];
        expect(field.distance(row, 2 * sin + 0.5 * cos, 2 * cos - 0.5 * sin)).toBeLessThan(0.001);
        expect([field.crowd.transforms.yaw[row], isIdle(field.crowd, row)]).toEqual([Math.fround(yaw), true]);
      }),
      { seed: 1, numRuns: 20 },
    );
  });

  it('plays in full an action that has to wait for a fade', () => {
    const { crowd, spawn, run, distance } = createField({ asset: lunger });
    const row = spawn(0, 0);
    perform(crowd, row, 'attack');
    run(1.2);
    expect([crowd.animators.clip[row], crowd.animators.fromClip[row]]).toEqual([IDLE, ATTACK]);
    perform(crowd, row, 'attack');
    run(2);
    expect(distance(row, 1, 4)).toBeLessThan(0.001);
  });

  it('does not lunge into a prop', () => {
    const { crowd, spawn, run, distance } = createField({
      asset: lunger,
      props: [{ x: 0.3, z: 2, radius: 1 }],
    });
    const row = spawn(0, 0);
    perform(crowd, row, 'attack');
    let nearest = Infinity;
    run(2, () => (nearest = Math.min(nearest, distance(row, 0.3, 2))));
    expect(nearest).toBeCloseTo(1.25, 2);
  });

  it('takes a stride when a walk stands in for the action', () => {
    const asset = { ...soldier, roles: { ...soldier.roles, attack: WALK } };
    const { crowd, spawn, run, distance } = createField({ asset });
    const row = spawn(0, 0);
    perform(crowd, row, 'attack');
    run(2);
    expect(distance(row, 0, 1.3)).toBeLessThan(0.001);
  });

  it('is not needed: a model with no stride glides to its goal', () => {
    const asset = { ...soldier, clips: [clip('still', 0, 0)], roles: { idle: 0, walk: 0, run: 0 } };
    const { crowd, spawn, run, distance } = createField({ asset });
    const row = spawn(0, 0);
    goTo(crowd, row, 5, 5, 1.3);
    run(10);
    expect([distance(row, 5, 5) < 0.6, isIdle(crowd, row)]).toEqual([true, true]);
  });
});
