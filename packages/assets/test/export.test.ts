import * as fc from 'fast-check';
import { AnimationMixer, LoopOnce, Quaternion, Vector3 } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { describe, expect, it } from 'vitest';
import { exportTree, treeAsJson, treeAsText } from '../src/index.ts';
import { aboutZ, Builder, rounded } from './documents.ts';

const asJson = (source, fps) =>
  JSON.parse([...treeAsJson(exportTree(source, source.clips[0] ?? null, fps))].join('\n'));

/** A track is `[path, times, values, interpolation]`, and each moves the node "bone". */
function oneBone(...tracks) {
  const builder = new Builder();
  const bone = builder.node('bone');
  builder.clip('clip', ...tracks.map((track) => [bone, ...track]));
  return builder;
}
const exportBone = async (fps, ...tracks) => asJson(await oneBone(...tracks).source(), fps).nodes[0];
const alongX = (...xs) => xs.flatMap((x) => [x, 0, 0]);

async function playWithThree(builder) {
  const { scene, animations } = await new GLTFLoader().parseAsync((await builder.glb()).slice().buffer, '');
  const mixer = new AnimationMixer(scene);
  return (time) => {
    mixer.stopAllAction();
    mixer.clipAction(animations[0]).setLoop(LoopOnce).play().clampWhenFinished = true;
    mixer.setTime(time);
    return scene.getObjectByName('bone');
  };
}

describe('the tree', () => {
  it('lists nodes depth first, and samples only those that change, each over its own keys', async () => {
    const builder = new Builder();
    const root = builder.node('root').setTranslation([1, 2, 3]);
    const [arm, leg] = ['arm', 'leg'].map((name) => builder.node(name, root));
    const hand = builder.node('hand', arm);
    builder.clip(
      'wave',
      [arm, 'translation', [0.5, 1], alongX(0, 1)],
      [arm, 'scale', [0, 3], Array(6).fill(2)],
      [leg, 'rotation', [1, 3], [...aboutZ(0), ...aboutZ(1)]],
      [hand, 'translation', [0, 3], alongX(4, 4)],
    );
    builder.clip('other', [root, 'translation', [0, 1], alongX(0, 1)]);
    const source = await builder.source();
    const { fps, clip, nodes } = asJson(source, 5);
    expect([fps, clip.name]).toEqual([5, 'wave']);
    expect(nodes).toMatchObject([
      {
        name: 'root',
        depth: 0,
        childCount: 2,
        translation: [1, 2, 3],
        animated: false,
        held: false,
        samples: [],
      },
      { name: 'arm', depth: 1, parent: 0, childCount: 1, animated: true, start: 0.5, end: 1 },
      { name: 'hand', depth: 2, parent: 1, translation: [4, 0, 0], animated: false, held: true, samples: [] },
      { name: 'leg', depth: 1, parent: 0, animated: true, start: 1, end: 3 },
    ]);
    expect(
      nodes[1].samples.map(({ time, translation, scale }) => rounded([time, translation[0], scale[0]])),
    ).toEqual([
      [0.5, 0, 2],
      [0.7, 0.4, 2],
      [0.9, 0.8, 2],
      [1, 1, 2],
    ]);

    const text = [...treeAsText(exportTree(source, source.clips[0], 5))];
    expect(text).toContain('Other clips, for --clip: 1 "other"');
    expect(text).toContain('root (2 children)  T(1, 2, 3) R(0, 0, 0, 1) S(1, 1, 1)');
    expect(text).toContain('    | 0.7000 s  T(0.4, 0, 0) R(0, 0, 0, 1) S(2, 2, 2)');
  });

  it('takes neither q and -q nor rounding for a change, but takes a small move or a bulging curve', async () => {
    const still = await exportBone(
      5,
      ['rotation', [0, 1], [...aboutZ(1), ...aboutZ(1).map((lane) => -lane)]],
      ['scale', [0, 1], [1, 1, 1, 0.9999998, 1.0000002, 1]],
      ['translation', [0, 1], alongX(100, 100.00002)],
    );
    expect(still).toMatchObject({ animated: false, samples: [] });
    expect((await exportBone(5, ['translation', [0, 1], alongX(0, 1e-4)])).animated).toBe(true);
    expect((await exportBone(5, ['translation', [0, 1], alongX(1000, 1000.05)])).animated).toBe(true);
    expect(
      (await exportBone(5, ['translation', [0, 1], alongX(0, 0, 1, 1, 0, 0), 'CUBICSPLINE'])).animated,
    ).toBe(true);
  });

  it('prints a chain of 10,000 nodes in space that grows with its length', () => {
    const rest = [0, 1, 0, 0, 0, 0, 1, 1, 1, 1];
    const nodes = Array.from({ length: 10_000 }, (_, at) => ({ name: `n${at}`, parent: at - 1, rest }));
    const source = { name: 'chain', nodes, clips: [], warnings: [] };
    const text = [...treeAsText(exportTree(source, null, 5))];
    expect(text.at(-1)).toMatch(/^ {64}\[depth 9999\] n9999 \(0 children\)/);
    expect(asJson(source, 5)).toMatchObject({ clip: null, nodes: { 9999: { depth: 9999 } } });
  });

  it('refuses a rate that gives too many samples', async () => {
    await expect(exportBone(1e6, ['translation', [0, 9], alongX(0, 1)])).rejects.toThrow(
      /test\.glb.*9,000,001 samples.*1,000,000/,
    );
  });
});

describe('the error', () => {
  it('is the height of a key that the samples miss, and zero once they hit it', async () => {
    const spike = ['translation', [0, 0.25, 0.5, 1], alongX(0, 3, 0, 0)];
    expect((await exportBone(2, spike)).error).toEqual({ translation: { value: 3, time: 0.25 } });
    expect((await exportBone(4, spike)).error.translation.value).toBe(0);
  });

  it('is the whole jump of a STEP key, even when a sample lies on it', async () => {
    const { value, time } = (await exportBone(5, ['scale', [0, 1], [1, 1, 1, 1, 3, 1], 'STEP'])).error.scale;
    expect(rounded([value, time])).toEqual([2, 1]);
  });

  it('names the worst node', async () => {
    const builder = new Builder();
    const turn = (name, angle) => [
      builder.node(name),
      'rotation',
      [0, 0.5, 1],
      [0, angle, 0].flatMap(aboutZ),
    ];
    builder.clip('nod', turn('neck', 0.1), turn('head', 0.7), turn('jaw', 0.2));
    expect(asJson(await builder.source(), 1).error).toEqual({
      rotation: { node: 'head', time: 0.5, value: expect.closeTo(0.7, 6) },
    });
  });
});

describe.each(['LINEAR', 'STEP', 'CUBICSPLINE'])('%s keys', (interpolation) => {
  const numbers = fc.array(
    fc.integer({ min: -99, max: 99 }).map((value) => value / 100),
    { minLength: 48, maxLength: 48 },
  );
  const gaps = fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 4, maxLength: 4 });

  it('give the samples of three.js, and the error that a dense search finds', async () => {
    await fc.assert(
      fc.asyncProperty(numbers, gaps, fc.constantFrom(0.7, 2.5, 5, 29.97), async (values, steps, fps) => {
        const times = steps.map((_, key) => steps.slice(0, key + 1).reduce((sum, step) => sum + step) / 16);
        const count = interpolation === 'CUBICSPLINE' ? 12 : 4;
        const triples = values.slice(0, count * 3).map((value, at) => value + at / 7);
        const turns = Array.from({ length: count }, (_, key) =>
          new Quaternion(...values.slice(key * 4, key * 4 + 3), key + 2).normalize().toArray(),
        );
        const builder = oneBone(
          ['translation', times, triples, interpolation],
          ['rotation', times, turns.flat(), interpolation],
          ['scale', times, triples.toReversed(), interpolation],
        );
        const { samples, error } = asJson(await builder.source(), fps).nodes[0];
        const boneAt = await playWithThree(builder);
        const [place, turn] = [(list) => new Vector3(...list), (list) => new Quaternion(...list)];
        expect([samples[0].time, samples.at(-1).time]).toEqual([times[0], times[3]]);
        for (const [at, { time, translation, rotation, scale }] of samples.entries()) {
          if (at < samples.length - 1) expect(time).toBeCloseTo(times[0] + at / fps, 9);
          expect(boneAt(time).position.distanceTo(place(translation))).toBeLessThan(1e-5);
          expect(boneAt(time).scale.distanceTo(place(scale))).toBeLessThan(1e-5);
          expect(boneAt(time).quaternion.clone().normalize().angleTo(turn(rotation))).toBeLessThan(1e-4);
        }

        const found = { translation: 0, rotation: 0 };
        const dense = Array.from({ length: 500 }, (_, at) => times[0] + ((times[3] - times[0]) * at) / 500);
        for (const time of [...dense, ...times.slice(1).flatMap((key) => [key - 1e-5, key])]) {
          const next = Math.max(
            samples.findIndex((sample) => sample.time >= time),
            1,
          );
          const [from, to] = [samples[next - 1], samples[next]];
          const ratio = (time - from.time) / (to.time - from.time);
          const { position, quaternion } = boneAt(time);
          const moved = place(from.translation).lerp(place(to.translation), ratio).distanceTo(position);
          const turned = turn(from.rotation)
            .slerp(turn(to.rotation), ratio)
            .angleTo(quaternion.clone().normalize());
          found.translation = Math.max(found.translation, moved);
          found.rotation = Math.max(found.rotation, turned);
        }
        for (const [path, value] of Object.entries(found)) {
          expect(Math.abs(error[path].value - value)).toBeLessThan(value * 0.03 + 1e-4);
        }
      }),
      { seed: 5, numRuns: 15 },
    );
  });
});
