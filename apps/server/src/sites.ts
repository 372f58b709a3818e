import type { Point } from 'muster';
import { TAU } from './maths.ts';

/** A place, and the way that it faces. */
export interface Site extends Point {
  readonly yaw: number;
}

/** Metres along a site's X and Z. */
export interface Footprint {
  readonly width: number;
  readonly depth: number;
}

/** The site that lies `across` along another's X and `ahead` along its Z, turned by `turn`. */
export function siteFrom({ x, z, yaw }: Site, across: number, ahead: number, turn = 0): Site {
  const [sin, cos] = [Math.sin(yaw), Math.cos(yaw)];
  return { x: x + across * cos + ahead * sin, z: z - across * sin + ahead * cos, yaw: yaw + turn };
}

/** The same place, turned evenly. */
export function around(centre: Site, count: number): Site[] {
  return Array.from({ length: count }, (_, index) => siteFrom(centre, 0, 0, (index / count) * TAU));
}

/** The corners of a square about a site. */
export function squareAbout(centre: Site, half: number): Site[] {
  return around(centre, 4).map((side) => siteFrom(side, half, half));
}

export function cornersOf(site: Site, { width, depth }: Footprint): Site[] {
  const corners = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ];
  return corners.map(([x, z]) => siteFrom(site, (x * width) / 2, (z * depth) / 2));
}
