import { Animator, Camera, createFlatTerrain, Light, Transform } from '@muster/shared';
import { countChangedPixels, countPixels, lacksDawn, pixelAt } from '@muster/testing';
import { describe, expect, test } from 'vitest';
import { CASCADE_COLORS } from '../src/index.ts';
import { blocks, figure } from './support/blocks.ts';
import { paintedSquare, square } from './support/models.ts';
import { createYard, FLAT, isShaded, overlap, referenceShadow, shadedAt } from './support/yard.ts';

/** Behind the camera. Its shadow is at the origin. */
const ALOFT = { x: -10, y: 10 };
/** Side on to the sun, and behind the camera. */
const FIGURE = { x: -12, y: 10, yaw: Math.PI / 2, scaleX: 2, scaleY: 2, scaleZ: 2 };
const ROOF = { ...FLAT, ...ALOFT, scaleX: 3, scaleY: 3 };

describe.skipIf(await lacksDawn('shadows'))('a shadow', () => {
  test.for(['mesh', 'model', 'animated'])(
    'of a %s out of view has its shape, and falls on another',
    async (kind) => {
      const { renderer, world, place, draw, count, floor } = await createYard();
      const model = figure(kind);
      await renderer.addAsset(0, model);
      const caster = place(0, FIGURE, [Animator]);
      const expected = referenceShadow(world, caster, model, 0);
      expect(overlap(await draw(), expected)).toBeGreaterThan(0.85);
      expect((await count()).visibleInstances).toBe(1);

      world.despawn(floor);
      await renderer.addAsset(1, blocks([{ min: [-5, -1, -5], max: [5, 0, 5] }], { kind }));
      place(1, {}, [Animator]);
      expect(overlap(await draw(), expected)).toBeGreaterThan(0.85);
    },
  );

  test.for([undefined, 0])('follows the pose and the fade, with paletteBytes %s', async (paletteBytes) => {
    const { renderer, world, place, draw } = await createYard({ paletteBytes });
    const model = figure();
    await renderer.addAsset(0, model);
    const caster = place(0, FIGURE, [Animator, { loop: 0 }]);
    // Where the hand's shadow is: hanging, halfway up, raised, and on the other side.
    const hands = [
      [-0.9, -1.1],
      [-0.3, -2.1],
      [0.8, -2.7],
      [0.8, 2.7],
    ];
    for (const [pose, time] of [0, 0.5, 1, 3].entries()) {
      if (time === 3)
        world.set(caster, Animator, { clip: 1, fromPhase: 1, fromLoop: 0, fadeStart: 2, fadeDuration: 1 });
      const pixels = await draw(time);
      expect(hands.map(([x, z]) => shadedAt(pixels, x, z))).toEqual(hands.map((_, at) => at === pose));
      expect(overlap(pixels, referenceShadow(world, caster, model, time))).toBeGreaterThan(0.85);
    }
    expect(overlap(await draw(2.2), referenceShadow(world, caster, model, 2.2))).toBeGreaterThan(0.85);
  });

  test('falls on the terrain, from any height, and takes only the sun away', async () => {
    const { renderer, world, sun, floor, place, draw } = await createYard();
    world.despawn(floor);
    world.set(sun, Light, { ambientIntensity: 0.3 });
    renderer.setTerrain(createFlatTerrain(100));
    await renderer.addAsset(0, square());
    const lit = await draw();
    const roof = place(0, ROOF);
    const shaded = await draw();
    expect(countChangedPixels(lit, shaded) / 48 ** 2).toBeCloseTo(1, 1);
    world.set(roof, Transform, { x: -500, y: 500 });
    expect(countChangedPixels(shaded, await draw())).toBeLessThan(48);
    world.set(sun, Light, { intensity: 0 });
    expect(pixelAt(await draw(), 64, 64)).toEqual(pixelAt(shaded, 64, 64));
  });

  test('is cast by either side of a face, but not by cut-out texels or an asset that asks not to', async () => {
    const { renderer, world, place, draw, count } = await createYard();
    const halvesOf = async () => {
      const pixels = await draw();
      return [-0.75, 0.75].map((x) => shadedAt(pixels, x, 0));
    };
    const half = (alphaCutoff) => paintedSquare(2, (x) => [200, 0, 0, x * 255], { alphaCutoff });
    const roof = place(0, ROOF);
    await renderer.addAsset(0, half(0));
    expect(await halvesOf()).toEqual([true, true]);
    await renderer.addAsset(0, half(0.5));
    expect(await halvesOf()).toEqual([false, true]);
    world.set(roof, Transform, { pitch: Math.PI / 2 });
    expect(await halvesOf()).toEqual([false, true]);
    await renderer.addAsset(0, half(0), { castsShadow: false });
    expect(await halvesOf()).toEqual([false, false]);
    expect((await count()).shadowTriangles).toBe(0);
  });

  test('keeps its edges still on the ground as the camera slides and turns', async () => {
    // Texels of several pixels, so that a grid that crawled would show.
    const { renderer, world, camera, place, draw } = await createYard({
      shadows: { cascades: 2, size: 256, soft: false },
    });
    await renderer.addAsset(0, square());
    place(0, { ...ROOF, yaw: 0.4 });
    const first = await draw();
    expect(countPixels(first, isShaded)).toBeGreaterThan(2000);
    async function changesFrom(view, moved) {
      world.set(camera, Transform, view);
      const pixels = await draw();
      return countPixels(first, (color, x, y) => {
        const isMiddle = Math.max(Math.abs(x - 64), Math.abs(y - 64)) < 44;
        return isMiddle && Math.abs(color[0] - pixelAt(pixels, ...moved(x, y))[0]) > 12;
      });
    }
    for (const step of [1, 2, 7, 18]) {
      expect(await changesFrom({ x: step / 16, z: -step / 16 }, (x, y) => [x - step, y + step])).toBe(0);
    }
    expect(await changesFrom({ x: 0, z: 0, yaw: Math.PI / 2 }, (x, y) => [127 - y, x])).toBe(0);
    expect(await changesFrom({ yaw: Math.PI }, (x, y) => [127 - x, 127 - y])).toBe(0);
  });

  test.for([1, 4])('falls in each of %i cascades and where they meet, and not beyond', async (cascades) => {
    const { renderer, world, camera, floor, sun, place, draw } = await createYard({
      size: 64,
      shadows: { cascades, size: 256, soft: true },
    });
    // A wall that faces the camera, and a caster beside the view.
    world.set(camera, Transform, { y: 0, pitch: 0 });
    world.set(camera, Camera, { fieldOfView: 0.8 });
    world.set(sun, Transform, { yaw: Math.PI / 4, pitch: 0 });
    await renderer.addAsset(0, square());
    const caster = place(0);
    await draw();
    const ends = [...renderer.stats.cascadeEnds];
    expect(ends).toHaveLength(cascades);
    async function drawWallAt(depth) {
      world.set(floor, Transform, { pitch: 0, z: -depth });
      world.set(caster, Transform, { x: depth, z: 0, scaleX: depth / 3, scaleY: depth / 3 });
      const pixels = await draw();
      return { middle: pixelAt(pixels, 32, 32), corner: pixelAt(pixels, 2, 2) };
    }
    const seams = ends.slice(0, -1).flatMap((end) => [end * 0.95, end * 1.01]);
    for (const depth of [...ends.map((end) => end * 0.8), ...seams]) {
      const { middle, corner } = await drawWallAt(depth);
      expect(corner[0] - middle[0], `at ${depth} m`).toBeGreaterThan(70);
    }
    const beyond = await drawWallAt(ends.at(-1) * 1.05);
    expect(Math.abs(beyond.corner[0] - beyond.middle[0])).toBeLessThan(20);

    renderer.setDebugView({ colors: 'cascades' });
    const order = (color) => [0, 1, 2].toSorted((a, b) => color[a] - color[b]);
    for (const [cascade, end] of ends.entries()) {
      const expected = [16, 8, 0].map((shift) => (CASCADE_COLORS[cascade] >> shift) & 255);
      expect(order((await drawWallAt(end * 0.8)).corner)).toEqual(order(expected));
    }
  });

  test.for([false, true])('leaves no acne on a lit caster at any slant, with soft %s', async (soft) => {
    const { renderer, world, sun, floor, place, draw } = await createYard({
      shadows: { cascades: 2, size: 256, soft },
    });
    world.despawn(floor);
    place(0, { yaw: 0.3 });
    const slab = blocks([{ min: [-9, -1, -9], max: [9, 0, 9] }]);
    for (const pitch of [-Math.PI / 2, -0.9, -0.4, -0.1]) {
      world.set(sun, Transform, { yaw: 1, pitch });
      await renderer.addAsset(0, slab, { castsShadow: false });
      const clean = await draw();
      expect(pixelAt(clean, 64, 64)[0]).toBeGreaterThan(50);
      await renderer.addAsset(0, slab);
      expect(countChangedPixels(clean, await draw(), 1), `at a pitch of ${pitch}`).toBe(0);
    }
  });
});
