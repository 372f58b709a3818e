import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  advancePlayback,
  Animator,
  createAnimationSample,
  playClip,
  sampleAnimation,
  setRate,
  TAU,
  World,
} from '../src/index.ts';

const clips = [
  { name: 'idle', duration: 2, firstFrame: 0, frameCount: 61, groundSpeed: 0 },
  { name: 'walk', duration: 1, firstFrame: 61, frameCount: 11, groundSpeed: 1.3 },
  { name: 'slash', duration: 0.8, firstFrame: 72, frameCount: 25, groundSpeed: 0 },
  { name: 'pose', duration: 0, firstFrame: 97, frameCount: 1, groundSpeed: 0 },
];

function createCharacter() {
  const world = new World();
  world.add(world.spawn(), Animator);
  const animators = world.columns(Animator);
  const sample = (time) => sampleAnimation(animators, 0, clips, time, createAnimationSample());
  // One joint, which each clip swings about a place of its own.
  const jointOf = ({ clip, phase }) => clip * 10 + Math.sin(phase * TAU);
  return {
    animators,
    sample,
    play: (time, request) =>
      playClip(animators, 0, clips, time, { rate: 1, loop: true, fade: 0, phase: 0, ...request }),
    advance: (time) => advancePlayback(animators, 0, clips, time),
    joint: (time) => {
      const { current, from, weight } = sample(time);
      return jointOf(current) * weight + jointOf(from) * (1 - weight);
    },
  };
}

describe('animation state', () => {
  it('gives a frame, the next frame and a ratio from the time alone', () => {
    const { play, sample } = createCharacter();
    play(10, { clip: 1, rate: 2 });
    for (const time of [10.125, 500.125, 10.625]) {
      expect(sample(time).current).toMatchObject({ clip: 1, frame: 2, nextFrame: 3, ratio: 0.5 });
    }
  });

  it('holds the last frame of a one-shot, and the only frame of a pose', () => {
    const { play, sample } = createCharacter();
    play(0, { clip: 2, loop: false });
    expect(sample(5).current).toMatchObject({ frame: 24, nextFrame: 24, ratio: 0 });
    play(5, { clip: 3 });
    expect(sample(6).current).toMatchObject({ frame: 0, nextFrame: 0, ratio: 0 });
  });

  it('keeps both clips playing through a fade', () => {
    const { play, sample } = createCharacter();
    play(1, { clip: 1, fade: 0.5 });
    expect(sample(1).weight).toBe(0);
    expect(sample(1.25)).toMatchObject({
      weight: 0.5,
      from: { clip: 0, phase: 0.625 },
      current: { clip: 1, phase: 0.25 },
    });
    expect(sample(1.5).weight).toBe(1);
  });

  it('turns a fade back when the clip being left is asked for', () => {
    const { play, sample } = createCharacter();
    play(1, { clip: 1, fade: 0.5 });
    play(1.125, { clip: 0, fade: 0.5 });
    expect(sample(1.25)).toMatchObject({ weight: 1, current: { clip: 0, phase: 0.625 } });
  });

  it('plays the latest request made during a fade once that fade ends', () => {
    const { play, sample, advance } = createCharacter();
    play(1, { clip: 1, fade: 0.2 });
    play(1.05, { clip: 3, fade: 0.2 });
    play(1.1, { clip: 2, loop: false, fade: 0.2 });
    advance(1.15);
    expect(sample(1.15).current.clip).toBe(1);
    advance(1.2);
    expect(sample(1.2)).toMatchObject({ weight: 0, from: { clip: 1 }, current: { clip: 2, phase: 0 } });
  });

  it('refuses a clip that the model lacks', () => {
    expect(() => createCharacter().play(0, { clip: 4 })).toThrow('no clip 4: the model has 4');
  });

  it('never makes a joint jump, whatever is asked and when', async () => {
    const rate = fc.double({ min: -1, max: 3, noNaN: true });
    const step = fc.record({
      waitMs: fc.oneof({ weight: 9, arbitrary: fc.nat(300) }, fc.constant(700_000)),
      action: fc.constantFrom('play', 'play', 'rate', 'advance'),
      request: fc.record({
        clip: fc.nat(3),
        rate,
        loop: fc.boolean(),
        fade: fc.double({ min: 0.01, max: 0.6, noNaN: true }),
        phase: fc.double({ min: 0, max: 1, noNaN: true }),
      }),
    });
    await fc.assert(
      fc.property(fc.array(step, { minLength: 5, maxLength: 40 }), (steps) => {
        const { animators, play, advance, joint } = createCharacter();
        let ms = 0;
        for (const { waitMs, action, request } of steps) {
          const time = (ms += waitMs) / 1000;
          const before = joint(time);
          if (action === 'play') play(time, request);
          else if (action === 'rate') setRate(animators, 0, clips, time, request.rate);
          else advance(time);
          expect(Math.abs(joint(time) - before)).toBeLessThan(0.001);
        }
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});
