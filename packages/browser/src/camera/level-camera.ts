import { groundHeightAt, type Level } from '@muster/shared';
import { drawnHeightsOf } from './drawn-heights.ts';
import { CameraRig, OVER_A_CROWD } from './rig.ts';

/** How far from the centre the camera may go, in sides of the level. */
const REACH = 1.5;
const LEAST_REACH_METRES = 40;

/** A camera that keeps above both what is walked on and what is drawn. */
export function createLevelCamera(level: Level, vantage = level.vantage): CameraRig {
  const drawnAt = drawnHeightsOf(level);
  function groundAt(x: number, z: number): number {
    const seen = drawnAt?.(x, z) ?? -Infinity;
    const isOffTerrain = Math.max(Math.abs(x), Math.abs(z)) > level.terrain.size / 2;
    return drawnAt && isOffTerrain ? seen : Math.max(seen, groundHeightAt(level.terrain, x, z));
  }
  const reach = Math.max(level.size * REACH, level.size / 2 + vantage.distance, LEAST_REACH_METRES);
  return new CameraRig(vantage, reach, {
    ...OVER_A_CROWD,
    groundAt,
  });
}
