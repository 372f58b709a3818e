import { clamp } from '../math.ts';
import type { ColumnsOf } from './component.ts';
import type { Elevation, Motion, Transform } from './components.ts';
import type { Row } from './entity.ts';

/** A correction from the server blends in at this many metres per second, but within these times. */
export const CORRECTION_SPEED = 0.5;
export const MIN_CORRECTION_SECONDS = 0.15;
export const MAX_CORRECTION_SECONDS = 1.5;

export interface Placement {
  x: number;
  z: number;
  yaw: number;
}

/** Where a streamed entity is drawn at `time`. The renderer does the same on the GPU. */
export function drawnPlacement(
  transform: ColumnsOf<typeof Transform>,
  motion: ColumnsOf<typeof Motion>,
  row: Row,
  time: number,
  out: Placement,
): Placement {
  const elapsed = time - motion.since[row];
  let uncorrected = 0;
  if (elapsed < MAX_CORRECTION_SECONDS) {
    const distance = Math.sqrt(motion.offsetX[row] ** 2 + motion.offsetZ[row] ** 2);
    const seconds = clamp(distance / CORRECTION_SPEED, MIN_CORRECTION_SECONDS, MAX_CORRECTION_SECONDS);
    uncorrected = clamp(1 - elapsed / seconds, 0, 1);
  }
  out.x = transform.x[row] + motion.vx[row] * elapsed + motion.offsetX[row] * uncorrected;
  out.z = transform.z[row] + motion.vz[row] * elapsed + motion.offsetZ[row] * uncorrected;
  out.yaw = transform.yaw[row] + motion.offsetYaw[row] * uncorrected;
  return out;
}

/** In metres, at `time`. The renderer does the same on the GPU. */
export function heightAboveGround(elevation: ColumnsOf<typeof Elevation>, row: Row, time: number): number {
  const elapsed = Math.max(0, time - elevation.since[row]);
  const risen = (elevation.climb[row] - (elevation.gravity[row] * elapsed) / 2) * elapsed;
  return Math.max(0, elevation.height[row] + risen);
}
