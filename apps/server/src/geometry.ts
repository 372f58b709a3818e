import { type Crowd, distanceTo } from '@muster/crowd';

export interface Point {
  readonly x: number;
  readonly z: number;
}

/** Unlike `Math.hypot`, it leaves no garbage. */
export function lengthOf(x: number, z: number): number {
  return Math.sqrt(x * x + z * z);
}

export function apart(a: Point, b: Point): number {
  return lengthOf(a.x - b.x, a.z - b.z);
}

export function nearestTo<Place extends Point>(point: Point, places: readonly Place[]): Place {
  return places.reduce((a, b) => (apart(point, a) <= apart(point, b) ? a : b));
}

export function distanceBetween(crowd: Crowd, row: number, other: number): number {
  return distanceTo(crowd, row, crowd.transforms.x[other], crowd.transforms.z[other]);
}

/** The yaw at which one character faces another. */
export function bearingOf({ transforms: { x, z } }: Crowd, row: number, other: number): number {
  return Math.atan2(x[other] - x[row], z[other] - z[row]);
}
