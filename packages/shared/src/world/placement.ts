import { clamp } from '../math.ts';
import type { ColumnsOf } from './component.ts';
import type { Elevation, Motion, Transform } from './components.ts';

/** How long a correction from the server takes to blend in. */
export const CORRECTION_SECONDS = 0.15;

export interface Placement {
  x: number;
  z: number;
  yaw: number;
}

/** Where a streamed entity is drawn at `time`. The renderer does the same on the GPU. */
export function drawnPlacement(
  transform: ColumnsOf<typeof Transform>,
  motion: ColumnsOf<typeof Motion>,
  row: number,
  time: number,
  out: Placement,
): Placement {
  const elapsed = time - motion.since[row];
  const uncorrected = clamp(1 - elapsed / CORRECTION_SECONDS, 0, 1);
  out.x = transform.x[row] + motion.vx[row] * elapsed + motion.offsetX[row] * uncorrected;
  out.z = transform.z[row] + motion.vz[row] * elapsed + motion.offsetZ[row] * uncorrected;
  out.yaw = transform.yaw[row] + motion.offsetYaw[row] * uncorrected;
  return out;
}

/** In metres, at `time`. The renderer does the same on the GPU. */
export function heightAboveGround(elevation: ColumnsOf<typeof Elevation>, row: number, time: number): number {
  const elapsed = Math.max(0, time - elevation.since[row]);
  const risen = (elevation.climb[row] - (elevation.gravity[row] * elapsed) / 2) * elapsed;
  return Math.max(0, elevation.height[row] + risen);
}
