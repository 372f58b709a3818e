import { SquareGrid } from '@muster/shared';

/** How far a character looks for others, in metres. It is the size of a cell, so nine cells cover it. */
export const NEIGHBOUR_RANGE = 3;

/** The fields of one character in `NeighbourGrid.bodies`. Together they fill one cache line. */
export const BODY = {
  x: 0,
  z: 1,
  /** The velocity that it intends, which is steadier to plan around than the one that it has. Zero if it stands. */
  vx: 2,
  vz: 3,
  facingX: 4,
  facingZ: 5,
  radius: 6,
  /** Metres per second, along its facing. */
  speed: 7,
  /** The rest are what avoidance asks of it. First, a velocity to add to its course. */
  steerX: 8,
  steerZ: 9,
  /** The weighted count of those around it. */
  crowding: 10,
  /** The most metres per second at which it will not run into whoever is ahead. */
  speedLimit: 11,
  shoveX: 12,
  shoveZ: 13,
  /** 1 if someone stands close ahead of it. */
  facesBystander: 14,
  /** What it is given, not asked: its speed as a share of the one that it would have alone. */
  freedom: 15,
  stride: 16,
} as const;

export const NO_SPEED_LIMIT = 1000;
/** The place of a character that is not in the grid. Nobody is ever near its body. */
export const NOWHERE = 0;

/** The solid characters in the order of their cells, so that neighbours lie together in memory. */
export interface NeighbourGrid {
  readonly cells: SquareGrid;
  /** Cell `c` holds the places from `starts[c]` up to `starts[c + 1]`. There is a spare line of cells at the end. */
  readonly starts: Int32Array;
  /** The places run from 1 to this. */
  count: number;
  /** By place. */
  entities: Int32Array;
  cellOf: Int32Array;
  teams: Uint8Array;
  bodies: Float32Array;
}

export function createNeighbourGrid(levelSize: number): NeighbourGrid {
  // The outermost cells lie off the level and stay empty, so that a cell's neighbours need no check of bounds.
  const cells = new SquareGrid(levelSize + 2 * NEIGHBOUR_RANGE + 1, NEIGHBOUR_RANGE);
  const bodies = new Float32Array(BODY.stride);
  bodies[BODY.speedLimit] = NO_SPEED_LIMIT;
  return {
    cells,
    starts: new Int32Array(cells.cellCount + cells.side + 2),
    count: 0,
    entities: new Int32Array(1),
    cellOf: new Int32Array(1),
    teams: new Uint8Array(1),
    bodies,
  };
}
