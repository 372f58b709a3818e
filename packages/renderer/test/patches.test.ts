import {
  createHills,
  createLandscape,
  createTerrain,
  groundHeightAt,
  landscapeHeightAt,
} from '@muster/shared';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { PatchShapes } from '../src/ground/patch-shapes.ts';
import { MOST_PATCHES, PatchTree } from '../src/ground/patch-tree.ts';
import { Frame } from '../src/shaders/layouts.ts';

beforeAll(() => void vi.stubGlobal('GPUBufferUsage', {}));
afterAll(() => void vi.unstubAllGlobals());

/** Patches whose buffer is an array, under a camera that looks straight down. */
function createGround(terrain, spread) {
  const landscape = createLandscape(terrain);
  const tree = new PatchTree(landscape);
  const resources = {
    buffer: (_label, _usage, bytes) => new Float32Array(bytes / 4),
    device: { queue: { writeBuffer: (buffer, offset, data) => buffer.set(data, offset / 4) } },
  };
  const shapes = new PatchShapes(resources, landscape, tree);
  const frame = new Float32Array(Frame.words);
  const camera = {
    right: [1, 0, 0],
    up: [0, 0, -1],
    forward: [0, -1, 0],
    spread: [spread, spread],
    far: [1e4],
    focalPixels: [500],
  };
  for (const [field, values] of Object.entries(camera)) frame.set(values, Frame.at[field]);

  /** Gives each patch in view as a terrain about its middle, morphed as the vertex stage does it. */
  function lookFrom(eye, lodErrorPixels) {
    frame.set(eye, Frame.at.eye);
    frame[Frame.at.lodErrorPixels] = lodErrorPixels;
    tree.choose(frame);
    shapes.update();
    return tree.chosen.slice(0, tree.count).map(({ column, line, step, slot }, index) => {
      const heights = Array.from({ length: 81 }, (_, vertex) => {
        const at = (slot * 81 + vertex) * 4;
        return shapes.buffer[at] + (shapes.buffer[at + 2] - shapes.buffer[at]) * tree.likenesses[index];
      });
      const [x, z] = [column, line].map((first) => tree.metresAt(first + step * 4));
      return { x, z, size: step * 8 * tree.unit, samples: 9, heights };
    });
  }
  return { landscape, lookFrom };
}

test('the ground gains its detail with no step as the camera comes down', () => {
  const { lookFrom } = createGround(createTerrain(256, 1, createHills({ height: 8, breadth: 90 })), 0.3);
  const places = Array.from({ length: 40 }, (_, index) => [
    index * 0.77 - 15,
    ((index * 7) % 40) * 0.77 - 15,
  ]);
  const series = [];
  for (let height = 1500; height > 70; height *= 0.995) {
    const patches = lookFrom([0, height, 0], 2);
    const heights = places.map(([x, z]) => {
      const patch = patches.find(
        (each) => Math.max(Math.abs(x - each.x), Math.abs(z - each.z)) <= each.size / 2,
      );
      return groundHeightAt(patch, x - patch.x, z - patch.z);
    });
    series.push({ heights, pixelsAMetre: 500 / height });
  }
  const pixelsBetween = (from, to) =>
    Math.max(...to.heights.map((height, place) => Math.abs(height - from.heights[place]))) * to.pixelsAMetre;
  expect(pixelsBetween(series[0], series.at(-1))).toBeGreaterThan(2);
  expect(Math.max(...series.slice(1).map((next, index) => pixelsBetween(series[index], next)))).toBeLessThan(
    0.1,
  );
});

test('each patch keeps its own shape after more have been seen than the buffer holds', () => {
  const { landscape, lookFrom } = createGround(
    createTerrain(640, 1, createHills({ height: 8, breadth: 9 })),
    0.5,
  );
  const seen = new Set();
  for (const [x, z] of [
    [-160, -160],
    [160, -160],
    [160, 160],
    [-160, 160],
    [-160, -100],
  ]) {
    const patches = lookFrom([x, 280, z], 0.05);
    for (const patch of patches) seen.add(`${patch.x} ${patch.z}`);
    // Vertex 40 is the middle.
    expect(
      patches.filter(
        (patch) => Math.abs(patch.heights[40] - landscapeHeightAt(landscape, patch.x, patch.z)) > 1e-4,
      ),
    ).toEqual([]);
  }
  expect(seen.size).toBeGreaterThan(MOST_PATCHES);
});
