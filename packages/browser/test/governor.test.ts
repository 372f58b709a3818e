import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Governor } from '../src/graphics/governor.ts';
import { startingQuality } from '../src/graphics/quality.ts';

const createGovernor = (start = 'high') => new Governor({ start, best: 'high', isSoftware: false });
const rungOf = ({ quality, scale }) => (scale === 1 ? quality : `${quality} ${scale}`);
/** A scene that costs `highMs` at best quality, half as much at each tier down, and in step with its pixels. */
const scene =
  (highMs) =>
  ({ quality, scale }) =>
    highMs * { high: 1, medium: 0.5, low: 0.25 }[quality] * scale ** 2;

/** Plays frames on a display that shows each at its next refresh. Returns the rungs that it moved to. */
function play(governor, seconds, costOf, hertz = 60) {
  const moves = [];
  for (let now = 0, frame = 0; now < seconds * 1000; frame++) {
    const before = rungOf(governor);
    const cost = costOf(governor, frame);
    const interval = Math.ceil((cost * hertz) / 1000) * (1000 / hertz);
    governor.sample(interval, cost);
    now += interval;
    if (rungOf(governor) !== before) moves.push(rungOf(governor));
  }
  return moves;
}

describe('Governor', () => {
  it('steps down through the tiers and then the resolution, until frames are quick', () => {
    expect(play(createGovernor(), 15, scene(50))).toEqual(['medium', 'low']);
    expect(play(createGovernor(), 15, scene(400))).toEqual(['medium', 'low', 'low 0.75', 'low 0.5']);
  });

  it('climbs again when the scene gets lighter, and no higher than it may', () => {
    const governor = createGovernor();
    play(governor, 15, scene(200));
    expect(play(governor, 60, scene(8))).toEqual(['low', 'medium', 'high']);
    const capped = new Governor({ start: 'low', best: 'medium', isSoftware: false });
    expect(play(capped, 60, scene(1))).toEqual(['medium']);
  });

  it.each([24, 30, 60, 144, 500])('keeps and reaches high on a display of %i Hz', (hertz) => {
    expect(play(createGovernor(), 60, scene(14), hertz)).toEqual([]);
    expect(play(createGovernor('low'), 60, scene(10), hertz)).toEqual(['medium', 'high']);
  });

  it('takes no notice of hitches, a hidden tab or a throttled one', () => {
    const hitching = (_, frame) => (frame % 200 < 4 ? 400 : 8);
    expect(play(createGovernor(), 120, hitching)).toEqual([]);
    const governor = createGovernor();
    for (let visit = 0; visit < 20; visit++) {
      governor.sample(60_000, 60_000);
      expect(play(governor, 0.1, scene(8))).toEqual([]);
    }
    expect(play(governor, 120, scene(8), 1)).toEqual([]);
  });

  it('goes back when stepping down buys nothing, and tries ever more rarely', () => {
    const governor = createGovernor();
    expect(play(governor, 10, () => 40)).toEqual(['medium', 'low', 'high']);
    expect(play(governor, 600, () => 40).length).toBeLessThanOrEqual(9);
    expect(play(governor, 10, scene(100))).toEqual(['medium', 'low']);
  });

  it('holds a software GPU to 8 frames a second, and keeps a small picture sharp', () => {
    const createSoftware = () => new Governor({ start: 'low', best: 'low', isSoftware: true });
    expect(play(createSoftware(), 60, scene(160))).toEqual(['low 0.75', 'low']);
    expect(play(createSoftware(), 60, scene(1600))).toEqual([]);
    expect(play(createSoftware(), 60, scene(8000))).toEqual(['low 0.375']);
    expect(play(Object.assign(createSoftware(), { leastScale: 0.4 }), 60, scene(8000))).toEqual(['low 0.4']);
    expect(play(Object.assign(createSoftware(), { leastScale: 1 }), 60, scene(8000))).toEqual([]);
  });

  it('settles on any steady scene, whatever each step is worth', async () => {
    const between = (min, max) => fc.double({ min, max, noNaN: true });
    const ratios = fc.array(between(1.2, 6), { minLength: 5, maxLength: 5 });
    const rungs = ['high', 'medium', 'low', 'low 0.75', 'low 0.5', 'low 0.375'];
    await fc.assert(
      fc.property(between(2, 300), ratios, fc.constantFrom(30, 60, 144), (highMs, steps, hertz) => {
        const costs = rungs.map((_, at) => steps.slice(0, at).reduce((cost, ratio) => cost / ratio, highMs));
        const costOf = (governor, frame) =>
          costs[rungs.indexOf(rungOf(governor))] * (1 + 0.1 * Math.sin(frame));
        const governor = createGovernor('medium');
        play(governor, 40, costOf, hertz);
        expect(play(governor, 60, costOf, hertz).length).toBeLessThanOrEqual(1);
      }),
      { seed: 1, numRuns: 60 },
    );
  });
});

it('starts from the adapter', () => {
  const start = (facts) =>
    startingQuality({ vendor: '', architecture: '', description: '', isFallbackAdapter: false, ...facts });
  expect(start({ vendor: 'nvidia' })).toBe('high');
  expect([start({ vendor: 'intel' }), start({})]).toEqual(['medium', 'medium']);
  expect(start({ vendor: 'qualcomm' })).toBe('low');
  expect(start({ vendor: 'amd', isFallbackAdapter: true })).toBe('low');
  expect(start({ vendor: 'google', architecture: 'swiftshader' })).toBe('low');
});
