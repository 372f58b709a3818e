import type { Listing } from './local-rooms.ts';

/** A process that serves the game. */
export interface Member {
  readonly id: string;
  /** When it joined the others, in milliseconds since 1970. */
  readonly since: number;
  readonly maxRooms: number;
  readonly rooms: readonly Listing[];
}

export interface Vacancy {
  readonly member: Member;
  readonly roomId: string;
}

export const byAge = (a: Member, b: Member): number => a.since - b.since || (a.id < b.id ? -1 : 1);

const clientsOf = ({ rooms }: Member): number => rooms.reduce((sum, { clients }) => sum + clients, 0);

const byLoad = (a: Member, b: Member): number =>
  clientsOf(a) - clientsOf(b) || a.rooms.length - b.rooms.length || byAge(a, b);

/**
 * The rooms with a seat free, in the order in which to fill them: the oldest process's main room, then rooms that have
 * clients, then empty ones from the least loaded process. Every process works out the same order.
 */
export function findVacancies(members: readonly Member[]): Vacancy[] {
  const roomsOf = (member: Member) =>
    member.rooms
      .toSorted((a, b) => Number(a.createdAt) - Number(b.createdAt) || (a.roomId < b.roomId ? -1 : 1))
      .map((room) => ({ member, room }));
  const oldestFirst = members.toSorted(byAge).flatMap(roomsOf);
  const main = oldestFirst.find(({ room }) => room.metadata?.isMain)?.room;
  return [
    ...oldestFirst.filter(({ room }) => room === main),
    ...oldestFirst.filter(({ room }) => room !== main && room.clients > 0),
    ...members
      .toSorted(byLoad)
      .flatMap(roomsOf)
      .filter(({ room }) => room !== main && room.clients <= 0),
  ]
    .filter(({ room }) => !room.locked)
    .map(({ member, room }) => ({ member, roomId: room.roomId }));
}

/** The processes that may open another room, the least loaded first. */
export function findBuilders(members: readonly Member[]): Member[] {
  return members.filter(({ rooms, maxRooms }) => rooms.length < maxRooms).toSorted(byLoad);
}
