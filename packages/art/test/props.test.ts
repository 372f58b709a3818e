import { bakeModel, readModelBytes } from '@muster/assets';
import { describe, expect, it } from 'vitest';
import {
  BOMB_RADIUS,
  createBombGlb,
  createPlatformGlb,
  createRampGlb,
  createStairsGlb,
  PLATFORM_SIZE,
  RAMP_SIZE,
  STAIRS_SIZE,
  createGateGlb,
  createHouseGlb,
  createWallGlb,
  FOUNDATION_DEPTH,
  GATE_SIZE,
  WALL_SIZE,
} from '../src/index.ts';
import { extent, posedMesh, read } from './playback.ts';
import { BODIES, PROPS } from './props.ts';

const HEAD_HEIGHT = 1.8;

function belowHeads({ vertices }) {
  return vertices.map(({ position }) => position).filter(([, y]) => y < HEAD_HEIGHT);
}

describe.each(PROPS)('the $name', async ({ name, create, size }) => {
  const glb = await create();
  const mesh = posedMesh(await read(glb));

  it('has the size that it states, where a character could touch it', () => {
    const { min, max } = extent(mesh, 1);
    expect(min).toBeCloseTo(['cart', 'barrels', 'block'].includes(name) ? 0 : -FOUNDATION_DEPTH, 3);
    expect(max).toBeCloseTo(size.height, 3);
    const reaches = size.radius
      ? [[size.radius, ([x, , z]) => Math.hypot(x, z)]]
      : [
          [size.width / 2, ([x]) => x],
          [size.width / 2, ([x]) => -x],
          [size.depth / 2, ([, , z]) => z],
          [size.depth / 2, ([, , z]) => -z],
        ];
    for (const [stated, reach] of reaches) {
      expect(Math.max(...belowHeads(mesh).map(reach))).toBeCloseTo(stated, 1);
    }
  });

  it('stays where it is in a bake with no fit', async () => {
    const { model, warnings } = await bakeModel(await readModelBytes(glb, name), {
      kind: 'model',
      lods: false,
    });
    expect(warnings).toEqual([]);
    for (const axis of [0, 1, 2]) {
      const { min, max } = extent(mesh, axis);
      expect(model.bounds.min[axis]).toBeCloseTo(min, 3);
      expect(model.bounds.max[axis]).toBeCloseTo(max, 3);
    }
  });
});

it.each(BODIES.filter(({ size }) => size))('centres the $name in its size', async ({ create, size }) => {
  const mesh = posedMesh(await read(await create()));
  expect([0, 1, 2].map((axis) => extent(mesh, axis))).toEqual(
    [size.width, size.height, size.depth].map((side) => ({
      min: expect.closeTo(-side / 2, 3),
      max: expect.closeTo(side / 2, 3),
    })),
  );
});

it('lets only the neck and the fuse stand out of the radius of the bomb', async () => {
  const { vertices } = posedMesh(await read(await createBombGlb()));
  const shell = vertices.map(({ position }) => position).filter(([, y]) => y < BOMB_RADIUS * 0.8);
  expect(shell.length).toBeGreaterThan(50);
  for (const position of shell) expect(Math.hypot(...position)).toBeCloseTo(BOMB_RADIUS, 5);
});

/** The highest surface over a point of the ground. */
function heightAt({ vertices, triangles }, x, z) {
  const heights = triangles.flatMap((corners) => {
    const points = corners.map((corner) => vertices[corner].position);
    const weights = points.map((_, corner) => {
      const [a, b] = [points[(corner + 1) % 3], points[(corner + 2) % 3]];
      return (a[2] - z) * (b[0] - x) - (a[0] - x) * (b[2] - z);
    });
    const area = weights[0] + weights[1] + weights[2];
    if (area < 1e-9 || Math.min(...weights) < -1e-9) return [];
    return points.reduce((sum, [, y], corner) => sum + (y * weights[corner]) / area, 0);
  });
  return Math.max(...heights);
}

const RISE = STAIRS_SIZE.height / STAIRS_SIZE.steps;

it.each([
  ['stairs', createStairsGlb, STAIRS_SIZE, (share) => Math.ceil(share * STAIRS_SIZE.steps) * RISE, 1e-5],
  ['ramp', createRampGlb, RAMP_SIZE, (share) => share * PLATFORM_SIZE.height, 0.021],
  ['platform', createPlatformGlb, PLATFORM_SIZE, () => PLATFORM_SIZE.height, 1e-5],
])('draws the %s where its size says that a foot stands', async (_name, create, size, expected, within) => {
  const mesh = posedMesh(await read(await create()));
  for (let share = 0.005; share < 1; share += 0.01) {
    expect(Math.abs(heightAt(mesh, 0.3, size.depth * (0.5 - share)) - expected(share))).toBeLessThan(within);
  }
});

it('leaves the opening of the gate clear', async () => {
  const gaps = belowHeads(posedMesh(await read(await createGateGlb()))).map(([x]) => Math.abs(x) * 2);
  expect(Math.min(...gaps)).toBeCloseTo(GATE_SIZE.openingWidth, 5);
});

it('runs the courses of a wall on into the next section', async () => {
  const [primitive] = (await read(await createWallGlb())).getRoot().listMeshes()[0].listPrimitives();
  const [positions, normals, uvs] = ['POSITION', 'NORMAL', 'TEXCOORD_0'].map((name) =>
    primitive.getAttribute(name),
  );
  const atEnd = (side) =>
    Array.from({ length: positions.getCount() }, (_, vertex) => vertex)
      .filter(
        (vertex) =>
          positions.getElement(vertex, [])[0] === (side * WALL_SIZE.width) / 2 &&
          Math.abs(normals.getElement(vertex, [])[0]) < 0.5,
      )
      .map((vertex) => {
        const [u, v] = uvs.getElement(vertex, []);
        return [...positions.getElement(vertex, []).slice(1), u - Math.floor(u), v].join();
      })
      .sort();
  expect(atEnd(1).length).toBeGreaterThan(10);
  expect(atEnd(1)).toEqual(atEnd(-1));
});

it.each([-1, 3, 0.5, NaN])('refuses a house of variant %d', async (variant) => {
  await expect(createHouseGlb({ variant })).rejects.toThrow(`from 0 to 2, not ${variant}`);
});
