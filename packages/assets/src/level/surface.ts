import type { Terrain } from '@muster/shared';
import { type Floors, NO_FLOOR } from './floors.ts';
import type { Grid } from './grid.ts';
import type { FloorSet } from './regions.ts';

/** Metres. Coarser heights compress better. */
const HEIGHT_STEP = 1 / 256;
export const ALL_WAYS = 0b1111;

/** One layer to walk on, by column. */
export interface Surface {
  readonly grid: Grid;
  /** A bit for each way that a step may go. Zero off the surface. */
  readonly exits: Uint8Array;
  readonly heights: Float32Array;
  /** In square metres. */
  readonly area: number;
  /** The share of it that has a ceiling. */
  readonly coveredShare: number;
  readonly lowest: number;
}

export function flattenLayer(floors: Floors, layer: FloorSet, floorHeights: Float32Array): Surface {
  const { grid, count, columns, links } = floors;
  const exits = new Uint8Array(grid.side ** 2);
  const heights = new Float32Array(grid.side ** 2);
  let [cells, covered, lowest] = [0, 0, Infinity];
  for (let floor = 0; floor < count; floor++) {
    if (!layer[floor]) continue;
    for (let way = 0; way < 4; way++) {
      const neighbour = links[floor * 4 + way];
      const isMutual = neighbour !== NO_FLOOR && links[neighbour * 4 + (way ^ 2)] === floor;
      if (isMutual && layer[neighbour]) exits[columns[floor]] |= 1 << way;
    }
    heights[columns[floor]] = Math.round(floorHeights[floor] / HEIGHT_STEP) * HEIGHT_STEP;
    cells++;
    covered += floors.covered[floor];
    lowest = Math.min(lowest, floorHeights[floor]);
  }
  return { grid, exits, heights, area: cells * grid.cell ** 2, coveredShare: covered / cells, lowest };
}

/** Off the surface it takes the nearest height on it, so that nobody rides up a wall that they brush. */
export function terrainOf({ grid: { side, cell }, exits, heights: own }: Surface): Terrain {
  const heights = own.slice();
  const known = exits.slice();
  const queue = new Uint32Array(side * side);
  let length = 0;
  for (let column = 0; column < exits.length; column++) {
    if (exits[column] !== 0 && exits[column] !== ALL_WAYS) queue[length++] = column;
  }
  function spread(from: number, to: number): void {
    if (known[to]) return;
    known[to] = 1;
    heights[to] = heights[from];
    queue[length++] = to;
  }
  for (let next = 0; next < length; next++) {
    const column = queue[next];
    if (column % side > 0) spread(column, column - 1);
    if (column % side < side - 1) spread(column, column + 1);
    if (column >= side) spread(column, column - side);
    if (column < side * (side - 1)) spread(column, column + side);
  }
  return { size: (side - 1) * cell, samples: side, heights };
}
