import type { Disc, Point, Row } from '@muster/shared';
import { despawn, pickSpot } from './characters.ts';
import type { Crowd } from './crowd.ts';

/** How many spots a newcomer tries before it settles for one beside somebody. */
const PATIENCE = 12;
/** The side of the square that a character needs, in its own radii. */
const LEAST_ROOM = 6;

export function areaOf({ radius }: Disc): number {
  return Math.PI * radius ** 2;
}

/** The most characters of a radius that can start in some areas and still get about: one to a square six radii wide. */
export function capacityOf(areas: readonly Disc[], radius: number): number {
  if (!(radius > 0)) throw new RangeError(`A radius must be above 0 m, not ${radius}`);
  return Math.ceil(areas.reduce((sum, area) => sum + areaOf(area), 0) / (LEAST_ROOM * radius) ** 2);
}

/** Deals `total` characters among areas, kinds or teams: whole numbers that add up to it, in proportion to `weights`. */
export function shareOut(total: number, weights: readonly number[]): number[] {
  if (total === 0) return weights.map(() => 0);
  const sum = weights.reduce((all, weight) => all + weight, 0);
  if (
    !(Number.isInteger(total) && total > 0) ||
    !(sum > 0 && sum < Infinity) ||
    weights.some((weight) => weight < 0)
  ) {
    throw new RangeError(
      `Cannot share out ${total}: it needs a count, and weights from 0 that are not all 0`,
    );
  }
  let [passed, dealt] = [0, 0];
  return weights.map((weight) => {
    passed += weight;
    const share = Math.round((total * passed) / sum) - dealt;
    dealt += share;
    return share;
  });
}

/**
 * A `pickSpot` for spawning many at once: while an area has room, each spot is also clear of those that it gave before.
 * It knows of nobody else, so make a new one for each batch.
 */
export function createSpotPicker(crowd: Crowd): (area: Disc) => Point {
  const width = crowd.obstacles.clearance * 2;
  const squaresAcross = Math.ceil(crowd.level.size / width);
  // Squares as wide as a body. The crowd's own queries see nobody before the first tick.
  const taken = new Set<number>();
  const squareAt = (x: number, z: number): number =>
    Math.floor(z / width) * squaresAcross + Math.floor(x / width);

  function isTaken({ x, z }: Point): boolean {
    for (let near = 0; near < 9; near++) {
      if (taken.has(squareAt(x + ((near % 3) - 1) * width, z + (Math.floor(near / 3) - 1) * width)))
        return true;
    }
    return false;
  }

  return (area) => {
    let spot = pickSpot(crowd, area);
    for (let tries = 1; tries < PATIENCE && isTaken(spot); tries++) spot = pickSpot(crowd, area);
    taken.add(squareAt(spot.x, spot.z));
    return spot;
  };
}

/** Despawns some of the rows until at most `most` are left: evenly, since neighbours have neighbouring rows. */
export function thinOut(crowd: Crowd, rows: readonly Row[], most: number): void {
  if (!(most >= 0)) throw new RangeError(`The most to leave must be 0 or more, not ${most}`);
  let credit = 0;
  for (const row of rows) {
    credit += most;
    if (credit >= rows.length) credit -= rows.length;
    else despawn(crowd, row);
  }
}
