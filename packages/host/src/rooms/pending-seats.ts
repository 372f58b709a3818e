import type { Room } from 'colyseus';

/** The join options of a seat that is reserved. */
export interface Reserver {
  /** An account or an address. */
  readonly source: string;
}

/** So that a few tabs that were closed as they joined do not hold up the next, however small the rooms. */
const LEAST = 4;
const SHARE_OF_A_ROOM = 1 / 4;

/** Whether `source` has reserved all that it may in these rooms, and has yet to connect to any of it. */
export function hasMostPending(source: string, rooms: readonly Room[]): boolean {
  const pending = rooms
    .flatMap((room) => Object.values(room['_reservedSeats'] as Record<string, [Partial<Reserver>]>))
    .filter(([options]) => options.source === source);
  return pending.length >= Math.max(LEAST, rooms[0].maxClients * SHARE_OF_A_ROOM);
}
