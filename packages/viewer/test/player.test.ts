import { World } from '@muster/shared';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Player } from '../src/player.ts';

const CLIPS = [
  { name: 'idle', duration: 2, firstFrame: 0, frameCount: 3, groundSpeed: 0 },
  { name: 'walk', duration: 1, firstFrame: 3, frameCount: 3, groundSpeed: 1.5 },
  { name: 'sidestep', duration: 1, firstFrame: 6, frameCount: 2, groundSpeed: 2, rootMotion: [0, 0, -2, 0] },
  { name: 'pose', duration: 0, firstFrame: 8, frameCount: 1, groundSpeed: 0 },
];

function createPlayer(clip = 0) {
  const world = new World();
  const player = new Player(world, world.spawn());
  player.load(CLIPS, clip);
  return player;
}

const phaseOf = (player) => player.sample().current.phase;

describe('Player', () => {
  it('loops at its speed, and stands still while paused', () => {
    const player = createPlayer();
    player.speed = 0.5;
    player.advance(5);
    expect(phaseOf(player)).toBeCloseTo(0.25);
    player.pause();
    player.advance(1);
    player.play();
    expect(phaseOf(player)).toBeCloseTo(0.25);
  });

  it('holds the end of a clip that does not loop, and plays it again from the start', () => {
    const player = createPlayer();
    player.advance(3);
    player.loop = false;
    expect(phaseOf(player)).toBeCloseTo(0.5);
    player.advance(5);
    expect([phaseOf(player), player.playing]).toEqual([1, false]);
    player.play();
    player.advance(0.5);
    expect(phaseOf(player)).toBeCloseTo(0.25);
  });

  it('seeks to the last frame of a loop, and goes on looping afterwards', () => {
    const player = createPlayer();
    player.seek(1);
    expect([phaseOf(player), player.playing]).toEqual([1, false]);
    player.seek(0.5);
    player.play();
    player.advance(1.5);
    expect(phaseOf(player)).toBeCloseTo(0.25);
  });

  it('cross-fades, keeps a fade through a pause, and queues a third clip', () => {
    const player = createPlayer();
    player.fade = 1;
    player.select(1);
    player.advance(0.5);
    player.pause();
    player.play();
    player.select(2);
    expect(player.sample()).toMatchObject({ from: { clip: 0 }, current: { clip: 1 }, weight: 0.5 });
    player.advance(0.5);
    expect(player.sample()).toMatchObject({ from: { clip: 1 }, current: { clip: 2 }, weight: 0 });
  });

  it('cuts to a clip while paused', () => {
    const player = createPlayer();
    player.pause();
    player.select(1);
    expect(player.sample()).toMatchObject({ current: { clip: 1, phase: 0 }, weight: 1 });
  });

  it.each([
    [1, { x: 0, z: 1.5 }],
    [2, { x: -2, z: 0 }],
  ])('travels with clip %i, however the time is cut up', async (clip, perSecond) => {
    await fc.assert(
      fc.property(fc.array(fc.integer({ min: 1, max: 2500 })), (steps) => {
        const player = createPlayer(clip);
        for (const step of steps) player.advance(step / 1000);
        expect(player.travel.x).toBeCloseTo(perSecond.x * player.time, 2);
        expect(player.travel.z).toBeCloseTo(perSecond.z * player.time, 2);
      }),
      { seed: 1 },
    );
  });

  it('ends on the clip last asked for, whatever is pressed', async () => {
    const press = fc.oneof(
      fc.nat(3).map((clip) => (player) => player.select(clip)),
      fc.nat(10).map((tenths) => (player) => player.seek(tenths / 10)),
      fc.nat(10).map((tenths) => (player) => player.advance(tenths / 30)),
      fc.boolean().map((loop) => (player) => (player.loop = loop)),
      fc.boolean().map((plays) => (player) => (plays ? player.play() : player.pause())),
    );
    await fc.assert(
      fc.property(fc.array(press, { maxLength: 20 }), (presses) => {
        const player = createPlayer();
        for (const act of presses) act(player);
        player.play();
        for (let step = 0; step < 10; step++) player.advance(0.1);
        expect(player.sample()).toMatchObject({ current: { clip: player.clip }, weight: expect.closeTo(1) });
        expect(player.travel.x + player.travel.z).not.toBeNaN();
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});
