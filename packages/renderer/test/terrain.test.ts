import {
  Camera,
  createFlatTerrain,
  createHills,
  createTerrain,
  daylightAt,
  Elevation,
  groundHeightAt,
  heightAboveGround,
  Motion,
  Random,
  rowOf,
  setTimeOfDay,
  Transform,
} from '@muster/shared';
import { countPixels, lacksDawn, pixelAt, readTexels } from '@muster/testing';
import { describe, expect, test } from 'vitest';
import { square } from './support/models.ts';
import { createProbe } from './support/probe.ts';
import { createStage, intercept, isRed, MIDDLE, SIZE } from './support/stage.ts';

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

/** Looks straight down on about a square metre, in white light, and gives its mean colour. */
async function createSurvey() {
  const { renderer, world, camera, sun, draw } = await createStage({ size: 16 });
  world.set(sun, Transform, { pitch: -Math.PI / 2 });
  world.set(camera, Camera, { fieldOfView: 0.01 });
  async function colorAt(x, z) {
    world.set(camera, Transform, { x, y: 100, z, pitch: -Math.PI / 2 });
    const { data } = await draw();
    return [0, 1, 2].map(
      (channel) => data.filter((_, at) => at % 4 === channel).reduce((sum, value) => sum + value) / 256,
    );
  }
  return { renderer, colorAt };
}

function surfaceOf([red, green, blue]) {
  if (isGrass([red, green, blue])) return 'grass';
  if (blue > red * 0.74) return 'stone';
  if (blue < red * 0.52) return 'crop';
  return red > 128 ? 'dirt' : 'field';
}

describe.skipIf(await lacksDawn('terrain'))('terrain', () => {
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
    renderer.setTerrain(terrain, { drawn: null });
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
    renderer.setTerrain(plateau, { drawn: null });
    expect((await count()).visibleInstances).toBe(0);
    world.set(camera, Transform, { y: 101 });
    const unseen = await draw();
    expect(countPixels(unseen, isRed)).toBe(64);
    expect(countPixels(unseen, isGrass)).toBe(0);

    renderer.setTerrain(plateau);
    expect(countPixels(await draw(), isRed), 'its lower half is under the grass').toBe(32);
  });

  test('has each surface where its path is, and grass beside it and far beyond', async () => {
    const { renderer, colorAt } = await createSurvey();
    const terrain = createFlatTerrain(100);
    renderer.setTerrain(terrain, {
      paths: [
        { surface: 'cobbles', points: [[10, -20]], width: 8 },
        {
          surface: 'dirt',
          points: [
            [-40, -20],
            [30, -20],
            [30, 300],
          ],
          width: 4,
        },
        {
          surface: 'crop',
          points: [
            [-30, 0],
            [-10, 0],
            [-10, 40],
          ],
        },
        {
          surface: 'field',
          points: [
            [0, 0],
            [20, 0],
            [0, 40],
          ],
        },
        { surface: 'shade', points: [[-40, 30]], width: 10 },
      ],
    });
    const expected = {
      dirt: [
        [-20, -21],
        [-20, -19],
        [31, 280],
      ],
      stone: [
        [10, -20],
        [10, -17],
      ],
      crop: [[-15, 10]],
      field: [[5, 10]],
      grass: [
        [-20, -23.2],
        [-20, -16.8],
        [-44, -20],
        [-25, 30],
        [15, 30],
        [30, 420],
      ],
    };
    for (const [surface, places] of Object.entries(expected)) {
      for (const place of places) expect(surfaceOf(await colorAt(...place)), String(place)).toBe(surface);
    }
    const shaded = await colorAt(-40, 30);
    renderer.setTerrain(terrain);
    expect(shaded[1]).toBeLessThan((await colorAt(-40, 30))[1] * 0.8);
  });

  test('is rock where it is steep, whichever way it faces', async () => {
    const { renderer, colorAt } = await createSurvey();
    renderer.setTerrain(createTerrain(100, 2, (x, z) => Math.max(30 - Math.hypot(x, z) * 1.2, x * -0.25)));
    const surfaces = [];
    for (const place of [
      [12, 0],
      [-9, 4],
      [0, 12],
      [0, -12],
      [45, 0],
      [-40, 10],
    ])
      surfaces.push(surfaceOf(await colorAt(...place)));
    expect(surfaces).toEqual(['stone', 'stone', 'stone', 'stone', 'grass', 'grass']);
  });

  test('has the sun or the moon in the sky where its light comes from', async () => {
    const { world, camera, sun, draw } = await createStage();
    world.set(camera, Camera, { fieldOfView: 0.3 });
    for (const hours of [8, 12, 16.5, 22]) {
      const { yaw, pitch } = daylightAt(hours);
      setTimeOfDay(world, sun, hours);
      // A camera and a light both point along their -Z.
      world.set(camera, Transform, { yaw: yaw - Math.PI, pitch: -pitch });
      const pixels = await draw();
      const brightnessAt = (x, y) =>
        pixelAt(pixels, x, y)
          .slice(0, 3)
          .reduce((sum, channel) => sum + channel);
      for (const [x, y] of [
        [-12, 0],
        [12, 0],
        [0, -12],
        [0, 12],
      ]) {
        expect(brightnessAt(MIDDLE, MIDDLE), `at ${hours}`).toBeGreaterThan(
          brightnessAt(MIDDLE + x, MIDDLE + y) + 15,
        );
      }
    }
  });

  test.for([6, 12, 18.3, 0])('meets the sky with no seam at %f hours', async (hours) => {
    const { renderer, world, camera, sun, draw } = await createStage();
    setTimeOfDay(world, sun, hours);
    world.set(camera, Camera, { fieldOfView: 0.15, far: 300 });
    world.set(camera, Transform, { y: 2, yaw: 1.2 });
    const sky = await draw();
    renderer.setTerrain(createFlatTerrain(2000));
    const land = await draw();
    const stepAt = (y) =>
      Math.max(
        ...[0, 1, 2].map((channel) => Math.abs(pixelAt(land, 9, y)[channel] - pixelAt(sky, 9, y)[channel])),
      );
    // The far distance is 2.8 pixels under the horizon.
    expect(Math.max(...[0, 1, 2].map((below) => stepAt(MIDDLE + below)))).toBeLessThanOrEqual(2);
    expect(stepAt(SIZE - 1)).toBeGreaterThan(20);
  });

  test('refuses heights that make no terrain', async () => {
    const { renderer } = await createStage();
    expect(() => renderer.setTerrain({ ...createFlatTerrain(9), samples: 3 })).toThrow('3 samples');
    expect(() => renderer.setTerrain(null, { paths: [{ surface: 'dirt', points: [] }] })).toThrow('Path 0');
    expect(() =>
      renderer.setTerrain({ ...createFlatTerrain(9), heights: new Float32Array(4).fill(NaN) }),
    ).toThrow('finite');
  });
});
