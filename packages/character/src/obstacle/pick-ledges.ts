import type { Ledge } from '@muster/physics';
import { flatLength, type Point3 } from '@muster/shared';
import { createVector, dot, set } from '../vector.ts';

/** The cosine of 80 degrees. A character that heads along a ledge more nearly than that is passing it by. */
const GLANCING = 0.17;
/** How far a ledge may be set back from a hit for each metre above it, as on a box that stands on a corner. */
const MAX_LEAN = 1.5;
/** What a metre above or below the hit counts for, against a level one. */
const ABOVE = 0.1;
const BELOW = 2;
/** Metres in favour of a ledge that is met head on, which decides at a corner. */
const HEAD_ON = 0.05;

/** In place of a top's number: whichever is at the height of the point, to within `LEVEL` metres. */
export const ANY_LEVEL_TOP = -1;
const LEVEL = 0.05;

const nearest = createVector();

/** Of the ledges that face `heading`, the nearest to `hit`. Writes its point, kept `radius` from its ends. */
export function pickFrontLedge(
  ledges: readonly Ledge[],
  hit: Readonly<Point3>,
  heading: Readonly<Point3>,
  radius: number,
  out: Point3,
): Ledge | null {
  let best: Ledge | null = null;
  let leastCost = Infinity;
  for (const ledge of ledges) {
    const facing = -dot(ledge.normal, heading);
    if (facing < GLANCING) continue;
    nearestOn(ledge, hit, 0, nearest);
    const away = flatLength(nearest.x - hit.x, nearest.z - hit.z);
    const rise = nearest.y - hit.y;
    if (away > radius + MAX_LEAN * Math.abs(rise)) continue;
    const cost = away + (rise > 0 ? rise * ABOVE : -rise * BELOW) - facing * HEAD_ON;
    if (cost >= leastCost) continue;
    best = ledge;
    leastCost = cost;
  }
  if (best) nearestOn(best, hit, radius, out);
  return best;
}

/** The first ledge of a top that is met by going from `point` against a front ledge's `normal`. Writes where. */
export function pickBackLedge(
  ledges: readonly Ledge[],
  top: number,
  point: Readonly<Point3>,
  normal: Readonly<Point3>,
  out: Point3,
): Ledge | null {
  const { x, z } = normal;
  let best: Ledge | null = null;
  let leastDepth = Infinity;
  for (const ledge of ledges) {
    if ((top !== ANY_LEVEL_TOP && ledge.top !== top) || dot(ledge.normal, normal) > -1e-6) continue;
    const { from, to } = ledge;
    const share =
      ((point.x - from.x) * z - (point.z - from.z) * x) / ((to.x - from.x) * z - (to.z - from.z) * x);
    if (share < -1e-6 || share > 1 + 1e-6) continue;
    pointAlong(ledge, share, nearest);
    if (top === ANY_LEVEL_TOP && Math.abs(nearest.y - point.y) > LEVEL) continue;
    const depth = (point.x - nearest.x) * x + (point.z - nearest.z) * z;
    if (depth < 0 || depth >= leastDepth) continue;
    best = ledge;
    leastDepth = depth;
    pointAlong(ledge, share, out);
  }
  return best;
}

/** As seen from above. A ledge shorter than two margins gives its middle. */
function nearestOn(ledge: Ledge, point: Readonly<Point3>, margin: number, out: Point3): void {
  const { from, to } = ledge;
  const length = flatLength(to.x - from.x, to.z - from.z);
  const along = ((point.x - from.x) * (to.x - from.x) + (point.z - from.z) * (to.z - from.z)) / length;
  const kept = Math.min(margin, length / 2);
  pointAlong(ledge, Math.min(Math.max(along, kept), length - kept) / length, out);
}

function pointAlong({ from, to }: Ledge, share: number, out: Point3): void {
  set(
    out,
    from.x + (to.x - from.x) * share,
    from.y + (to.y - from.y) * share,
    from.z + (to.z - from.z) * share,
  );
}
