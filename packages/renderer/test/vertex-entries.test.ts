import { Animator, MeshRenderer, ModelRenderer, Motion, Transform } from '@muster/shared';
import { lacksDawn } from '@muster/testing';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { mat4d, vec3d } from 'wgpu-matrix';
import { packMatrices, square } from './support/models.ts';
import { createProbe } from './support/probe.ts';
import { referenceVertices } from './support/reference.ts';

const VERTICES = 24;
const DAY = 86_400;
// SwiftShader's sine is off by up to 2e-4, and a transform takes three.
const TOLERANCE = 2e-3;

const SKEWED = {
  x: 0.3,
  y: -0.2,
  z: -1,
  yaw: 0.7,
  pitch: -0.4,
  roll: 1.1,
  scaleX: 1.5,
  scaleY: 0.6,
  scaleZ: 1.1,
};
const MID_FADE = {
  clip: 1,
  phase: 0.2,
  anchor: 9.9,
  rate: 1.25,
  fromClip: 0,
  fromPhase: 0.6,
  fromAnchor: 3.3,
  fromRate: 0.75,
  fadeStart: 9.9,
  fadeDuration: 0.4,
};

const scatter = (seed) => Math.sin(seed * 12.9898 + seed * seed * 0.37);
const scattered = (seed, size = 1) => [1, 2, 3].map((axis) => scatter(seed * 3 + axis) * size);
const times = (length, make) => Array.from({ length }, (_, index) => make(index));

/** Scattered points. Every bone turns, moves and stretches unevenly, and differently in every frame. */
function cloud(kind, boneCount, frameCounts = [1]) {
  let frames = 0;
  const clips = frameCounts.map((frameCount, clip) => ({
    name: `clip ${clip}`,
    duration: frameCount > 1 ? 0.9 + clip * 0.37 : 0,
    firstFrame: (frames += frameCount) - frameCount,
    frameCount,
    groundSpeed: 0,
  }));
  const matrices = times(frames * boneCount, (seed) => {
    const turned = mat4d.axisRotate(mat4d.translation(scattered(seed, 0.4)), scattered(seed + 0.3), 0.8);
    return mat4d.scale(turned, vec3d.add([1, 1, 1], scattered(seed + 0.6, 0.4)));
  });
  const weightings = [
    [30000, 20000, 10000, 5535],
    [65535, 0, 0, 0],
    [0, 40000, 0, 25535],
  ];
  return square({
    kind,
    vertices: {
      count: VERTICES,
      positions: Float32Array.from(times(VERTICES, (vertex) => scattered(vertex + 50)).flat()),
      normals: Float32Array.from(
        times(VERTICES, (vertex) => [...vec3d.normalize(scattered(vertex + 90))]).flat(),
      ),
      uvs: Float32Array.from(times(VERTICES, (vertex) => [vertex, 0]).flat()),
      colors: new Uint8Array(VERTICES * 4),
      joints: Uint16Array.from(times(VERTICES * 4, (at) => (boneCount - 1 + at * 37) % boneCount)),
      weights: Uint16Array.from(times(VERTICES, (vertex) => weightings[vertex % 3]).flat()),
    },
    indices: Uint32Array.from(times(VERTICES, (vertex) => vertex)),
    lods: [{ error: 0, sections: [{ material: 0, firstIndex: 0, indexCount: VERTICES }] }],
    boneCount,
    matrices: packMatrices(matrices),
    clips: kind === 'animated' ? clips : [],
    bounds: { min: [-3, -3, -3], max: [3, 3, 3] },
  });
}

async function expectReference(probe, entity, model, time, mayHide = 0) {
  const { positions, normals } = await probe.readVertices(time);
  const expected = referenceVertices(probe.world, entity, model, time);
  expect(positions.size).toBeGreaterThanOrEqual(VERTICES - mayHide);
  for (const [vertex, position] of positions) {
    expect(vec3d.distance(position, expected[vertex].position), `position ${vertex}`).toBeLessThan(TOLERANCE);
    expect(vec3d.distance(normals.get(vertex), expected[vertex].normal), `normal ${vertex}`).toBeLessThan(
      TOLERANCE,
    );
  }
}

async function probeWith(model, options) {
  const probe = await createProbe(options);
  await probe.renderer.addAsset(0, model);
  expect([...probe.entries]).toEqual([model.kind]);
  return probe;
}

describe.skipIf(await lacksDawn('the vertex entries'))('against the CPU', () => {
  test('mesh applies the instance transform, mirrored or not', async () => {
    const model = cloud('mesh', 0);
    const probe = await probeWith(model);
    const entity = probe.spawn(SKEWED, [MeshRenderer]);
    await expectReference(probe, entity, model, 0);
    probe.world.set(entity, Transform, { scaleX: -1.5 });
    await expectReference(probe, entity, model, 0);
  });

  test("model applies each part's transform, then the instance's", async () => {
    const model = cloud('model', 5);
    const probe = await probeWith(model);
    await expectReference(probe, probe.spawn(SKEWED, [ModelRenderer]), model, 0);
  });

  describe.for([
    ['the palette', {}],
    ['baked frames', { paletteBytes: 0 }],
  ])('animated, reading %s,', ([, options]) => {
    test('is right in mid-fade', async () => {
      const model = cloud('animated', 7, [5, 9]);
      const probe = await probeWith(model, options);
      await expectReference(probe, probe.spawn(SKEWED, [ModelRenderer], [Animator, MID_FADE]), model, 10.07);
    });

    test('is right with 1,100 bones, whose frames wrap round the bone texture', async () => {
      const model = cloud('animated', 1100, [5, 9]);
      const probe = await probeWith(model, options);
      await expectReference(probe, probe.spawn(SKEWED, [ModelRenderer], [Animator, MID_FADE]), model, 10.07);
    });
  });

  test('animated is right with 20,000 frames', async () => {
    const model = cloud('animated', 1, [19_990, 10]);
    const probe = await probeWith(model);
    await expectReference(probe, probe.spawn(SKEWED, [ModelRenderer], [Animator, { clip: 1 }]), model, 0.5);
  });

  test('a loop that began a week ago, and a move that began just now, are still exact', async () => {
    const model = cloud('animated', 7, [5, 9]);
    const probe = await probeWith(model);
    const now = 7 * DAY + 0.123;
    const entity = probe.spawn(
      SKEWED,
      [ModelRenderer],
      [Animator, { clip: 1, anchor: 1.5, rate: 1.25 }],
      [Motion, { vx: 3, vz: -2, since: now - 0.05, offsetX: 0.2, offsetZ: 0.1, offsetYaw: 0.5 }],
    );
    for (const frame of [0, 1, 2]) await expectReference(probe, entity, model, now + frame / 144, 2);
  });

  test('any state is drawn as the shared functions sample it, before its anchors too', async () => {
    const model = cloud('animated', 7, [5, 9, 1]);
    const probe = await probeWith(model);
    const entity = probe.spawn(SKEWED, [ModelRenderer], [Animator], [Motion]);
    const between = (min, max) =>
      fc.integer({ min: min * 1000, max: max * 1000 }).map((value) => value / 1000);
    const track = fc.tuple(fc.nat(2), between(0, 1), between(-3, 0.1), between(-2, 2), fc.nat(1));
    const fade = fc.tuple(between(-0.5, 0.1), fc.constantFrom(0, 0.2, 0.5));
    const motion = fc.record({
      vx: between(-2, 2),
      vz: between(-2, 2),
      since: between(-0.3, 0.1),
      offsetX: between(-0.3, 0.3),
      offsetZ: between(-0.3, 0.3),
      offsetYaw: between(-3, 3),
    });
    const now = fc.constantFrom(0.0204, 100.0004, 30 * DAY + 0.9996);
    const property = fc.asyncProperty(
      track,
      track,
      fade,
      motion,
      now,
      async (to, from, fading, moving, time) => {
        const base = time - 0.0003;
        const [clip, phase, anchor, rate, loop] = to;
        const [fromClip, fromPhase, fromAnchor, fromRate, fromLoop] = from;
        probe.world.set(entity, Animator, { clip, phase, anchor: base + anchor, rate, loop });
        probe.world.set(entity, Animator, {
          fromClip,
          fromPhase,
          fromAnchor: base + fromAnchor,
          fromRate,
          fromLoop,
        });
        probe.world.set(entity, Animator, { fadeStart: base + fading[0], fadeDuration: fading[1] });
        probe.world.set(entity, Motion, { ...moving, since: base + moving.since });
        await expectReference(probe, entity, model, time, 3);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 50 });
  });
});
