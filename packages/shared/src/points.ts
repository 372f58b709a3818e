/** A place on the ground. */
export interface Point {
  readonly x: number;
  readonly z: number;
}

/** Unlike `Math.hypot`, it leaves no garbage, and every engine rounds it alike. */
export function flatLength(x: number, z: number): number {
  return Math.sqrt(x * x + z * z);
}

export function apart(a: Point, b: Point): number {
  return flatLength(a.x - b.x, a.z - b.z);
}

export function nearestTo<Place extends Point>(point: Point, places: readonly Place[]): Place {
  return places.reduce((a, b) => (apart(point, a) <= apart(point, b) ? a : b));
}
