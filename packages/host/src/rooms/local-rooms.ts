import { type Directions, type Log, ROOM_NAME } from '@muster/shared';
import { type IRoomCache, LocalDriver, matchMaker } from 'colyseus';

/** What matchmaking knows of a room. `clients` counts seats that are kept for one, too. */
export type Listing = IRoomCache<{ isMain: boolean }>;
export type Reservation = matchMaker.ISeatReservation & Pick<Directions, 'serverUrl'>;

/**
 * This process's rooms. It is the driver that Colyseus runs on, with or without Redis: a room awaits its driver at each
 * join and leave and before it is disposed, so it would hang with Redis.
 */
export class LocalRooms extends LocalDriver {
  /** A room has opened or closed, or one of its seats has been taken or freed. */
  onChange = (_roomId: string): void => {};

  /** Where clients reach this process, if it is known. */
  address: string | undefined;

  readonly maxRooms: number;
  readonly #log: Log;
  #opening: Promise<void> | undefined;

  constructor(maxRooms: number, address: string | undefined, log: Log) {
    super();
    this.address = address;
    this.maxRooms = maxRooms;
    this.#log = log;
  }

  override update(...change: Parameters<LocalDriver['update']>): boolean {
    super.update(...change);
    this.onChange(change[0].roomId);
    return true;
  }

  override remove(roomId: string): boolean {
    const wasListed = super.remove(roomId);
    if (wasListed) this.onChange(roomId);
    return wasListed;
  }

  list(): Listing[] {
    return this.rooms.flatMap((listing) => {
      const room = matchMaker.getLocalRoomById(listing.roomId);
      if (!room) return [];
      const locked = room.locked || room.hasReachedMaxClients();
      return { ...listing, locked, metadata: { isMain: !room.autoDispose } };
    });
  }

  /** Whether the main room has closed, and there is space for another. */
  get needsMain(): boolean {
    return this.rooms.length < this.maxRooms && !this.list().some(({ metadata }) => metadata?.isMain);
  }

  /** Opens a room if one is needed, and there are fewer than `maxRooms`. */
  open(): Promise<void> {
    const isNeeded = this.needsMain || this.list().every(({ locked }) => locked);
    if (!isNeeded || this.rooms.length >= this.maxRooms) return Promise.resolve();
    this.#opening ??= matchMaker
      .handleCreateRoom(ROOM_NAME, {})
      .then(({ roomId }) => this.onChange(roomId))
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

  /** Null if the room is full or gone. The room takes all that it needs from the ticket, so it gets no options. */
  async reserve(roomId: string, ticket: unknown): Promise<Reservation | null> {
    const listing = this.list().find((room) => room.roomId === roomId);
    if (!listing || listing.locked) return null;
    return matchMaker.reserveSeatFor(listing, {}, ticket).then(
      (seat) => this.#addressed(seat),
      () => null,
    );
  }

  /** The seat that is kept for a client that dropped, or null. */
  resume(roomId: string, reconnectionToken: string): Reservation | null {
    const listing = this.list().find((room) => room.roomId === roomId);
    const sessionId =
      listing && matchMaker.getLocalRoomById(roomId).checkReconnectionToken(reconnectionToken);
    return listing && sessionId ? this.#addressed(matchMaker.buildSeatReservation(listing, sessionId)) : null;
  }

  #addressed(seat: Reservation): Reservation {
    // Colyseus's own client reads an address that has no scheme.
    return { ...seat, serverUrl: this.address, publicAddress: this.address?.replace(/^.*?\/\//, '') };
  }
}
