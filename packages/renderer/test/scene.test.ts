import {
  Animator,
  Camera,
  CHANGE,
  rowOf,
  MeshRenderer,
  ModelRenderer,
  Motion,
  Transform,
} from '@muster/shared';
import { countChangedPixels, countPixels, lacksDawn, pixelAt } from '@muster/testing';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { mat4d } from 'wgpu-matrix';
import { Instance } from '../src/shaders/layouts.ts';
import { countDrawCalls } from './support/draw-calls.ts';
import { level, material, packMatrices, slidingSquare, square } from './support/models.ts';
import { createStage, intercept, isRed, MIDDLE } from './support/stage.ts';

const skipped = await lacksDawn('scenes');
const PRIMARIES = [0, 1, 2].map((lit) =>
  material({ emissive: [0, 1, 2].map((at) => (at === lit ? 0.5 : 0)) }),
);
const redAt = (pixels, x, y) => isRed(pixelAt(pixels, MIDDLE + x * 8, MIDDLE - y * 8));

describe.skipIf(skipped)('culling', () => {
  test('drops what is outside each side of the view, and keeps what pokes in', async () => {
    const { renderer, world, camera, place, count, draw } = await createStage();
    world.set(camera, Camera, { far: 100 });
    await renderer.addAsset(0, square());
    for (const outside of [{ x: 6 }, { x: -6 }, { y: 6 }, { y: -6 }, { z: 6 }, { z: -99 }]) place(0, outside);
    expect(await count()).toMatchObject({ visibleInstances: 0, triangles: 0 });
    for (const edge of [{ x: 4.25 }, { x: -4.25 }, { y: 4.25 }, { y: -8.75, scaleY: 10 }]) place(0, edge);
    expect(await count()).toMatchObject({ visibleInstances: 4, triangles: 8 });
    expect(countPixels(await draw(), isRed)).toBe(4 * 2 * 8);
  });

  test('follows the camera, the extrapolated place and the bounds of the animation', async () => {
    const { renderer, world, camera, place, count, draw } = await createStage();
    await renderer.addAsset(0, slidingSquare());
    place(0, { x: -15.5 }, [Motion, { vx: 1 }], [Animator, { loop: 0 }]);
    expect((await count(0)).visibleInstances).toBe(0);
    expect(redAt(await draw(10), -3.5, 0)).toBe(true);
    world.set(camera, Transform, { yaw: 1.3 });
    expect((await count(0)).visibleInstances).toBe(1);
  });
});

describe.skipIf(skipped)('levels of detail', () => {
  const model = square({ materials: PRIMARIES, lods: [level(0, 0), level(0.1, 1), level(0.4, 2)] });

  // The focal length is 32 pixels, so at scale 1 the levels begin 3.2 m and 12.8 m from the bounds.
  test.for([
    { distance: 3.5, expected: 0 },
    { distance: 4.5, expected: 1 },
    { distance: 13, expected: 1 },
    { distance: 14, expected: 2 },
    { distance: 14, scale: 2, expected: 1 },
    { distance: 14, size: 128, expected: 1 },
    { distance: 4.5, lodErrorPixels: 4, expected: 2 },
    { distance: 14, lodErrorPixels: 0, expected: 0 },
  ])('%j', async ({ distance, expected, scale = 1, ...options }) => {
    const { renderer, place, draw } = await createStage(options);
    await renderer.addAsset(0, model);
    place(0, { z: 4 - distance, scaleX: scale, scaleY: scale });
    const pixels = await draw();
    const color = pixelAt(pixels, pixels.width / 2, pixels.height / 2).slice(0, 3);
    expect(color.map((value) => value > 100)).toEqual([0, 1, 2].map((channel) => channel === expected));
  });
});

describe.skipIf(skipped)('a changing world', () => {
  test('an entity waits for its asset, and follows a replacement', async () => {
    const { renderer, place, draw } = await createStage();
    place(7);
    expect(redAt(await draw(), 0, 0)).toBe(false);
    await renderer.addAsset(7, square());
    expect(redAt(await draw(), 0, 0)).toBe(true);
    await renderer.addAsset(7, square({ materials: [PRIMARIES[1]] }));
    expect(pixelAt(await draw(), MIDDLE, MIDDLE)).toEqual([0, 188, 0, 255]);
  });

  test('an animated asset with no animator, or no such clip, shows its first frame', async () => {
    const { renderer, place, draw } = await createStage();
    await renderer.addAsset(0, slidingSquare());
    place(0, { y: 2 });
    place(0, { y: -2 }, [Animator, { clip: 9 }]);
    const pixels = await draw(0.5);
    expect([redAt(pixels, 0, 2), redAt(pixels, 0, -2)]).toEqual([true, true]);
  });

  test('only changed rows are uploaded', async () => {
    const { device, renderer, world, place, draw } = await createStage();
    await renderer.addAsset(0, square());
    const entities = Array.from({ length: 1000 }, () => place(0, { x: 50 }));
    await draw();
    let bytes = 0;
    intercept(device.queue, 'writeBuffer', (buffer, _, data, _offset, size) => {
      if (!/^(frame|commands)/.test(buffer.label)) bytes += size * data.BYTES_PER_ELEMENT;
    });
    await draw(1);
    expect(bytes).toBe(0);
    world.set(entities[3], Transform, { x: -2 });
    world.set(entities[990], Transform, { x: 2 });
    expect(countPixels(await draw(2), isRed)).toBe(2 * 64);
    expect(bytes).toBe(2 * Instance.bytes);
  });

  test('a change to a part of a row draws as a change to all of it, even when the log overflows', async () => {
    const { renderer, world, place, draw } = await createStage();
    await renderer.addAsset(0, slidingSquare());
    const entity = place(0, { y: 1, roll: 0.4, scaleY: 2 }, [Motion], [Animator]);
    const [row, noise] = [rowOf(entity), rowOf(place(0, { x: 99 }))];
    const parts = {
      placement: { x: Transform, z: Transform, yaw: Transform, vx: Motion, since: Motion, offsetX: Motion },
      animation: {
        phase: Animator,
        anchor: Animator,
        fromPhase: Animator,
        fadeDuration: Animator,
        fadeStart: Animator,
      },
    };
    const edit = fc.tuple(
      fc.constantFrom('placement', 'animation'),
      fc.array(fc.nat(9), { minLength: 6, maxLength: 6 }),
    );
    const property = fc.asyncProperty(
      fc.array(edit, { minLength: 1 }),
      fc.boolean(),
      async (edits, overflows) => {
        for (const [part, tenths] of edits) {
          for (const [index, [field, component]] of Object.entries(parts[part]).entries()) {
            world.columns(component)[field][row] = tenths[index] / 10;
          }
          world.touch(row, CHANGE[part]);
        }
        for (let count = overflows ? 20_000 : 0; count > 0; count--) world.touch(noise);
        const partly = await draw(0.5);
        world.touch(row);
        expect(countPixels(partly, isRed)).toBeGreaterThan(20);
        expect(countChangedPixels(partly, await draw(0.5))).toBe(0);
      },
    );
    await draw();
    await fc.assert(property, { seed: 2, numRuns: 20 });
  });

  test('the picture follows any run of spawns, despawns and changes of asset', async () => {
    const { renderer, world, place, draw } = await createStage();
    await renderer.addAsset(0, square());
    await renderer.addAsset(1, slidingSquare());
    const cells = new Map();
    const centre = (cell) => ({ x: (cell % 4) * 2 - 3, y: Math.floor(cell / 4) * 2 - 3 });
    const step = fc.tuple(fc.nat(15), fc.constantFrom(0, 1, 2, 'despawn', 'hide'));
    const property = fc.asyncProperty(fc.array(step), async (steps) => {
      for (const [cell, action] of steps) {
        const entity = cells.get(cell)?.entity ?? place(0, centre(cell));
        if (action === 'despawn') world.despawn(entity);
        else if (action === 'hide') world.remove(entity, MeshRenderer);
        else world.add(entity, MeshRenderer, { asset: action });
        cells.set(cell, action === 'despawn' ? undefined : { entity, shown: action === 0 || action === 1 });
      }
      const pixels = await draw();
      for (let cell = 0; cell < 16; cell++) {
        expect(redAt(pixels, centre(cell).x, centre(cell).y)).toBe(cells.get(cell)?.shown ?? false);
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test('grows from one instance to 70,000 between two frames', async () => {
    const { renderer, place, count, draw } = await createStage();
    await renderer.addAsset(0, slidingSquare());
    place(0, { x: -2 }, [Animator]);
    expect((await count()).visibleInstances).toBe(1);
    for (let index = 0; index < 70_000; index++) place(0, { z: index % 100 ? 50 : -900 }, [Animator]);
    place(0, { x: 2 }, [Animator]);
    expect((await count()).visibleInstances).toBe(702);
    const pixels = await draw(0.5);
    expect([-2, -1, 2, 3].map((x) => redAt(pixels, x, 0))).toEqual([false, true, false, true]);
  });

  test('the target may change size', async () => {
    const { renderer, place, draw, createTarget } = await createStage();
    await renderer.addAsset(0, square());
    place(0);
    expect(countPixels(await draw(), isRed)).toBe(8 * 8);
    expect(countPixels(await draw(0, createTarget(200, 128)), isRed)).toBe(16 * 16);
    expect(countPixels(await draw(0, createTarget(200, 32)), isRed)).toBe(4 * 4);
  });
});

describe.skipIf(skipped)('a crowd', () => {
  test('looks the same whether the palette holds all of it, some or none', async () => {
    const pictures = [];
    for (const paletteBytes of [undefined, 20 * 48, 0]) {
      const { renderer, place, draw } = await createStage({ paletteBytes, size: 128 });
      await renderer.addAsset(0, slidingSquare());
      await renderer.addAsset(
        1,
        slidingSquare({ matrices: packMatrices([1, 0].map((x) => mat4d.translation([x, 0, 0]))) }),
      );
      for (let index = 0; index < 60; index++) {
        const transform = {
          x: (index % 2) * 4 - 3,
          y: index / 8 - 3.7,
          z: index % 5 ? 0 : -20,
          scaleY: 0.12,
        };
        place(index % 3 ? 0 : 1, transform, [Animator, { phase: index / 64 }]);
      }
      pictures.push(await draw(0.25));
    }
    expect(countPixels(pictures[0], isRed)).toBeGreaterThan(500);
    expect(countChangedPixels(pictures[0], pictures[1])).toBe(0);
    expect(countChangedPixels(pictures[0], pictures[2])).toBe(0);
  });

  test('takes the same draw calls at 500 as at 5,000: at most 40, and a few for each cascade', async () => {
    const shadows = { cascades: 2, size: 64, soft: false };
    const { device, renderer, place, spawn, count } = await createStage({ shadows });
    const issued = countDrawCalls(device);
    const levels = (length, ...materials) => Array.from({ length }, (_, at) => level(at / 4, ...materials));
    const part = { kind: 'model', boneCount: 1, matrices: packMatrices([mat4d.identity()]) };
    await renderer.addAsset(
      0,
      slidingSquare({ materials: PRIMARIES, lods: levels(5, 0, 1, 2), footprint: 0.4 }),
    );
    await renderer.addAsset(1, square({ ...part, materials: PRIMARIES, lods: levels(4, 0, 1, 2) }));
    await renderer.addAsset(2, square({ lods: levels(4, 0) }));
    await renderer.addAsset(3, square({ lods: levels(4, 0) }), { castsShadow: false });
    place(3);
    for (let index = 0; index < 200; index++) place(1 + (index % 2), { z: -index });
    const addCharacters = (added) => {
      for (let index = 0; index < added; index++) spawn({ z: -index / 10 }, [ModelRenderer], [Animator]);
    };
    const props = 2 + 100 * 6 + 100 * 2;
    const passes = { main: 36, 'shadow cascade 0': 7, 'shadow cascade 1': 7 };

    addCharacters(500);
    expect(await count()).toMatchObject({ drawCalls: 50, visibleInstances: 701, triangles: props + 500 * 6 });
    expect(issued).toEqual(passes);
    addCharacters(4500);
    expect(await count()).toMatchObject({
      drawCalls: 50,
      visibleInstances: 5201,
      triangles: props + 5000 * 6,
    });
    expect(issued).toEqual(passes);
  });
});
