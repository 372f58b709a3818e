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

export function createLandscape(terrain: Terrain): Landscape {
  const breadth = 70 + terrain.size / 3;
  const hills = createHills({ height: 1, breadth });
  const base = terrain.heights.reduce((sum, height) => sum + height, 0) / terrain.heights.length;
  const size = breadth * 32;
  const surroundings = createTerrain(size, size / SURROUNDING_CELLS, (x, z) => {
    const rise = smoothstep(0, breadth * 2, Math.hypot(x, z) - terrain.size / 2);
    return base + (hills(x, z) + 0.4) * rise * breadth * 0.2;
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
