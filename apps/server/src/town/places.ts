import { KEEP_SIZE } from '@muster/art';
import type { Disc, SpawnArea } from 'muster';
import { CURTAIN } from './castle.ts';
import type { Quarter, TownPlan } from './plan.ts';
import { CRAG } from './terrain.ts';

/** The engine starts players in the spawn area of this name. */
export const PLAYERS_AREA = 'players';

/** Each is a flow field, so a user's level with many spawn areas has only its largest. */
const MOST_PLACES = 200;
/** The open middle of a quarter, as a share of its side. */
const SQUARE = 0.26;
/** Before the front gate, across the way of the carts. */
const FORECOURT = { x: 7, z: CURTAIN + 12, radius: 7.5 };

/** Where people go: the middle of each quarter, the foot of each crag, and the castle's yard and forecourt. */
export function placesOfTown({ quarters }: TownPlan): Disc[] {
  return [...quarters.map(placeOf), FORECOURT];
}

export function placesAmong(areas: readonly SpawnArea[]): Disc[] {
  return areas.toSorted((a, b) => b.radius - a.radius).slice(0, MOST_PLACES);
}

function placeOf({ kind, x, z, width, depth }: Quarter): Disc {
  if (kind === 'crag') return { x: x + CRAG.radius + 7, z: z + CRAG.radius + 7, radius: 10 };
  if (kind !== 'castle') return { x, z, radius: Math.min(width, depth) * SQUARE };
  // Out of the way of those who only pass through the gates.
  const radius = (CURTAIN - KEEP_SIZE.depth / 2) / 2;
  const corner = CURTAIN - radius - 1;
  return { x: -corner, z: corner, radius };
}
