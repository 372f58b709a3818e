/** A place on the ground. */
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
