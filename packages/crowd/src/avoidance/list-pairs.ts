import { growPinned } from '@muster/shared';
import { BODY, BODY_BITS, NEIGHBOUR_RANGE, type NeighbourGrid, quickCellAt } from '../neighbour-grid.ts';

/** A character heeds at most this many of those after it. Only a heap of bodies has more, and it soon spreads. */
const MOST_CANDIDATES = 256;

/** Lists each two that are within range of each other, once. The grid must have just been sorted. */
export function listPairs(grid: NeighbourGrid): void {
  grid.pairsLength = 0;
  for (let place = listFrom(grid, 0); place < grid.count; place = listFrom(grid, place)) {
    growPinned(grid, 'pairs', Math.max(grid.pairs.length * 2, grid.count * 16, MOST_CANDIDATES * 4));
  }
}

/** Until the list is nearly full. Returns the place to go on from. */
function listFrom(grid: NeighbourGrid, firstPlace: number): number {
  const { starts, bodies, pairs, count } = grid;
  const { side } = grid.cells;
  const lastStart = pairs.length - 2 * MOST_CANDIDATES;
  let length = grid.pairsLength;
  let place = firstPlace;
  for (; place < count && length < lastStart; place++) {
    const body = place << BODY_BITS;
    const x = bodies[body + BODY.x];
    const z = bodies[body + BODY.z];
    // The rest of its own cell and the next, then the three in the next line. The others have visited it.
    const cell = quickCellAt(side, x, z);
    const firstEnd = starts[cell + 2];
    const skipped = starts[cell + side - 1] - firstEnd;
    let end = starts[cell + side + 2] - skipped;
    if (end > place + MOST_CANDIDATES) end = place + MOST_CANDIDATES;

    for (let index = place + 1; index < end; index++) {
      // One loop over both runs has one exit to mispredict.
      const other = (index + (skipped & ((firstEnd - 1 - index) >> 31))) << BODY_BITS;
      const toX = bodies[other + BODY.x] - x;
      const toZ = bodies[other + BODY.z] - z;
      pairs[length] = body;
      pairs[length + 1] = other;
      length += Number(toX * toX + toZ * toZ < NEIGHBOUR_RANGE ** 2) << 1;
    }
    grid.pairsLength = length;
  }
  return place;
}
