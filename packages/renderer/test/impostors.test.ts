import { Animator, Camera, Light, MeshRenderer, Transform } from '@muster/shared';
import { countPixels, lacksDawn, pixelAt } from '@muster/testing';
import { describe, expect, test } from 'vitest';
import { figure } from './support/blocks.ts';
import { square } from './support/models.ts';
import { createStage, recordInto } from './support/stage.ts';
import { createYard, isShaded, overlap, referenceShadow } from './support/yard.ts';

/** Draws until every atlas is whole. */
async function settle({ renderer, draw, count }) {
  do await draw();
  while (renderer.stats.impostorPosesLeft > 0);
  return count();
}

/** One figure, 40 m away and 60 pixels tall, whose impostor is allowed any error so that it can be looked at. */
async function createCloseUp(options = {}) {
  const stage = await createStage({ impostorsFrom: 1, lodErrorPixels: 1000, size: 96, ...options });
  stage.world.set(stage.camera, Transform, { y: 1, z: 40 });
  stage.world.set(stage.camera, Camera, { fieldOfView: 0.08 });
  await stage.renderer.addAsset(0, figure());
  const entity = stage.place(0, {}, [Animator, { loop: 0 }]);
  expect((await settle(stage)).impostors).toBe(1);
  return { ...stage, entity };
}

function sumOf(pixels, read) {
  let sum = 0;
  for (let y = 0; y < pixels.height; y++) {
    for (let x = 0; x < pixels.width; x++) sum += read(pixelAt(pixels, x, y), x, y);
  }
  return sum;
}

describe.skipIf(await lacksDawn('impostors'))('impostors', () => {
  test('stand in only for what is far, many and not simple, and go with their asset', async () => {
    const created = [];
    const stage = await createStage({ impostorsFrom: 10, spy: recordInto(created) });
    const { renderer, place, count } = stage;
    const atlases = () => created.filter(({ label, live }) => live && label.startsWith('figure impostor'));
    await renderer.addAsset(0, figure('model'));
    await renderer.addAsset(1, square());
    for (let index = 0; index < 20; index++) place(1, { z: -100 });
    for (let index = 0; index < 9; index++) place(0, { y: -1, z: index < 3 ? 0 : -100 });
    expect(await settle(stage)).toMatchObject({ impostors: 0, visibleInstances: 29 });
    expect(atlases()).toEqual([]);

    place(0, { z: -100, scaleX: -1 });
    expect(await settle(stage)).toMatchObject({
      impostors: 7,
      visibleInstances: 30,
      triangles: 27 * 2 + 3 * 48,
    });
    expect(new Set(atlases().map(({ label }) => label))).toEqual(new Set(['figure impostors']));
    // No view was taken from below.
    place(0, { y: 80, z: -100 });
    expect(await count()).toMatchObject({ impostors: 7, visibleInstances: 31 });
    renderer.setDebugView({ lod: 0 });
    expect((await count()).impostors).toBe(0);

    renderer.removeAsset(0);
    expect(atlases()).toEqual([]);
    expect((await count()).visibleInstances).toBe(20);
  });

  test.for([1, 4])(
    "keep the mesh's area and tinted colour at the switch, with %i samples",
    async (sampleCount) => {
      const stage = await createStage({ impostorsFrom: 1, lodErrorPixels: 2, size: 128, sampleCount });
      const { renderer, world, camera, sun, place, draw, count } = stage;
      world.set(camera, Camera, { fieldOfView: 0.2 });
      world.set(camera, Transform, { z: 0 });
      world.set(sun, Transform, { yaw: 0.6, pitch: -0.6 });
      world.set(sun, Light, { ambientIntensity: 0.4 });
      await renderer.addAsset(0, figure());
      // Several, so that each lies differently on the pixels.
      const crowd = Array.from({ length: 9 }, () => place(0, {}, [Animator, { phase: 0.5 }]));
      for (const entity of crowd) world.set(entity, MeshRenderer, { tint: 0xff6020 });
      await settle(stage);

      async function measure(lod) {
        renderer.setDebugView({ lod, colors: 'mask' });
        const mask = await draw();
        renderer.setDebugView({ lod });
        const pixels = await draw();
        const isWhole = (x, y) => pixelAt(mask, x, y)[0] === 255;
        const mean = (channel) =>
          sumOf(pixels, (color, x, y) => (isWhole(x, y) ? (color[channel] / 255) ** 2.2 : 0)) /
          countPixels(mask, (_, x, y) => isWhole(x, y));
        return {
          area: sumOf(mask, ([red]) => red / 255),
          color: [0, 1, 2].map((at) => 255 * mean(at) ** (1 / 2.2)),
        };
      }
      function arrange(distance, pose) {
        for (const [at, entity] of crowd.entries()) {
          const [x, y] = [at % 3, Math.floor(at / 3)].map(
            (cell) => (cell - 1.2 + at / 71) * distance * 0.055,
          );
          world.set(entity, Transform, {
            scaleX: 1,
            scaleY: 1,
            scaleZ: 1,
            pitch: 0,
            ...pose,
            x,
            y,
            z: -distance,
          });
        }
      }
      for (const pose of [
        { yaw: 0 },
        { yaw: 1 },
        { yaw: 3.3, pitch: -0.5 },
        { yaw: 0.2, pitch: 1.3 },
        { yaw: -0.6, scaleX: 0.7, scaleY: 1.3 },
        { yaw: 2.2, scaleX: -1.4, scaleZ: 0.8 },
      ]) {
        let distance = 35;
        do arrange((distance *= 1.25), pose);
        while ((await count()).impostors < crowd.length && distance < 400);
        expect(renderer.stats.impostors).toBe(crowd.length);
        const [mesh, card] = [await measure(0), await measure(undefined)];
        const error = Math.max(...mesh.color.map((value, at) => Math.abs(value - card.color[at])));
        expect(Math.abs(card.area / mesh.area - 1), JSON.stringify(pose)).toBeLessThan(0.12);
        expect(error, JSON.stringify(pose)).toBeLessThan(13);
      }
    },
  );

  test('animate, fade between clips, and are picked by their meshes', async () => {
    const { renderer, world, entity, draw } = await createCloseUp();
    renderer.setDebugView({ colors: 'mask' });
    /** How well a hand is covered: held level on the left, hanging, and held level on the right. */
    async function hands(time) {
      const pixels = await draw(time);
      const places = [
        [-1.2, 1.4],
        [0.53, 0.55],
        [1.2, 1.4],
      ];
      const cover = (x, y) =>
        [0, 1].reduce(
          (sum, step) => sum + pixelAt(pixels, 48 + x * 30, 48 - (y - 1) * 30 + step)[0] / 510,
          0,
        );
      return places.map(([x, y]) => cover(x, y));
    }
    expect(await hands(0)).toEqual([0, 1, 0]);
    expect(await hands(0.5)).toEqual([0, 0, 0]);
    expect(await hands(1)).toEqual([0, 0, 1]);
    world.set(entity, Animator, { clip: 1, fromPhase: 1, fromLoop: 0, fadeStart: 2, fadeDuration: 1 });
    expect(await hands(2)).toEqual([0, 0, 1]);
    expect(await hands(2.5)).toEqual([expect.closeTo(0.5, 0), 0, expect.closeTo(0.5, 0)]);
    expect(await hands(3)).toEqual([1, 0, 0]);
    expect((await renderer.pick(12 / 96, 36 / 96))?.entity).toBe(entity);
    expect(await renderer.pick(12 / 96, 60 / 96)).toBeNull();
  });

  test('cast the shadow of their pose', async () => {
    const stage = await createYard({ impostorsFrom: 1, shadows: { cascades: 2, size: 256, soft: false } });
    const { renderer, world, place, draw } = stage;
    const model = figure();
    await renderer.addAsset(0, model);
    const large = { x: -12, y: 10, yaw: Math.PI / 2, scaleX: 2, scaleY: 2, scaleZ: 2 };
    const entity = place(0, large, [Animator, { loop: 0 }]);
    // A batch casts with the level that suits its mean scale, which these bring down.
    for (let index = 0; index < 20; index++) place(0, { y: -900, scaleX: 0.01, scaleY: 0.01, scaleZ: 0.01 });
    const { shadowTriangles } = await settle(stage);
    expect(shadowTriangles).toBeGreaterThan(0);
    expect(shadowTriangles).toBeLessThanOrEqual(4);
    const outstretched = [];
    for (const time of [0, 1]) {
      const pixels = await draw(time);
      expect(overlap(pixels, referenceShadow(world, entity, model, time), 8)).toBeGreaterThan(0.75);
      outstretched.push(countPixels(pixels, (color, _, y) => isShaded(color) && y < 32) > 50);
    }
    expect(outstretched).toEqual([false, true]);
  });
});
