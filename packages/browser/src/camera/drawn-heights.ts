import { createLandscape, drawnGroundOf, landscapeHeightAt, type Level } from '@muster/shared';

/** The height of the ground that is seen, surroundings and all. None if the level's own model is its ground. */
export function drawnHeightsOf(level: Level): ((x: number, z: number) => number) | undefined {
  const drawn = drawnGroundOf(level);
  const landscape = drawn && createLandscape(drawn);
  return landscape ? (x, z) => landscapeHeightAt(landscape, x, z) : undefined;
}
