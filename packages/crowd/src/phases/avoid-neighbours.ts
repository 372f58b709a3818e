import { anticipate } from '../avoidance/anticipate.ts';
import { keepApart } from '../avoidance/keep-apart.ts';
import { lengths, PAIR_LIST_LENGTH, pairs, sortPairs } from '../avoidance/pairs.ts';
import type { Crowd } from '../crowd.ts';
import {
  BODY,
  BODY_BITS,
  NEIGHBOUR_RANGE,
  type NeighbourGrid,
  quickCellAt,
  REACTION,
} from '../neighbour-grid.ts';

/** A character heeds at most this many of those after it. Only a heap of bodies has more, and it soon spreads. */
const MOST_CANDIDATES = 256;

/** Visits each pair within range once, and leaves in their reactions what they should do about each other. */
export function avoidNeighbours({ neighbours, world }: Crowd): void {
  neighbours.reactions.fill(0, 0, world.rowCount * REACTION.stride);
  for (let place = 0; place < neighbours.count;) {
    place = listPairs(neighbours, place);
    sortPairs(neighbours);
    anticipate(neighbours);
    keepApart(neighbours);
  }
}

/** From `firstPlace` until the list is nearly full. Returns the place to go on from. */
function listPairs({ starts, bodies, count, cells: { side } }: NeighbourGrid, firstPlace: number): number {
  let length = 0;
  let place = firstPlace;
  for (; place < count && length < PAIR_LIST_LENGTH - 2 * MOST_CANDIDATES; place++) {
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
  }
  lengths.pairs = length;
  return place;
}
