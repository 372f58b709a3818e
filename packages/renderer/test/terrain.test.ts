import {
  createFlatTerrain,
  createHills,
  createTerrain,
  Elevation,
  groundHeightAt,
  heightAboveGround,
  Motion,
  Random,
  rowOf,
  Transform,
} from '@muster/shared';
import { countPixels, lacksDawn, readTexels } from '@muster/testing';
import { describe, expect, test } from 'vitest';
import { square } from './support/models.ts';
import { createProbe } from './support/probe.ts';
import { createStage, intercept, isRed, SLOW } from './support/stage.ts';

const isGrass = ([red, green, blue]) => green > red && green > blue * 1.2;

function jagged(size, spacing, height) {
  const random = new Random(3);
  return createTerrain(size, spacing, () => random.between(-height, height));
}

/** Draws the ground with its position for a colour. */
async function createGroundProbe() {
  function spy(device) {
    intercept(device, 'createShaderModule', (descriptor) => {
      if (descriptor.label !== 'ground') return;
      descriptor.code = descriptor.code.replace(/return shadeMatte\(.*/, 'return vec4f(point.position, -1);');
    });
    intercept(device, 'createRenderPipelineAsync', (descriptor) => {
      delete descriptor.fragment.targets[0].blend;
    });
  }
  const stage = await createStage({ format: 'rgba32float', sampleCount: 1, size: 256, spy });
  async function readPoints(view) {
    stage.world.set(stage.camera, Transform, view);
    stage.renderer.render(stage.target, stage.camera, 0);
    const texels = new Float32Array((await readTexels(stage.device, stage.target, 16)).buffer);
    return Array.from({ length: texels.length / 4 }, (_, pixel) => texels.subarray(pixel * 4, pixel * 4 + 4));
  }
  return { ...stage, readPoints };
}

describe.skipIf(await lacksDawn('terrain'))('terrain', SLOW, () => {
  test('is drawn where it is walked, with no gap up to the horizon, in few triangles', async () => {
    const { renderer, readPoints } = await createGroundProbe();
    const large = createTerrain(1400, 4, createHills({ height: 8 }));
    for (const terrain of [large, jagged(90, 3.7, 1), jagged(100, 100, 3)]) {
      renderer.setTerrain(terrain);
      for (const view of [
        { x: 5, y: 12, z: -9, yaw: 0.4, pitch: -0.5 },
        { x: terrain.size / 2 - 4, y: 25, z: 3, yaw: -2, pitch: -0.5 },
      ]) {
        const points = await readPoints(view);
        const belowHorizon = points.slice(256 * 70);
        expect(belowHorizon.filter((point) => point[3] !== -1)).toHaveLength(0);

        const errors = belowHorizon
          .filter(([x, , z]) => Math.max(Math.abs(x), Math.abs(z)) < terrain.size / 2)
          .map(([x, y, z]) => ({
            metres: Math.abs(y - groundHeightAt(terrain, x, z)),
            range: Math.hypot(x - view.x, y - view.y, z - view.z),
          }));
        expect(errors.length).toBeGreaterThan(1000);
        // A pixel is 1/128 of the range.
        expect(errors.filter(({ metres, range }) => metres > (range < 50 ? 0.002 : range / 128))).toEqual([]);
        expect(renderer.stats.groundTriangles).toBeLessThan(25_000);
      }
    }
  });

  test('carries a walker and its leap, as the CPU has them', async () => {
    const { renderer, world, place, readVertices } = await createProbe();
    const terrain = jagged(8, 1, 1);
    renderer.setTerrain(terrain, null);
    const model = square();
    model.vertices.uvs = Float32Array.of(0, 0, 1, 0, 2, 0, 3, 0);
    await renderer.addAsset(0, model);
    const start = 90_000;
    const walker = place(
      0,
      { x: -2, y: 500, z: -1.3 },
      [Motion, { vx: 1.3, vz: 0.4, since: start }],
      [Elevation, { height: 0.2, climb: 4, gravity: 9.8, since: start + 1 }],
    );
    for (const elapsed of [0, 0.5, 1.1, 1.4, 1.75, 2.2, 3]) {
      const [x, z] = [-2 + 1.3 * elapsed, -1.3 + 0.4 * elapsed];
      const y =
        groundHeightAt(terrain, x, z) +
        heightAboveGround(world.columns(Elevation), rowOf(walker), start + elapsed);
      const { positions } = await readVertices(start + elapsed);
      expect(positions.get(0)).toEqual([x - 0.5, y - 0.5, z].map((value) => expect.closeTo(value, 3)));
    }
  });

  test('culls by the height of the ground, and is not drawn unless asked for', async () => {
    const { renderer, world, camera, place, draw, count } = await createStage();
    await renderer.addAsset(0, square());
    place(0, {}, [Elevation, {}]);
    const plateau = createTerrain(20, 20, () => 100);
    renderer.setTerrain(plateau, null);
    expect((await count()).visibleInstances).toBe(0);
    world.set(camera, Transform, { y: 101 });
    const unseen = await draw();
    expect(countPixels(unseen, isRed)).toBe(64);
    expect(countPixels(unseen, isGrass)).toBe(0);

    renderer.setTerrain(plateau);
    expect(countPixels(await draw(), isRed), 'its lower half is under the grass').toBe(32);
  });

  test('refuses heights that make no terrain', async () => {
    const { renderer } = await createStage();
    expect(() => renderer.setTerrain({ ...createFlatTerrain(9), samples: 3 })).toThrow('3 samples');
    expect(() => renderer.setTerrain(createTerrain(9, 3, () => NaN))).toThrow('finite');
  });
});
