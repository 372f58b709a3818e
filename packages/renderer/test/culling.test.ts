import {
  Animator,
  Camera,
  createHills,
  createTerrain,
  Elevation,
  groundHeightAt,
  Random,
  Transform,
} from '@muster/shared';
import { countChangedPixels, lacksDawn } from '@muster/testing';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { figure } from './support/blocks.ts';
import { createStage } from './support/stage.ts';

const KINDS = ['mesh', 'model', 'animated'];
const COUNT = 120;

const between = (min, max) => fc.nat(1000).map((share) => min + ((max - min) * share) / 1000);

describe.skipIf(await lacksDawn('culling'))('culling', () => {
  test('never changes the picture or its shadows, from any view of hills in any sun', async () => {
    const shadows = { cascades: 3, size: 256, soft: true };
    const stage = await createStage({ sampleCount: 1, shadows });
    const { renderer, world, camera, sun, place, draw, count } = stage;
    const terrain = createTerrain(120, 2, createHills({ height: 8, breadth: 30 }));
    renderer.setTerrain(terrain);
    for (const [index, kind] of KINDS.entries()) await renderer.addAsset(index, figure(kind));
    const random = new Random(5);
    for (let index = 0; index < COUNT; index++) {
      const [x, z] = [random.between(-40, 40), random.between(-40, 40)];
      // Smaller ones are rightly left out of coarse shadow maps.
      const [scaleX, scaleY, scaleZ] = [index % 7 ? 2 : -2, random.between(2, 6), random.between(1, 3)];
      place(
        index % 3,
        { x, z, yaw: index, roll: index % 4 ? 0 : 1, scaleX, scaleY, scaleZ },
        [Elevation, { height: index % 5 ? 0 : 12 }],
        [Animator, { clip: index % 2, phase: index / COUNT }],
      );
    }

    const target = stage.createTarget(64, 40);
    const yaw = between(-Math.PI, Math.PI);
    const view = fc.record({
      x: between(-40, 40),
      y: between(0.5, 25),
      z: between(-40, 40),
      yaw,
      pitch: between(-1.5, 0.1),
    });
    const light = fc.record({ yaw, pitch: between(-1.5, -0.05) });
    const property = fc.asyncProperty(view, light, between(0.3, 1.5), async (eye, toSun, fieldOfView) => {
      world.set(camera, Transform, { ...eye, y: eye.y + groundHeightAt(terrain, eye.x, eye.z) });
      world.set(camera, Camera, { fieldOfView });
      world.set(sun, Transform, toSun);
      renderer.setDebugView({ culling: 'off' });
      const whole = await draw(0.3, target);
      renderer.setDebugView({});
      expect(countChangedPixels(whole, await draw(0.3, target), 2)).toBe(0);
    });
    await fc.assert(property, { seed: 1, numRuns: 30, endOnFailure: true });

    world.set(camera, Transform, { x: 0, y: 12, z: 0, yaw: 0, pitch: -0.5 });
    world.set(camera, Camera, { fieldOfView: 0.8 });
    world.set(sun, Transform, { yaw: 1, pitch: -0.8 });
    const culled = await count();
    renderer.setDebugView({ culling: 'off' });
    const whole = await count();
    expect(whole).toMatchObject({ visibleInstances: COUNT, shadowTriangles: whole.triangles * 3 });
    expect(culled.visibleInstances).toBeLessThan(COUNT / 2);
    expect(culled.shadowTriangles).toBeLessThan(whole.shadowTriangles / 3);
  });
});
