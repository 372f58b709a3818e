import { castAtGround, type Point3, type Terrain, type Vec3 } from '@muster/shared';
import { SPREAD } from './lens.ts';
import type { CameraRig } from './rig.ts';

/** A hill is looked for at this many points along a line. */
const HILL_SAMPLES = 512;
/** Metres. Feet sink a little into a slope, and far ground is drawn coarsely. */
const HILL_TOLERANCE = 0.02;

export type Eye = Pick<CameraRig, 'x' | 'y' | 'z' | 'yaw' | 'pitch'>;

export interface SightLine {
  readonly origin: Vec3;
  /** Of unit length. */
  readonly direction: Vec3;
}

/** Through a point of the picture, which is given from its middle, in halves of its `spanOf`. */
export function sightLineThrough({ x, y, z, yaw, pitch }: Eye, right: number, up: number): SightLine {
  const length = Math.hypot(1, right * SPREAD, up * SPREAD);
  const aside = (right * SPREAD) / length;
  const ahead = (Math.cos(pitch) - Math.sin(pitch) * up * SPREAD) / length;
  return {
    origin: [x, y, z],
    direction: [
      Math.cos(yaw) * aside - Math.sin(yaw) * ahead,
      (Math.sin(pitch) + Math.cos(pitch) * up * SPREAD) / length,
      -Math.sin(yaw) * aside - Math.cos(yaw) * ahead,
    ],
  };
}

/** In place: X and Y become those that `sightLineThrough` takes, and Z the depth in metres. */
export function projectOnPicture({ x, y, z, yaw, pitch }: Eye, point: Point3): Point3 {
  const [toX, toY, toZ] = [point.x - x, point.y - y, point.z - z];
  const ahead = -Math.sin(yaw) * toX - Math.cos(yaw) * toZ;
  const depth = Math.cos(pitch) * ahead + Math.sin(pitch) * toY;
  point.x = (Math.cos(yaw) * toX - Math.sin(yaw) * toZ) / (depth * SPREAD);
  point.y = (Math.cos(pitch) * toY - Math.sin(pitch) * ahead) / (depth * SPREAD);
  point.z = depth;
  return point;
}

export function groundAlong(
  { origin, direction }: SightLine,
  terrain: Terrain,
): { x: number; z: number } | null {
  const hit = castAtGround(terrain, origin, direction);
  return hit && { x: hit[0], z: hit[2] };
}

/** Whether the line goes under the ground within `distance` metres. */
export function meetsGround(
  { origin: [x, y, z], direction: [dx, dy, dz] }: SightLine,
  distance: number,
  heightAt: (x: number, z: number) => number,
): boolean {
  for (let sample = 1; sample <= HILL_SAMPLES; sample++) {
    const along = (distance * sample) / HILL_SAMPLES;
    if (y + dy * along < heightAt(x + dx * along, z + dz * along) - HILL_TOLERANCE) return true;
  }
  return false;
}
