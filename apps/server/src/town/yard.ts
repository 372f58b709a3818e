import { LOW_WALL_SIZE } from '@muster/art';
import type { Point } from 'muster';
import { flatLength } from '../maths.ts';
import type { Footprint, Site } from '../sites.ts';

/** Its middle and its size in metres. It takes a corner of the market before the front gate. The crowd keeps out. */
export const YARD = { x: -19, z: 48, yaw: 0, width: 20, depth: 16 } as const;

/** Level ground beside the yard, which holds the parkour course. The crowd keeps out. */
export const YARD_ANNEX = { x: -23, z: 69, yaw: 0, width: 12, depth: 26 } as const;

/** Across the way from the castle's gate into the market, in sight of the start. The crowd hurdles them. */
export const LOW_WALLS: readonly (Site & Footprint)[] = [
  { x: 3, z: 42, yaw: 0, width: LOW_WALL_SIZE.width * 3, depth: LOW_WALL_SIZE.depth },
  { x: -1, z: 54, yaw: 0, width: LOW_WALL_SIZE.width * 2, depth: LOW_WALL_SIZE.depth },
];

/** Where players start, facing the castle. It is the spawn area named `PLAYERS_AREA`. */
export const YARD_START = { x: -14, z: 52.5, yaw: Math.PI, radius: 2 } as const;

/** Each has 1.5 m of free ground about it. The first is straight ahead of the start. */
export const STACK_SITES: readonly Site[] = [
  { x: -14, z: 44, yaw: 0 },
  { x: -19, z: 45, yaw: 0.5 },
];

export const BALL_SITES: readonly Site[] = [
  { x: -11, z: 48, yaw: 0 },
  { x: -10.6, z: 45.6, yaw: 0 },
  { x: -17.2, z: 48.6, yaw: 0 },
];

/** The upright axis of the gate. When shut, its leaf runs from here along the site's +X. */
export const GATE_HINGE: Site = { x: -24.7, z: 40.5, yaw: 0 };

const AREAS = [YARD, YARD_ANNEX, ...LOW_WALLS];

/** Metres left between the yard and anything else, so that the crowd has a way round. */
const WAY_ROUND = 1.5;

/** How many metres a place is from the yard, its annex or the low walls. Zero within them. */
export function distanceFromYard(x: number, z: number): number {
  const from = (area: Site & Footprint): number =>
    flatLength(
      Math.max(Math.abs(x - area.x) - area.width / 2, 0),
      Math.max(Math.abs(z - area.z) - area.depth / 2, 0),
    );
  return Math.min(...AREAS.map(from));
}

export function crowdsYard({ x, z, yaw }: Site, { width, depth }: Footprint): boolean {
  const [sin, cos] = [Math.abs(Math.sin(yaw)), Math.abs(Math.cos(yaw))];
  const meets = (area: Site & Footprint, gap: number): boolean =>
    Math.abs(x - area.x) < (width * cos + depth * sin + area.width) / 2 + gap &&
    Math.abs(z - area.z) < (width * sin + depth * cos + area.depth) / 2 + gap;
  return AREAS.some((area) => meets(area, WAY_ROUND));
}

/** The corners of a square that lies along X and Z, cut short of the annex, and with a notch for the yard. */
export function roundYard(square: readonly Point[]): Point[] {
  const isCut = square.some(({ x, z }) => distanceFromYard(x, z) === 0);
  const least = isCut ? YARD_ANNEX.x + YARD_ANNEX.width / 2 : -Infinity;
  const corners = square.map(({ x, z }) => ({ x: Math.max(x, least), z }));
  const notch = { x: YARD.x + YARD.width / 2, z: YARD.z + YARD.depth / 2 };
  return corners.flatMap((corner, index) => {
    const { x, z } = corner;
    if (Math.abs(x - YARD.x) > YARD.width / 2 || Math.abs(z - YARD.z) > YARD.depth / 2) return corner;
    const detour = [{ x, z: notch.z }, notch, { x: notch.x, z }];
    return corners.at(index - 1)!.z > notch.z ? detour : detour.toReversed();
  });
}
