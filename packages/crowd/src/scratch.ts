import { growPinned, pinned, type World } from '@muster/shared';
import { BODY, type NeighbourGrid, NOWHERE } from './neighbour-grid.ts';
import { growReactions } from './reactions.ts';

export interface Scratch {
  /**
   * Room to list every row. A phase first scans all rows in a loop that makes no call and hardly branches, and lists
   * the few that need real work with `picked[count] = row; count += Number(needsWork)`. Deciding and working in one
   * loop would mispredict a branch for most characters.
   */
  readonly picked: Int32Array;
}

export function createScratch(): Scratch {
  return pinned({ picked: new Int32Array(0) });
}

/** Call it after anything may have spawned. It goes by capacity, since each growth has the phases compiled anew. */
export function fitScratch({ capacity }: World, scratch: Scratch, neighbours: NeighbourGrid): void {
  growPinned(scratch, 'picked', capacity);
  growPinned(neighbours, 'entities', capacity);
  growPinned(neighbours, 'teams', capacity);
  growPinned(neighbours, 'gathered', capacity);
  growPinned(neighbours, 'places', capacity, NOWHERE);
  growPinned(neighbours, 'bodies', capacity * BODY.stride);
  growReactions(neighbours.reactions, capacity);
}
