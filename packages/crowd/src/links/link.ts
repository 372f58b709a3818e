import type { ClipRequest, Entity, Point } from '@muster/shared';

/** Metres. A wall that shuts a link must be near enough to both of its ends for a repair to reach them. */
export const MAX_LINK_LENGTH = 20;

/** A way over one of the level's walls, in one direction. */
export interface Link {
  /** Both are on open ground, at most 20 m apart. */
  readonly start: Point;
  readonly end: Point;
  /** The metres of walking that it is worth, and no fewer than its length. */
  readonly cost: number;
  /**
   * In metres: from the start to the front ledge, that ledge above the ground at the start, and on to the back ledge.
   * One that ends on top has its back ledge at or past its end.
   */
  readonly obstacle: { readonly distance: number; readonly height: number; readonly depth: number };
  /** Names of clips with traversal marks. Each character takes the one of its model's that suits its speed, or jumps. */
  readonly clips: readonly string[];
  /** Multiplies those clips' speed, from 0.25 to 4. Default 1. */
  readonly rate?: number;
}

/** A link in a crowd. */
export interface PlacedLink extends Link {
  readonly rate: number;
  readonly startNode: number;
  readonly length: number;
  /** The unit vector from its start to its end, and the yaw that faces that way. */
  readonly aheadX: number;
  readonly aheadZ: number;
  readonly yaw: number;
  /** By asset: the indices of those of its `clips` that the model has. */
  readonly moves: readonly (readonly number[])[];
  /** Those whose users could meet its own. */
  readonly near: PlacedLink[];
  /** Itself, and those beside it that lead over the same wall the same way. */
  readonly choices: PlacedLink[];
  /** How many raised walls lie across it. */
  shutBy: number;
  /** It takes one at a time. */
  crossing: Crossing | null;
  /** The crowd's age until which it gives way to a link whose users had to wait for its own. */
  yieldsUntil: number;
}

/** A clip that starts so many ticks into a crossing. */
export interface Cue extends ClipRequest {
  readonly tick: number;
}

/** A whole crossing, tick by tick. */
export interface Track {
  /** Metres along the link from its start, and the height of the feet in the world. */
  readonly along: number[];
  readonly y: number[];
  readonly cues: Cue[];
}

export interface Crossing {
  readonly entity: Entity;
  readonly link: PlacedLink;
  /** Where its route goes on from, which is another link's end if it took the one beside that. */
  readonly endNode: number;
  readonly x: readonly number[];
  readonly z: readonly number[];
  /** Metres above the terrain. */
  readonly heights: readonly number[];
  readonly cues: Cue[];
  yaw: number;
  /** Ticks since it began, and the one at which its `Elevation` next needs an event. */
  tick: number;
  nextRise: number;
  /** Whether it has made someone wait who wants another link. */
  holdsUpOthers: boolean;
}

/** Metres along a link from its start to a point. */
export function alongOf({ start, aheadX, aheadZ }: PlacedLink, x: number, z: number): number {
  return (x - start.x) * aheadX + (z - start.z) * aheadZ;
}

/** Metres from a link's line to a point, with its users' left positive. */
export function asideOf({ start, aheadX, aheadZ }: PlacedLink, x: number, z: number): number {
  return (x - start.x) * aheadZ - (z - start.z) * aheadX;
}

/** The least metres between the stretch of one link's line from `from` to `to`, and another segment. */
export function gapTo(
  link: PlacedLink,
  from: number,
  to: number,
  x0: number,
  z0: number,
  x1: number,
  z1: number,
): number {
  const along = alongOf(link, x0, z0);
  const aside = asideOf(link, x0, z0);
  const byAlong = alongOf(link, x1, z1) - along;
  const byAside = asideOf(link, x1, z1) - aside;
  const meetsAt = along - (byAlong * aside) / byAside;
  if (aside * (aside + byAside) < 0 && meetsAt > from && meetsAt < to) return 0;
  return Math.min(
    missOf(along - from, aside, to - from, 0),
    missOf(along + byAlong - from, aside + byAside, to - from, 0),
    missOf(from - along, -aside, byAlong, byAside),
    missOf(to - along, -aside, byAlong, byAside),
  );
}

/** From a point to a segment that starts at the origin. */
function missOf(x: number, z: number, byX: number, byZ: number): number {
  const share = Math.max(0, Math.min(1, (x * byX + z * byZ) / (byX * byX + byZ * byZ + 1e-9)));
  return Math.sqrt((x - byX * share) ** 2 + (z - byZ * share) ** 2);
}
