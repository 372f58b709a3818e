import { anticipate } from '../avoidance/anticipate.ts';
import { keepApart } from '../avoidance/keep-apart.ts';
import { PAIR_LIST_LENGTH, sortPairs } from '../avoidance/pairs.ts';
import type { Crowd } from '../crowd.ts';
import { clearReactions } from '../reactions.ts';

/** Visits each pair once, and leaves in their reactions what they should do about each other. */
export function avoidNeighbours({ neighbours, world }: Crowd): void {
  clearReactions(neighbours.reactions, 0, world.rowCount);
  for (let start = 0; start < neighbours.pairsLength; start += PAIR_LIST_LENGTH) {
    sortPairs(neighbours, start, Math.min(start + PAIR_LIST_LENGTH, neighbours.pairsLength));
    anticipate(neighbours);
    keepApart(neighbours);
  }
}
