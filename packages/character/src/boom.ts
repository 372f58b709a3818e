import { type CollisionQuery, createHit } from '@muster/physics';
import type { Point3 } from '@muster/shared';
import { createVector, scale, set } from './vector.ts';

/** Metres. Enough to hold the corners of a near plane at 0.1 m, and less than a character's radius. */
const BOOM_RADIUS = 0.25;

const hit = createHit();
const delta = createVector();

/** The unit vector from the pivot to a camera that looks at it. `pitch` is positive when the camera looks up. */
export function boomDirection(yaw: number, pitch: number, out: Point3): Point3 {
  const level = Math.cos(pitch);
  return set(out, Math.sin(yaw) * level, -Math.sin(pitch), Math.cos(yaw) * level);
}

/**
 * How many of `distance` metres a third-person camera can go back from its pivot before a sphere around it meets
 * something that blocks the 'camera' channel. The pivot should be inside the character's capsule, where it is free.
 */
export function freeBoomLength(
  collision: CollisionQuery,
  pivot: Readonly<Point3>,
  yaw: number,
  pitch: number,
  distance: number,
): number {
  if (!(distance > 0) || !Number.isFinite(distance + yaw + pitch + pivot.x + pivot.y + pivot.z)) return 0;
  scale(delta, boomDirection(yaw, pitch, delta), distance);
  if (!collision.sweepSphere(pivot, delta, BOOM_RADIUS, 'camera', hit)) return distance;
  if (!hit.startedInside) return hit.distance;
  // A pivot just under a ceiling has no room for the sphere, but the camera need not be in the character's head.
  if (!collision.castRay(pivot, delta, 'camera', hit)) return distance;
  return Math.max(hit.distance - BOOM_RADIUS, 0);
}
