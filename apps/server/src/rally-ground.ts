import type { Disc, Point } from 'muster';
import type { Crowd } from 'muster/server';
import { apart } from './maths.ts';

/** Gives the place for a banner, from the place of a click. */
export type GroundFinder = (crowd: Crowd, click: Point) => Point;

/** How many of the nearest spawn areas are asked for a view of a click. */
const WITNESSES = 12;

/** For a level whose walls are solid, so that a destination on a roof is moved to the foot of the house. */
export const anyGround: GroundFinder = (_crowd, click) => click;

/** A user's level has only the outlines of its floor as walls. A click that no spawn area sees goes to the nearest. */
export const groundInSpawnAreas: GroundFinder = ({ obstacles, level }, click) => {
  const distanceOf = (area: Disc): number => apart(click, area) - area.radius;
  const nearest = level.spawnAreas.toSorted((a, b) => distanceOf(a) - distanceOf(b)).slice(0, WITNESSES);
  const isSeen = nearest.some(({ x, z }) =>
    obstacles.isLineClear(x, z, click.x, click.z, obstacles.clearance),
  );
  if (isSeen) return click;
  const [{ x, z, radius }] = nearest;
  const share = Math.min(1, (radius * 0.7) / apart(click, nearest[0]));
  return { x: x + (click.x - x) * share, z: z + (click.z - z) * share };
};
