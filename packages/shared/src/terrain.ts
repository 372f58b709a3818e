import { InputError } from './input-error.ts';
import { clamp } from './math.ts';

/** The height of the ground, sampled on a square that is centred on the origin. */
export interface Terrain {
  /** The square's side in metres. It may reach past the level. Beyond it, the heights of its edge go on. */
  readonly size: number;
  /** Samples along a side, from edge to edge. At least 2. */
  readonly samples: number;
  /** Metres, in lines along +X, with the line at the lowest Z first. */
  readonly heights: Float32Array;
}

/** Along a side. Any more would take a page too long to download. */
const MAX_SAMPLES = 4097;

export function createFlatTerrain(size: number): Terrain {
  return { size, samples: 2, heights: new Float32Array(4) };
}

/** Samples `heightAt` every `spacing` metres, or a little closer. */
export function createTerrain(
  size: number,
  spacing: number,
  heightAt: (x: number, z: number) => number,
): Terrain {
  const samples = Math.ceil(size / spacing) + 1;
  if (!(size > 0 && samples >= 2 && samples <= MAX_SAMPLES)) {
    throw new InputError(
      `A terrain needs a size above 0 and a spacing that cuts it into at most ${MAX_SAMPLES - 1} cells a side, not ${size} and ${spacing} m.`,
    );
  }
  const coordinateOf = (line: number): number => (line / (samples - 1) - 0.5) * size;
  const heights = Float32Array.from({ length: samples ** 2 }, (_, index) => {
    const x = coordinateOf(index % samples);
    const z = coordinateOf(Math.floor(index / samples));
    const height = heightAt(x, z);
    if (Number.isFinite(height)) return height;
    throw new InputError(`A terrain's heights must be finite, but the one at ${x}, ${z} is ${height}.`);
  });
  return { size, samples, heights };
}

/**
 * The ground's height in metres. Each cell is two flat triangles, which meet on the diagonal from its (+X, -Z) corner
 * to its (-X, +Z) one.
 */
export function groundHeightAt({ size, samples, heights }: Terrain, x: number, z: number): number {
  const cells = samples - 1;
  const alongX = clamp(x / size + 0.5, 0, 1) * cells;
  const alongZ = clamp(z / size + 0.5, 0, 1) * cells;
  const column = Math.min(Math.floor(alongX), cells - 1);
  const line = Math.min(Math.floor(alongZ), cells - 1);
  const u = alongX - column;
  const v = alongZ - line;
  const first = line * samples + column;
  const nextX = heights[first + 1];
  const nextZ = heights[first + samples];
  if (u + v <= 1) return heights[first] * (1 - u - v) + nextX * u + nextZ * v;
  return heights[first + samples + 1] * (u + v - 1) + nextX * (1 - v) + nextZ * (1 - u);
}
