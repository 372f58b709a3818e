import { SquareGrid } from '@muster/shared';

/** How far a character looks for others, in metres. It is the size of a cell, so nine cells cover it. */
export const NEIGHBOUR_RANGE = 3;

/** The fields of one character in `NeighbourGrid.bodies`. */
export const BODY = { x: 0, z: 1, vx: 2, vz: 3, radius: 4, stride: 5 } as const;

/** The characters in the order of their cells, so that neighbours lie together in memory. */
export interface NeighbourGrid {
  readonly cells: SquareGrid;
  /** Cell `c` holds the places from `starts[c]` up to `starts[c + 1]`. */
  readonly starts: Int32Array;
  count: number;
  /** By place. */
  rows: Int32Array;
  bodies: Float32Array;
}

export function createNeighbourGrid(levelSize: number): NeighbourGrid {
  const cells = new SquareGrid(levelSize, NEIGHBOUR_RANGE);
  return {
    cells,
    starts: new Int32Array(cells.cellCount + 1),
    count: 0,
    rows: new Int32Array(0),
    bodies: new Float32Array(0),
  };
}
