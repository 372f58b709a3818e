import { pinned, SquareGrid } from '@muster/shared';
import { clearReactions, createReactions, type Reactions } from './reactions.ts';

/** How far a character looks for others, in metres. It is the size of a cell, so nine cells cover it. */
export const NEIGHBOUR_RANGE = 3;

/** The fields of one character in `NeighbourGrid.bodies`. Two characters share a cache line. */
export const BODY = {
  // Literals that start alike share a hidden class. If this began with `x`, any other with a fraction there would
  // retire that class, and V8 would then throw away every loop that reads this table as fast as it compiled them.
  stride: 8,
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
} as const;

/** A place shifted left by this is where its body starts. */
export const BODY_BITS = Math.log2(BODY.stride);

/** The place of a row that is not in the grid. */
export const NOWHERE = -1;
const FAR_AWAY = 1e6;

/** The solid characters in the order of their cells, so that neighbours lie together in memory. */
export interface NeighbourGrid {
  readonly cells: SquareGrid;
  /** Cell `c` holds the places from `starts[c]` up to `starts[c + 1]`. There is a spare line of cells at the end. */
  readonly starts: Int32Array;
  count: number;
  /** Since the last sort: the ticks, those who came or jumped, and the most metres that anyone has moved. */
  ticksSinceSort: number;
  unsorted: number;
  drift: number;
  /** By place. */
  readonly entities: Int32Array;
  readonly teams: Uint8Array;
  readonly bodies: Float32Array;
  /** By row. */
  readonly places: Int32Array;
  readonly reactions: Reactions;
  /** Where the two bodies start, for each two that were within range at the last sort. */
  readonly pairs: Int32Array;
  pairsLength: number;
  /** See `gatherPlaces`. */
  readonly gathered: Int32Array;
}

export function createNeighbourGrid(levelSize: number): NeighbourGrid {
  // The outermost cells lie off the level and stay empty, so that a cell's neighbours need no check of bounds.
  const cells = new SquareGrid(levelSize + 2 * NEIGHBOUR_RANGE + 1, NEIGHBOUR_RANGE);
  const columns = pinned({
    starts: new Int32Array(cells.cellCount + cells.side + 2),
    entities: new Int32Array(0),
    teams: new Uint8Array(0),
    bodies: new Float32Array(0),
    places: new Int32Array(0),
    pairs: new Int32Array(0),
    gathered: new Int32Array(0),
  });
  return Object.assign(columns, {
    cells,
    reactions: createReactions(),
    count: 0,
    ticksSinceSort: 0,
    unsorted: 0,
    drift: 0.5,
    pairsLength: 0,
  });
}

/** Takes a row out of the grid until the next sort. Its body is left where it meets nobody. */
export function vacatePlace({ places, bodies, reactions }: NeighbourGrid, row: number): void {
  if (row >= places.length || places[row] === NOWHERE) return;
  const body = places[row] << BODY_BITS;
  bodies.fill(0, body, body + BODY.stride);
  bodies[body + BODY.x] = FAR_AWAY + body;
  clearReactions(reactions, row, row + 1);
  places[row] = NOWHERE;
}

/** Lists in `gathered` the places of some teams within `range` metres of a point, and returns how many. */
export function gatherPlaces(
  grid: NeighbourGrid,
  x: number,
  z: number,
  range: number,
  teamMask: number,
): number {
  const { cells, starts, teams, bodies, gathered } = grid;
  const reach = range + grid.drift;
  const left = cells.lineAt(x - reach);
  const right = cells.lineAt(x + reach);
  let count = 0;
  for (let line = cells.lineAt(z - reach), last = cells.lineAt(z + reach); line <= last; line++) {
    const end = starts[line * cells.side + right + 1];
    for (let place = starts[line * cells.side + left]; place < end; place++) {
      if ((teamMask & (1 << teams[place])) === 0) continue;
      const toX = bodies[(place << BODY_BITS) + BODY.x] - x;
      const toZ = bodies[(place << BODY_BITS) + BODY.z] - z;
      gathered[count] = place;
      count += Number(toX * toX + toZ * toZ <= range * range);
    }
  }
  return count;
}

/** As `cells.cellAt`, in a few instructions. A place off the level gets some cell, and never none. */
export function quickCellAt(side: number, x: number, z: number): number {
  const column = (x * (1 / NEIGHBOUR_RANGE) + side / 2) | 0;
  const line = (z * (1 / NEIGHBOUR_RANGE) + side / 2) | 0;
  const cell = (Math.imul(line, side) + column) | 0;
  return cell > 0 && cell < side * side ? cell : 1;
}
