import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  castAtGround,
  createFlatTerrain,
  createHills,
  createLandscape,
  createLevel,
  createTerrain,
  groundHeightAt,
  landscapeHeightAt,
  packLevel,
  Random,
  unpackLevel,
  wallBetween,
} from '../src/index.ts';

const between = (min, max) => fc.integer({ min: min * 1000, max: max * 1000 }).map((value) => value / 1000);
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 4 });
/** 40 m a side, and as jagged as can be. */
const terrains = fc.tuple(fc.nat(), between(2, 40)).map(([seed, spacing]) => {
  const random = new Random(seed);
  return createTerrain(40, spacing, () => random.between(-4, 4));
});

describe('terrain', () => {
  it('holds a plane exactly, and its edge goes on', () =>
    check(
      between(-2, 2),
      between(-2, 2),
      between(1, 30),
      between(-30, 30),
      between(-20, 20),
      (a, b, spacing, x, z) => {
        const terrain = createTerrain(40, spacing, (px, pz) => a * px + b * pz);
        expect(groundHeightAt(terrain, x, z)).toBeCloseTo(a * Math.max(-20, Math.min(20, x)) + b * z, 4);
      },
    ));

  it('has no step, within its square or out into the surroundings', async () => {
    const random = new Random(1);
    const landscape = createLandscape(createTerrain(40, 4, () => random.between(-4, 4)));
    const heightAt = (x, z) => landscapeHeightAt(landscape, x, z);
    // Whole numbers fall on the creases and on the edge.
    await check(fc.integer({ min: -24, max: 24 }), fc.integer({ min: -24, max: 24 }), (x, z) => {
      expect(heightAt(x - 1e-4, z - 1e-4)).toBeCloseTo(heightAt(x + 1e-4, z + 1e-4), 2);
      if (Math.max(Math.abs(x), Math.abs(z)) > 20) return;
      expect(heightAt(x, z)).toBe(groundHeightAt(landscape.terrain, x, z));
    });
  });

  it('rolls by its seed, within the stated height and slope', () =>
    check(fc.nat(), between(1, 20), between(20, 200), between(-700, 700), (seed, height, breadth, z) => {
      const walk = (hills) => Array.from({ length: 200 }, (_, step) => hills(step * 4 - 400, z));
      const heights = walk(createHills({ seed, height, breadth }));
      expect(walk(createHills({ seed, height, breadth }))).toEqual(heights);
      expect(walk(createHills({ seed: seed + 1, height, breadth }))).not.toEqual(heights);
      expect(Math.max(...heights.map(Math.abs))).toBeLessThanOrEqual(height);
      expect(Math.max(...heights) - Math.min(...heights)).toBeGreaterThan(height / 10);
      const rises = heights.slice(1).map((next, step) => Math.abs(next - heights[step]) / 4);
      expect(Math.max(...rises)).toBeLessThan((6.5 * height) / breadth);
    }));
});

describe('a ray at the ground', () => {
  const eyes = fc.tuple(between(-50, 50), between(4.1, 30), between(-50, 50));

  it('stops at its first meeting', () =>
    check(terrains, eyes, between(-19, 19), between(-19, 19), (terrain, eye, x, z) => {
      const direction = [x, groundHeightAt(terrain, x, z) - 0.001, z].map((to, axis) => to - eye[axis]);
      const pointAt = (along) => eye.map((from, axis) => from + direction[axis] * along);
      const isBuried = ([px, py, pz]) =>
        Math.max(Math.abs(px), Math.abs(pz)) <= 20 && py < groundHeightAt(terrain, px, pz);
      const samples = Array.from({ length: 2001 }, (_, step) => pointAt(step / 2000));
      const first = samples.findIndex(isBuried);
      // Otherwise it came in under the terrain's edge.
      fc.pre(Math.max(Math.abs(samples[first - 1][0]), Math.abs(samples[first - 1][2])) <= 20);

      const hit = castAtGround(terrain, eye, direction);
      const along = (hit[1] - eye[1]) / direction[1];
      expect(hit).toEqual(pointAt(along).map((value) => expect.closeTo(value, 5)));
      expect(hit[1]).toBeCloseTo(groundHeightAt(terrain, hit[0], hit[2]), 5);
      expect(along).toBeLessThanOrEqual(first / 2000);
    }));

  it.each([
    ['straight down', [3, 5, 4], [0, -1, 0], [3, 0, 4]],
    ['along an axis', [0, 5, 0], [1, -1, 0], [5, 0, 0]],
    ['at the sky', [0, 5, 0], [1, 0.1, 0], null],
    ['past the edge', [0, 5, 0], [1, -0.1, 0], null],
    ['beside the square', [0, 5, 30], [1, -1, 0], null],
  ])('%s', (_name, origin, direction, hit) => {
    expect(castAtGround(createFlatTerrain(40), origin, direction)).toEqual(hit);
  });
});

it('unpacks a level exactly as it was packed', () => {
  const walls = fc.array(fc.tuple(...Array.from({ length: 5 }, () => between(1, 90))));
  return check(terrains, terrains, walls, fc.string(), (terrain, drawnGround, ends, name) => {
    const level = createLevel({
      size: 40,
      terrain,
      drawnGround,
      walls: ends.map((wall) => wallBetween(...wall)),
      spawnAreas: [{ name, x: 0.1, z: -1 / 3, radius: 2 }],
    });
    expect(unpackLevel(packLevel(level).slice())).toEqual(level);
  });
});
