import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { EXTMeshGPUInstancing, KHRDracoMeshCompression } from '@gltf-transform/extensions';
import { groundHeightAt, InputError } from '@muster/shared';
import { COURTYARD, hasSampleModels, sampleModel, writeBlockLevel } from '@muster/testing';
import draco from 'draco3dgltf';
import * as fc from 'fast-check';
import { afterAll, describe, expect, it } from 'vitest';
import { bakeModel, findLevel, levelBakeOptions, readModelFile, wrapInHulls } from '../src/index.ts';
import { findCollision } from '../src/level/collision-mesh.ts';
import { box, Builder, io } from './documents.ts';

const folder = await mkdtemp(join(tmpdir(), 'muster-level-'));
afterAll(() => rm(folder, { recursive: true }));

async function levelOfSource(source, options = {}) {
  const { model } = await bakeModel(source, levelBakeOptions(options));
  const { level, warnings } = await findLevel(model, 7, options);
  return { ...level, warnings, model };
}

async function levelOf(blocks, { root, doubleSided, ...options } = {}) {
  const path = await writeBlockLevel(join(folder, 'blocks.gltf'), blocks, { root, doubleSided });
  return levelOfSource(await readModelFile(path), options);
}

function endsOf({ x, z, yaw, halfDepth }) {
  return [-halfDepth, halfDepth].map((along) => [x + Math.sin(yaw) * along, z + Math.cos(yaw) * along]);
}

function distanceToWalls({ walls }, px, pz) {
  const distances = walls.map(({ x, z, yaw, halfDepth }) => {
    const along = (px - x) * Math.sin(yaw) + (pz - z) * Math.cos(yaw);
    const across = (px - x) * Math.cos(yaw) - (pz - z) * Math.sin(yaw);
    return Math.hypot(across, Math.max(0, Math.abs(along) - halfDepth));
  });
  return Math.min(...distances);
}

/** By the number of walls between it and the outside. */
function isOnSurface({ walls }, x, z) {
  const crossed = walls.map(endsOf).filter(([[ax, az], [bx, bz]]) => {
    const line = z + 0.00123;
    return az < line !== bz < line && ax + ((line - az) / (bz - az)) * (bx - ax) > x;
  });
  return crossed.length % 2 === 1;
}

/** Above the model's foot, which the bake puts at zero. */
const heightAt = (level, x, z) => groundHeightAt(level.terrain, x, z) - level.props[0].y;
const slab = (x, z, top = 0.5) => ({ x, y: [0, top], z });

describe('a courtyard', () => {
  it.each([
    ['as it is', {}, 1],
    ['drawn from both sides', { doubleSided: true }, 1],
    ['mirrored', { root: { scale: [-1, 1, 1] } }, -1],
    [
      'in centimetres, far from the origin',
      { root: { scale: [100, 100, 100], translation: [5e7, 9e5, -3e7] }, scale: 0.01 },
      1,
    ],
  ])('%s has its floors, doors and walls where the model does', async (_name, options, side) => {
    const level = await levelOf(COURTYARD, options);
    const { min } = level.model.bounds;
    const place = (x, z) => [min[0] + 20 + x * side, min[2] + 15 + z];
    const floors = {
      'the room': [-16, -11, 0],
      'under the gate': [-5, 0, 0],
      'on the wall': [-5, -8, 3],
      'the sixth step down': [-2.35, -12, 2],
      'the ramp': [4.37, 5.5, 0.79],
      'the bridge': [10, 5.5, 2],
      'the terrace': [16, -10, 2],
    };
    for (const [name, [x, z, height]] of Object.entries(floors)) {
      expect(heightAt(level, ...place(x, z)) - min[1] - 0.5, name).toBeCloseTo(height, 1.7);
    }
    expect(distanceToWalls(level, ...place(-16, -7.15)), 'half the door').toBeCloseTo(0.55, 0.9);
    expect(distanceToWalls(level, ...place(-5, 0)), 'half the gate').toBeCloseTo(1.45, 0.9);
    expect(distanceToWalls(level, ...place(-11, 9)), 'from the solid').toBeCloseTo(0.95, 0.9);
    expect(level.walls.length).toBeLessThan(60);
    expect(level).toMatchObject({
      drawnGround: 'none',
      maxSlope: Math.PI / 2,
      props: [{ asset: 7 }],
      warnings: [],
    });

    const areasIn = ([west, east], [north, south]) =>
      level.spawnAreas.filter((area) => {
        const [x, z] = [(area.x - min[0] - 20) * side, area.z - min[2] - 15];
        return x > west && x < east && z > north && z < south;
      });
    expect(areasIn([-18, -12], [6, 12]), 'the solid').toEqual([]);
    expect(areasIn([8, 12], [-15, 4]), 'the gap').toEqual([]);
    expect(areasIn([-6, -4], [1.5, 15]), 'the walkway beyond the gate').toEqual([]);
    for (const [x, z] of [
      [
        [-20, -12],
        [-15, -7],
      ],
      [
        [12, 20],
        [-15, 15],
      ],
      [
        [-12, -6],
        [-15, 15],
      ],
    ]) {
      const covered = areasIn(x, z).reduce((sum, { radius }) => sum + Math.PI * radius ** 2, 0);
      expect(covered / (x[1] - x[0]) / (z[1] - z[0])).toBeGreaterThan(0.45);
    }
  });
});

it('puts walls at the faces of any blocks, and spawn areas clear of walls and of each other', async () => {
  const metres = (min, max) => fc.integer({ min: min * 37, max: max * 37 }).map((value) => value / 37);
  const block = fc.tuple(metres(-7, 4), metres(-7, 4), metres(1, 3), metres(1, 3));
  await fc.assert(
    fc.asyncProperty(fc.array(block, { maxLength: 5 }), metres(0, 3), async (blocks, yaw) => {
      const solids = blocks.map(([x, z, width, depth]) => slab([x, x + width], [z, z + depth], 4));
      const root = { rotation: [0, Math.sin(yaw / 2), 0, Math.cos(yaw / 2)] };
      const level = await levelOf([slab([-9, 9], [-9, 9]), ...solids], { root });
      /** To the nearest solid or drop, and negative within it. */
      function roomAt(px, pz) {
        const [x, z] = [px * Math.cos(yaw) - pz * Math.sin(yaw), px * Math.sin(yaw) + pz * Math.cos(yaw)];
        const gaps = solids.map((solid) => {
          const outside = [
            Math.max(solid.x[0] - x, x - solid.x[1]),
            Math.max(solid.z[0] - z, z - solid.z[1]),
          ];
          return Math.min(...outside) > 0 ? Math.hypot(...outside) : Math.max(...outside);
        });
        return Math.min(9 - Math.abs(x), 9 - Math.abs(z), ...gaps);
      }
      expect(level.walls.length).toBeLessThan(12 * (solids.length + 1));
      for (const wall of level.walls) expect(Math.abs(roomAt(wall.x, wall.z))).toBeLessThan(0.3);
      for (const area of level.spawnAreas) {
        const { x, z, radius } = area;
        expect(isOnSurface(level, x, z)).toBe(true);
        expect(Math.min(roomAt(x, z), distanceToWalls(level, x, z))).toBeGreaterThan(radius - 0.01);
        expect(heightAt(level, x, z)).toBeCloseTo(0.5);
        const overlapping = level.spawnAreas.filter(
          (other) => Math.hypot(other.x - x, other.z - z) < other.radius + radius - 0.001,
        );
        expect(overlapping).toEqual([area]);
      }
    }),
    { seed: 3, numRuns: 12 },
  );
});

describe('one layer', () => {
  it('is the floor of a closed hall, though its roof is larger', async () => {
    const walls = [
      slab([-8, -7], [-8, 8], 4),
      slab([7, 8], [-8, 8], 4),
      slab([-8, 8], [-8, -7], 4),
      slab([-8, 8], [7, 8], 4),
    ];
    const level = await levelOf([slab([-8, 8], [-8, 8]), ...walls, { x: [-9, 9], y: [4, 4.3], z: [-9, 9] }]);
    expect(heightAt(level, 0, 0)).toBeCloseTo(0.5);
    const { focusZ, yaw, distance } = level.vantage;
    expect(distance).toBeGreaterThan(4);
    expect(focusZ + Math.cos(yaw) * distance, 'the camera starts indoors').toBeLessThan(7);
  });

  it.each([false, true])(
    'goes round a solid that is larger than the way round (two-sided: %s)',
    async (doubleSided) => {
      const level = await levelOf([slab([-10, 10], [-10, 10]), slab([-8, 8], [-8, 8], 6)], { doubleSided });
      expect([isOnSurface(level, 0, 0), isOnSurface(level, 9, 0)]).toEqual([false, true]);
    },
  );

  it('takes a bridge over a ditch only if it is the one way across', async () => {
    const ditch = [
      slab([-12, -3], [-8, 8], 3),
      slab([-3, 3], [-8, 8]),
      slab([3, 12], [-8, 8], 3),
      { x: [-3, 3], y: [2.8, 3], z: [-1.5, 1.5] },
      { x: [-3, 1], y: [0.5, 3], z: [5, 8], isRamp: true },
    ];
    const oneRamp = await levelOf(ditch);
    expect([0, 8].map((x) => heightAt(oneRamp, x, 0))).toEqual([3, 3]);
    expect(oneRamp.spawnAreas.some(({ x }) => x > 3)).toBe(true);
    expect(distanceToWalls(oneRamp, 0, 1.5), 'nobody steps off it').toBeLessThan(0.15);

    const twoRamps = await levelOf([...ditch, { x: [3, -1], y: [0.5, 3], z: [-8, -5], isRamp: true }]);
    expect([0, 8].map((x) => heightAt(twoRamps, x, 0))).toEqual([0.5, 3]);
  });

  it.each([
    ['a slope of 55°', { x: [2, 0], y: [0.5, 3.36], z: [-5, 5], isRamp: true }, 3.36],
    ['a step of 60 cm', slab([0, 2], [-5, 5], 1.1), 1.1],
    ['a lintel at 1.4 m', { x: [0, 2], y: [1.9, 5], z: [-5, 5] }, 0.5],
  ])('ends at %s', async (_name, barrier, beyond) => {
    const level = await levelOf([slab([-10, 2], [-5, 5]), barrier, slab([2, 10], [-2, 2], beyond)]);
    expect([isOnSurface(level, -5, 0), isOnSurface(level, 5, 0)]).toEqual([true, false]);
  });

  it('passes only the doors that its clearance fits', async () => {
    const blocks = [slab([-9, 9], [-5, 5]), slab([2, 3], [-5, -0.5], 4), slab([2, 3], [0.5, 5], 4)];
    expect(isOnSurface(await levelOf(blocks), 6, 0)).toBe(true);
    expect(isOnSurface(await levelOf(blocks, { clearance: 0.6 }), 6, 0)).toBe(false);
  });
});

it('collides with the instances of a compressed mesh', async () => {
  io.registerDependencies({ 'draco3d.encoder': await draco.createEncoderModule() });
  const builder = new Builder();
  builder.document.createExtension(KHRDracoMeshCompression).setRequired(true);
  builder.node('floor', undefined, builder.primitive(box([-8, 0, -8], [8, 0.5, 8])));
  const pillars = builder.document.createExtension(EXTMeshGPUInstancing).createInstancedMesh();
  pillars.setAttribute('TRANSLATION', builder.accessor([-4, 0, 0, 4, 0, 3], 3));
  builder
    .node('pillar', undefined, builder.primitive(box([-1, 0, -1], [1, 4, 1])))
    .setExtension('EXT_mesh_gpu_instancing', pillars);
  const level = await levelOfSource(await builder.source());
  expect(
    [
      [-4, 0],
      [0, 0],
      [4, 3],
    ].map((place) => isOnSurface(level, ...place)),
  ).toEqual([false, true, false]);
});

describe('generated ground', () => {
  it('is drawn and walked on, level under the model and rolling beyond', async () => {
    const tower = { x: [-3, 3], y: [-2, 9], z: [-3, 3] };
    const level = await levelOf([tower, { x: [3, 6], y: [0, 1], z: [-3, 3], isRamp: true }], { ground: 90 });
    expect(level.props[0].y, 'its foundation is buried').toBeCloseTo(-2, 1);
    expect(isOnSurface(level, -1.5, 0)).toBe(false);
    expect(groundHeightAt(level.terrain, 3, 0), 'on the ramp').toBeCloseTo(0.52, 1.7);
    const outer = level.spawnAreas.filter(({ x, z }) => Math.hypot(x, z) > 8);
    const heights = outer.map(({ x, z }) => groundHeightAt(level.terrain, x, z));
    expect(heights).toEqual(
      outer.map(({ x, z }) => expect.closeTo(groundHeightAt(level.drawnGround, x, z), 2)),
    );
    expect(Math.max(...heights) - Math.min(...heights)).toBeGreaterThan(0.5);
  });

  it.skipIf(!hasSampleModels)('carries a castle that has no floor of its own', async () => {
    const castle = await readModelFile(sampleModel('kaykit-medieval/building_castle_blue.gltf'));
    await expect(levelOfSource(castle, { scale: 10 })).rejects.toThrow('nowhere to walk but a roof');
    const level = await levelOfSource(castle, { scale: 10, ground: 40 });
    expect([isOnSurface(level, 0, 0), isOnSurface(level, 15, 15)]).toEqual([false, true]);
  });
});

it.each([
  [
    'a toy',
    [slab([0, 1], [0, 1])],
    {},
    /^blocks.gltf: It is 1 × 1 m.* nowhere to walk.*--level-scale.*--level-ground/,
  ],
  ['a cliff', [{ x: [0, 10], y: [0, 30], z: [0, 10], isRamp: true }], {}, /nowhere to walk/],
  ['a county', [slab([0, 900], [0, 90])], { scale: 2 }, /1,800 × 180 m.* limit is 1,000 m.*--level-scale/],
  [
    'a stack of fields',
    [1, 2, 3].map((top) => slab([0, 900], [0, 900], top)),
    {},
    /4,860,000 m², and the limit/,
  ],
  ['no scale', COURTYARD, { scale: 0 }, /scale must be above 0/],
  ['too much ground', COURTYARD, { ground: 1001 }, /ground must be from 0 to 1,000 m/],
])('refuses %s', async (_name, blocks, options, message) => {
  const error = await levelOf(blocks, options).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
});

describe('what players collide with', () => {
  const cornersOf = ({ positions, indices }) =>
    Array.from(indices, (vertex) => [...positions.subarray(vertex * 3, vertex * 3 + 3)]);

  /** Unwelded squares of 10 cm over 6 m, each at the heights that `heightOf` gives its corners. */
  function tiles(heightOf) {
    const corners = [0, 0, 0, 1, 1, 0, 1, 0, 0, 1, 1, 1];
    const positions = Array.from({ length: 3600 * 6 }, (_, at) => {
      const tile = Math.floor(at / 6);
      const x = ((tile % 60) + corners[(at % 6) * 2]) / 10;
      const z = (Math.floor(tile / 60) + corners[(at % 6) * 2 + 1]) / 10;
      return [x, heightOf(x, z, tile), z];
    });
    return { positions: Float32Array.from(positions.flat()), indices: Uint32Array.from(positions.keys()) };
  }

  it('is the model where it is drawn, welded, with its ceilings and without the ground', async () => {
    const blocks = [slab([-5, 5], [-5, 5]), { x: [-2, 2], y: [3, 3.25], z: [-1, 1] }];
    const { collisionMesh, props } = await levelOf(blocks, { ground: 30 });
    expect([collisionMesh.positions.length / 3, collisionMesh.indices.length / 3]).toEqual([16, 24]);
    const heights = new Set(cornersOf(collisionMesh).map(([, y]) => (y - props[0].y).toFixed(2)));
    expect([...heights].map((height) => Math.abs(height)).toSorted((a, b) => a - b)).toEqual([
      0, 0.5, 3, 3.25,
    ]);
  });

  it('is simplified past a limit, and stays on the surface', async () => {
    const swell = (x, z) => Math.sin(x) * Math.cos(z) * 0.3;
    expect(await findCollision(tiles(swell), 7200)).toMatchObject({
      error: 0,
      mesh: { indices: { length: 21_600 } },
    });
    const { mesh, error } = await findCollision(tiles(swell), 1000);
    expect(mesh.indices.length / 3).toBeLessThanOrEqual(1000);
    expect(error).toBeLessThan(0.02);
    const corners = cornersOf(mesh);
    let area = 0;
    for (let at = 0; at < corners.length; at += 3) {
      const [a, b, c] = corners.slice(at, at + 3);
      const [x, y, z] = a.map((value, axis) => (value + b[axis] + c[axis]) / 3);
      expect(Math.abs(y - swell(x, z))).toBeLessThan(0.03);
      area += ((b[2] - a[2]) * (c[0] - a[0]) - (b[0] - a[0]) * (c[2] - a[2])) / 2;
    }
    expect(area).toBeCloseTo(36, 1);
  });

  it('keeps to the limit among loose scraps too, and says how far that strays', async () => {
    const scraps = tiles((_x, _z, tile) => (tile * 0.618) % 3);
    scraps.positions = scraps.positions.map((value) => value * 10);
    const { mesh, error } = await findCollision(scraps, 1000);
    expect(mesh.indices.length / 3).toBeLessThanOrEqual(1000);
    expect(mesh.indices.length).toBeGreaterThan(0);
    expect(error).toBeGreaterThan(0.1);
  });

  it("follows a model's outline in a stack of hulls", async () => {
    const blocks = [slab([-0.5, 0.5], [-0.5, 0.5], 2.5), { x: [-3, 3], y: [2.5, 4], z: [-2, 2] }];
    const { model } = await bakeModel(
      await readModelFile(await writeBlockLevel(join(folder, 'mushroom.gltf'), blocks)),
      {
        kind: 'model',
        lods: false,
      },
    );
    const reaches = wrapInHulls(model, 2).map(({ shape: { points } }) =>
      [0, 1, 2].map((axis) => Math.round(Math.max(...points.filter((_, at) => at % 3 === axis)) * 10) / 10),
    );
    expect(reaches).toEqual([
      [0.5, 2, 0.5],
      [3, 4, 2],
    ]);
    expect(() => wrapInHulls(model, 0.5)).toThrow(/hulls must be a whole number/);
  });
});
