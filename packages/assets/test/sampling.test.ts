import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sampleCount } from '../src/animation/trs.ts';
import { interpolatePose, sampleClip } from '../src/index.ts';
import { aboutZ, Builder, posed, rounded } from './documents.ts';

async function sample(fps, ...track) {
  const builder = new Builder();
  builder.clip('clip', [builder.node('node').setScale([2, 2, 2]), ...track]);
  const { nodes, clips } = await builder.source();
  return sampleClip(nodes, clips[0], fps);
}

const alongX = (...values) => values.flatMap((x) => [x, 0, 0]);
const xsOf = ({ poses }) => rounded(poses.map((pose) => pose[0]));

describe('TRS sampling', () => {
  it('runs from the first key to the last, and leaves the rest of the node alone', async () => {
    const sampled = await sample(2, 'translation', [1, 2.2], alongX(0, 6));
    expect(xsOf(sampled)).toEqual([0, 2, 4, 6]);
    expect([...sampled.poses[1].subarray(3)]).toEqual([0, 0, 0, 1, 2, 2, 2]);
  });

  it('gives a clip of no length one sample', async () => {
    expect(xsOf(await sample(30, 'translation', [0.5], alongX(7)))).toEqual([7]);
  });

  it('steps exactly on a key', async () => {
    const frames = Array.from({ length: 30 }, (_, frame) => frame);
    const times = frames.map((frame) => frame / 30);
    expect(xsOf(await sample(30, 'translation', times, alongX(...frames), 'STEP'))).toEqual(frames);
    expect(xsOf(await sample(2, 'translation', [0, 1], alongX(1, 5), 'STEP'))).toEqual([1, 1, 5]);
  });

  it('follows a cubic spline', async () => {
    // x = t³ + t, whose slope is 1 at the start and 13 at the end.
    const sampled = await sample(2, 'translation', [0, 2], alongX(99, 0, 1, 13, 10, 99), 'CUBICSPLINE');
    expect(xsOf(sampled)).toEqual([0, 0.625, 2, 4.875, 10]);
  });

  it('turns at an even rate and the short way, at samples and between them', async () => {
    const sampled = await sample(2, 'rotation', [0, 1], [...aboutZ(0), ...aboutZ(3).map((lane) => -lane)]);
    for (const time of [0, 0.1, 0.5, 0.6, 1]) {
      const pose = interpolatePose(sampled, time, new Float64Array(10));
      expect(2 * Math.atan(pose[5] / pose[6])).toBeCloseTo(3 * time, 5);
    }
  });

  it('lerps between samples and holds outside the clip', async () => {
    const sampled = await sample(1, 'translation', [0, 2], alongX(0, 8));
    const xs = [-1, 1.25, 9].map((time) => interpolatePose(sampled, time, new Float64Array(10))[0]);
    expect(xs).toEqual([0, 5, 8]);
  });

  it('bakes the frames between two keys by lerp and slerp', async () => {
    const builder = new Builder();
    const node = builder.node('node', builder.scene, builder.primitive());
    builder.clip(
      'idle',
      [node, 'rotation', [0, 1], [0, 3].flatMap(aboutZ)],
      [node, 'scale', [0, 1], [1, 1, 1, 5, 5, 5]],
    );
    const { model } = await builder.bake({ kind: 'animated', roles: ['idle'], fps: 4 });
    const [x, y] = posed(model, 0, 1)[1];
    expect(rounded([Math.atan2(y, x), Math.hypot(x, y)])).toEqual([0.75, 2]);
  });

  it('keeps one sample a key when the rates agree', async () => {
    const agrees = (frames, fps) => sampleCount(Math.fround(frames / fps), fps) === frames + 1;
    await fc.assert(
      fc.property(fc.integer({ min: 0, max: 5000 }), fc.integer({ min: 1, max: 120 }), agrees),
      { seed: 1 },
    );
  });
});
