import type { Crowd } from '@muster/crowd';
import {
  type DayClock,
  DEFAULT_BUDGET,
  DEFAULT_MAX_CLIENTS,
  InputError,
  type Level,
  type Log,
  MIN_BUDGET,
  MOST_CLIENTS,
  type PageOptions,
} from '@muster/shared';
import type { Arena } from '../arena/arena.ts';
import type { OnAuth } from './admission.ts';

const DEFAULT_RECONNECT_SECONDS = 30;
const MOST_RECONNECT_SECONDS = 3600;

export interface TickReport {
  /** What the tick cost, sending included. */
  readonly milliseconds: number;
  /** How far the room fell behind real time just before it, for good. */
  readonly lostSeconds: number;
  /** How much far detail the room gives up to keep real time: from 0, for none, to 3. */
  readonly shedLevel: number;
  readonly streamBytes: number;
}

/** A room as its host sees it: the same object from `onOpen` to `onClose`. */
export interface OpenRoom {
  readonly id: string;
  readonly isMain: boolean;
  readonly crowd: Crowd;
  readonly arena?: Arena;
  readonly clients: number;
  /** Now, where `crowd.population` is as of the latest tick. */
  readonly characters: number;
  /** An empty room does not tick, and its time stands still. */
  readonly isPaused: boolean;
  readonly day: DayClock;
  setDay(day: DayClock): void;
  /** Tells its clients, with one of `CLOSE_CODES`, and frees it. Default: that the room has closed. */
  close(code?: number): Promise<void>;
}

export type FaultKind =
  | 'bad-message'
  | 'flood'
  | 'behaviour'
  | 'subsystem'
  | 'rule'
  | 'mode'
  | 'room'
  | 'drop'
  | 'reconnection'
  | 'not-reading';

export interface CrowdRoomOptions {
  /**
   * Called once for each room. The first that a process opens while it has no main room is its main room, which
   * outlives its last client. The room's tick and time carry on from `crowd.tick`.
   */
  createCrowd(room: { readonly isMain: boolean }): Crowd;
  /** Lets clients play in that crowd. Call `loadPhysics` first. Default: they only watch. */
  createArena?(crowd: Crowd): Arena | undefined;
  /** Puts a room's level where clients can fetch it, and gives the path. Default: they learn only its size. */
  publishLevel?(level: Level): string;
  /**
   * The most bytes of the stream that a client gets in any second, or `Infinity`. A join may take four seconds'
   * worth on top. Default 128,000.
   */
  readonly budget?: number;
  /** The most clients in one room. Default 250. */
  readonly maxClients?: number;
  /** How long a dropped player's seat and character are held, from 0 to 3,600 seconds. Default 30. */
  readonly reconnectSeconds?: number;
  /** The time of day. Default: that of `createDayClock()`. */
  readonly day?: DayClock;
  /** Default: anyone may join, with no account. */
  readonly onAuth?: OnAuth;
  /** Clients are sent it. Default none. */
  page?(): PageOptions;
  readonly log: Log;
  onOpen?(room: OpenRoom): void;
  /** Its players have left, and its crowd and arena can still be read. With a `cause`, they may be half updated. */
  onClose?(room: OpenRoom, cause?: Error): void;
  /** After `onClose`. Colyseus waits for it before it ends the process. */
  beforeDispose?(): Promise<void>;
  onTick?(report: TickReport, room: OpenRoom): void;
  /** For a counter: it is called for each fault, also those that are not logged. */
  onFault?(kind: FaultKind, room: OpenRoom): void;
}

export type RoomSettings = CrowdRoomOptions &
  Required<Pick<CrowdRoomOptions, 'budget' | 'maxClients' | 'reconnectSeconds'>>;

export function checkOptions(options: CrowdRoomOptions): RoomSettings {
  const {
    budget = DEFAULT_BUDGET,
    maxClients = DEFAULT_MAX_CLIENTS,
    reconnectSeconds = DEFAULT_RECONNECT_SECONDS,
  } = options;
  if (!(budget >= MIN_BUDGET)) {
    throw new InputError(`The budget must be at least ${MIN_BUDGET} bytes a second, not ${budget}.`);
  }
  if (!(Number.isInteger(maxClients) && maxClients >= 1 && maxClients <= MOST_CLIENTS)) {
    throw new InputError(
      `A room holds a whole number of clients from 1 to ${MOST_CLIENTS}, not ${maxClients}.`,
    );
  }
  if (!(reconnectSeconds >= 0 && reconnectSeconds <= MOST_RECONNECT_SECONDS)) {
    throw new InputError(
      `A seat is held for 0 to ${MOST_RECONNECT_SECONDS} seconds, not ${reconnectSeconds}.`,
    );
  }
  return { ...options, budget, reconnectSeconds, maxClients };
}
