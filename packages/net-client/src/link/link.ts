import {
  type Heartbeat,
  type JoinOptions,
  MESSAGES,
  PACKETS_PER_HEARTBEAT,
  type Viewpoint,
  type Welcome,
} from '@muster/shared';
import { CloseCode } from 'colyseus.js';
import type { JoinedRoom } from '../matchmake.ts';
import { type ConnectionError, explainClose } from './connection-error.ts';
import { abandon } from './enter.ts';
import { localSeconds } from './local-seconds.ts';
import { reconnect } from './reconnect.ts';

const PING_MS = 1000;
/**
 * The link is taken for dead after this many pings in a row with nothing heard. They are counted and not timed, since
 * a page that has been frozen must first read what waits for it.
 */
const MAX_UNANSWERED_PINGS = 6;
/** How long `close` waits for a server that may have frozen. */
const FAREWELL_MS = 1000;
/** The server hears of a new viewpoint once it is this many metres from the last, and this many seconds on. */
const VIEW_STEP = 1;
const VIEW_INTERVAL = 0.1;

export type ConnectionStatus = 'connected' | 'reconnecting';

/** How the client came in, to come back the same way. */
export interface Route {
  readonly url: string;
  readonly join: JoinOptions;
  readonly token?: string;
}

export interface LinkListener {
  isSpectator(): boolean;
  onPacket(packet: Uint8Array, localTime: number): void;
  /** Once a second while the socket is open, or as often as a hidden tab's timers run. */
  onPing(): void;
  /** The seat has a new socket, and so a new `room`, whose state is whole. Its stream starts afresh. */
  onReturn(welcome: Welcome): void;
  onStatusChange(): void;
  onEnd(cause: ConnectionError | undefined): void;
}

/** One seat in a room, over as many sockets as it takes. */
export class Link {
  room: JoinedRoom;
  status: ConnectionStatus = 'connected';
  pingMs = NaN;
  /** The local time of the latest packet. */
  heardAt = localSeconds();

  readonly #route: Route;
  readonly #listener: LinkListener;
  readonly #reconnectSeconds: number;
  readonly #ending = new AbortController();
  readonly #pinger = setInterval(() => this.#ping(), PING_MS);
  #returned: Promise<void> = Promise.resolve();
  #farewell: ReturnType<typeof setTimeout> | undefined;
  #cause: ConnectionError | undefined;
  #hasEnded = false;
  #view: Viewpoint;
  #viewSentAt = -Infinity;
  #isAsleep = false;
  #packets = 0;
  #unansweredPings = 0;

  constructor(route: Route, room: JoinedRoom, welcome: Welcome, listener: LinkListener) {
    this.#route = route;
    this.#listener = listener;
    this.#reconnectSeconds = welcome.reconnectSeconds;
    this.#view = route.join.view;
    this.room = room;
    this.#listen(welcome);
  }

  /** From `close` or the last failure on. */
  get isEnding(): boolean {
    return this.#ending.signal.aborted;
  }

  get isOpen(): boolean {
    return !this.isEnding && this.room.connection.isOpen;
  }

  /** Resolves when any reconnection under way is over, however it ends. */
  async settled(): Promise<void> {
    while (this.status === 'reconnecting' && !this.isEnding) await this.#returned;
  }

  /** A message is dropped while there is no socket. */
  send(kind: string, payload?: unknown): void {
    if (this.isOpen) this.room.send(kind, payload);
  }

  look(x: number, z: number): void {
    const now = localSeconds();
    if (now - this.#viewSentAt < VIEW_INTERVAL) return;
    // The server expels a client for a place that is not finite, as a ray along the horizon gives.
    if (!Number.isFinite(x) || !Number.isFinite(z)) return;
    if (Math.hypot(x - this.#view.x, z - this.#view.z) < VIEW_STEP) return;
    this.#view = { x, z };
    this.#viewSentAt = now;
    this.send(MESSAGES.view, this.#view);
  }

  setAsleep(isAsleep: boolean): void {
    if (isAsleep === this.#isAsleep) return;
    this.#isAsleep = isAsleep;
    this.heardAt = localSeconds();
    this.#beat();
  }

  get isAsleep(): boolean {
    return this.#isAsleep;
  }

  /** Gives the seat up. */
  close(cause?: ConnectionError): void {
    if (this.isEnding) return;
    const { isOpen } = this;
    this.#cause = cause;
    this.#ending.abort();
    if (!isOpen) return this.#end();
    this.#farewell = setTimeout(() => this.#end(), FAREWELL_MS);
    void this.room.leave();
  }

  /** Goes as if it had been cut off, so that the seat is held. */
  detach(): void {
    if (!this.isEnding) this.#end();
  }

  #listen({ isResumed }: Welcome): void {
    const { room } = this;
    this.#packets = this.#unansweredPings = 0;
    room.onMessage<Uint8Array>(MESSAGES.packet, (packet) => {
      this.heardAt = localSeconds();
      this.#unansweredPings = 0;
      // On no timer, which a hidden tab would slow down.
      if (++this.#packets % PACKETS_PER_HEARTBEAT === 0) this.#beat();
      if (!this.isEnding) this.#listener.onPacket(packet, this.heardAt);
    });
    room.onLeave((code) => {
      if (this.isEnding) return this.#end();
      const cause = explainClose(code);
      if (cause.reason === 'lost') return this.#drop();
      this.#cause = cause;
      this.#end();
    });
    if (this.#isAsleep) this.#beat();
    if (isResumed) this.send(MESSAGES.follow, { view: this.#view, viewRadius: this.#route.join.viewRadius });
    this.#measurePing();
  }

  #beat(): void {
    this.send(MESSAGES.heartbeat, { packets: this.#packets, asleep: this.#isAsleep } satisfies Heartbeat);
  }

  #ping(): void {
    if (this.isEnding || this.status === 'reconnecting') return;
    if (this.#unansweredPings++ >= MAX_UNANSWERED_PINGS) return this.#drop();
    if (this.#isAsleep) this.#beat();
    this.#measurePing();
    this.#listener.onPing();
  }

  #measurePing(): void {
    this.room.ping((milliseconds) => {
      this.pingMs = milliseconds;
      this.#unansweredPings = 0;
    });
  }

  #drop(): void {
    const { url, join, token } = this.#route;
    const { room } = this;
    abandon(room, CloseCode.MAY_TRY_RECONNECT);
    this.status = 'reconnecting';
    this.#returned = reconnect(
      {
        urls: [...new Set([room.serverUrl, url])],
        join: { ...join, view: this.#view },
        token,
        roomId: room.roomId,
        resume: room.reconnectionToken,
        isSpectator: this.#listener.isSpectator(),
        seconds: this.#reconnectSeconds,
        signal: this.#ending.signal,
      },
      (next, welcome) => this.#return(next, welcome),
    ).catch((error: ConnectionError) => {
      if (!this.isEnding) this.#cause = error;
      this.#end();
    });
    this.#listener.onStatusChange();
  }

  #return(room: JoinedRoom, welcome: Welcome): void {
    this.room = room;
    this.status = 'connected';
    this.#listen(welcome);
    this.#listener.onReturn(welcome);
    // Later, so that what a page's handler throws is not taken for a failure to reconnect.
    queueMicrotask(() => this.#listener.onStatusChange());
  }

  #end(): void {
    if (this.#hasEnded) return;
    this.#hasEnded = true;
    this.#ending.abort();
    clearInterval(this.#pinger);
    clearTimeout(this.#farewell);
    abandon(this.room, CloseCode.MAY_TRY_RECONNECT);
    this.#listener.onEnd(this.#cause);
  }
}
