import type { OpenRoom } from '@muster/net-server';
import { type Log, ROOM_NAME } from '@muster/shared';
import { type IRoomCache, matchMaker, RoomInternalState } from 'colyseus';
import { hasMostPending, type Reserver } from './pending-seats.ts';
import { addressed, type Reservation } from './reservation.ts';

/** What matchmaking knows of a room. `clients` counts seats that are kept for one, too. */
export type Listing = IRoomCache<{ isMain: boolean }>;

/** This process's crowd rooms. Colyseus may hold others, and its driver may be anyone's. */
export class LocalRooms {
  /** By id. The rooms enter and remove themselves. */
  readonly opened = new Map<string, OpenRoom>();

  /** A room has opened or closed, or one of its seats has been taken or freed. */
  onChange = (_roomId: string): void => {};

  /** Where clients reach this process, if it is known. */
  address: string | undefined;

  readonly maxRooms: number;
  readonly #log: Log;
  #opening: Promise<void> | undefined;

  constructor(maxRooms: number, address: string | undefined, log: Log) {
    this.address = address;
    this.maxRooms = maxRooms;
    this.#log = log;
  }

  get main(): OpenRoom | undefined {
    return [...this.opened.values()].find(({ isMain }) => isMain);
  }

  listingOf(roomId: string): Listing | undefined {
    const open = this.opened.get(roomId);
    const room = open && matchMaker.getLocalRoomById(roomId);
    if (!room || room['_internalState'] === RoomInternalState.DISPOSING) return undefined;
    const locked = room.locked || room.hasReachedMaxClients();
    return { ...(room['_listing'] as Listing), locked, metadata: { isMain: open.isMain } };
  }

  list(): Listing[] {
    return [...this.opened.keys()].flatMap((roomId) => this.listingOf(roomId) ?? []);
  }

  /** Whether the main room has closed, and there is space for another. */
  get needsMain(): boolean {
    return this.opened.size < this.maxRooms && !this.main;
  }

  /** Opens a room if one is needed, and there are fewer than `maxRooms`. */
  open(): Promise<void> {
    if (this.#opening) return this.#opening;
    const isNeeded = this.needsMain || this.list().every(({ locked }) => locked);
    if (!isNeeded || this.opened.size >= this.maxRooms) return Promise.resolve();
    this.#opening = matchMaker
      .handleCreateRoom(ROOM_NAME, {})
      .then(
        (listing) => {
          // For `resumeElsewhere`. The driver is told with the first seat.
          listing.metadata = { serverUrl: this.address };
          this.onChange(listing.roomId);
        },
        (error: unknown) => {
          this.#closeUnlisted();
          throw error;
        },
      )
      .finally(() => (this.#opening = undefined));
    return this.#opening;
  }

  /** As `open`, for a join, which is not to learn what the game threw. False if it threw. */
  async tryToOpen(): Promise<boolean> {
    try {
      await this.open();
      return true;
    } catch (error) {
      this.#log.error({ err: error }, 'A room could not be opened');
      return false;
    }
  }

  /** Tells their clients, with one of `CLOSE_CODES`. Default: that the room has closed. */
  async closeAll(code?: number): Promise<void> {
    // Colyseus cannot close a room that it is still making.
    if (this.#opening) await Promise.allSettled([this.#opening]);
    await Promise.all([...this.opened.values()].map((room) => room.close(code)));
  }

  /** Null if the room is full or gone, and 'wait' until `source` has connected to some of the seats that it has. */
  async reserve(roomId: string, ticket: unknown, source: string): Promise<Reservation | 'wait' | null> {
    const listing = this.listingOf(roomId);
    if (!listing || listing.locked) return null;
    const rooms = this.list().map((each) => matchMaker.getLocalRoomById(each.roomId));
    if (hasMostPending(source, rooms)) return 'wait';
    return matchMaker.reserveSeatFor(listing, { source } satisfies Reserver, ticket).then(
      (seat) => addressed(seat, this.address),
      () => null,
    );
  }

  /** The seat that is kept for a client that dropped, or null. */
  resume(roomId: string, reconnectionToken: string): Reservation | null {
    const listing = this.listingOf(roomId);
    const sessionId =
      listing && matchMaker.getLocalRoomById(roomId).checkReconnectionToken(reconnectionToken);
    return listing && sessionId
      ? addressed(matchMaker.buildSeatReservation(listing, sessionId), this.address)
      : null;
  }

  /** Colyseus forgets a room that its driver has failed to list, and it would keep its place for ever. */
  #closeUnlisted(): void {
    for (const room of this.opened.values()) if (!matchMaker.getLocalRoomById(room.id)) void room.close();
  }
}
