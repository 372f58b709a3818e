import { flatLength } from '@muster/shared';
import type { Crowd } from './crowd.ts';

/** The most metres between two bodies that touch. It is an arm's reach, since characters keep a little apart. */
export const TOUCH_GAP = 0.4;
const ARM_RADIUS = 0.02;

/** Whether a body at a place touches a character, with no wall between them. */
export function isInReach(crowd: Crowd, x: number, z: number, radius: number, row: number): boolean {
  const otherX = crowd.transforms.x[row];
  const otherZ = crowd.transforms.z[row];
  return (
    flatLength(otherX - x, otherZ - z) <= radius + crowd.agents.radius[row] + TOUCH_GAP &&
    crowd.obstacles.isLineClear(x, z, otherX, otherZ, ARM_RADIUS)
  );
}
