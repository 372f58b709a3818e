import { createHills } from './hills.ts';
import { smoothstep } from './math.ts';
import { createTerrain, groundHeightAt, type Terrain } from './terrain.ts';

/** A terrain with country around it, which is only to be seen. */
export interface Landscape {
  readonly terrain: Terrain;
  readonly surroundings: Terrain;
  /** The metres beyond the terrain's edge over which it gives way to the surroundings. */
  readonly blend: number;
}

const SURROUNDING_CELLS = 192;

/** Hills and mountains to stand around a terrain. */
export function createLandscape(terrain: Terrain): Landscape {
  const breadth = 70 + terrain.size / 3;
  const hills = createHills({ height: 1, breadth });
  const ridges = createHills({ seed: 5, height: 1.2, breadth: breadth * 1.5 });
  const base = terrain.heights.reduce((sum, height) => sum + height, 0) / terrain.heights.length;
  const size = breadth * 32;
  const surroundings = createTerrain(size, size / SURROUNDING_CELLS, (x, z) => {
    const range = Math.hypot(x, z);
    const beyond = (range - terrain.size / 2) / breadth;
    const rolling = (hills(x, z) + 0.4) * smoothstep(0, 2, beyond) * 0.2;
    // Mountains stand aside from the X axis, where the sun rises and sets.
    const loftiness =
      smoothstep(2.6, 5, beyond) *
      smoothstep(9, 6.5, beyond) *
      smoothstep(0.05, 0.6, Math.abs(z) / (range + 1));
    const ridge = (1 - Math.abs(ridges(x, z))) ** 3;
    return base + (rolling + ridge * loftiness * 0.75) * breadth;
  });
  return { terrain, surroundings, blend: breadth };
}

/** On the terrain's square, it is `groundHeightAt`. The renderer does the same on the GPU. */
export function landscapeHeightAt({ terrain, surroundings, blend }: Landscape, x: number, z: number): number {
  const height = groundHeightAt(terrain, x, z);
  const beyond = Math.max(Math.abs(x), Math.abs(z)) - terrain.size / 2;
  if (beyond <= 0) return height;
  return height + (groundHeightAt(surroundings, x, z) - height) * smoothstep(0, blend, beyond);
}

/**
 * The height of the ground that is drawn for a terrain: its own, and beyond its edge that of the hills and mountains
 * around it. Use it to stand props out there.
 */
export function createLandscapeHeights(terrain: Terrain): (x: number, z: number) => number {
  const landscape = createLandscape(terrain);
  return (x, z) => landscapeHeightAt(landscape, x, z);
}
