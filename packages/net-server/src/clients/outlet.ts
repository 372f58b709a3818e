import type { Writable } from 'node:stream';
import { type Heartbeat, PACKETS_PER_HEARTBEAT, TICKS_PER_SECOND } from '@muster/shared';
import { type Client, ClientState, Protocol } from 'colyseus';

/** How much may wait in a client's socket, besides its largest message, before it is held. */
const MAX_QUEUED_BYTES = 256 * 1024;
/** Nothing of the room's takes the queue this far. The WebSocket's own answers to pings could. */
const HOPELESS_BYTES = 4 * 1024 * 1024;
/** A frozen page's browser goes on reading for it, so the socket alone does not show that nobody listens. */
const MAX_UNCONFIRMED_PACKETS = 4 * TICKS_PER_SECOND;
/** Each return costs the whole state and keyframes, so a client gets no more than one in this many ticks. */
const TICKS_BETWEEN_RETURNS = TICKS_PER_SECOND / 2;
/** A client that has been held for this long, and is not just asleep, is closed. */
const MAX_ABSENCE_SECONDS = 300;

/**
 * For the transport, which cuts a socket that answers no WebSocket ping for two minutes. Its own 6 s would cut every
 * client that stops reading, and a dead link costs nothing once it is held.
 */
export const PING_OPTIONS = { pingInterval: 10_000, pingMaxRetries: 12 } as const;

/** Decides, tick by tick, whether one socket is sent anything. What a held client misses is never queued for it. */
export class Outlet {
  readonly client: Client;
  /** Whether it gets this tick's packet and patch. */
  isOpen = false;
  /** For how many ticks it was held, at the tick at which it opens again. Otherwise zero. */
  missedTicks = 0;
  packetsSent = 0;

  #packetsConfirmed = 0;
  #isAsleep = false;
  #largestMessage = 0;
  #heldTicks = 0;
  #absentTicks = 0;
  #ticksSinceReturn = Infinity;

  constructor(client: Client) {
    this.client = client;
    // Colyseus answers pings and requests by itself, however much is waiting.
    const raw = client.raw.bind(client);
    client.raw = (data, options) => {
      if ((data[0] === Protocol.PING || data[0] === Protocol.ROOM_RESPONSE) && this.#isBackedUp) return;
      this.#largestMessage = Math.max(this.#largestMessage, data.length);
      raw(data, options);
    };
  }

  /** The connection under the WebSocket. */
  get socket(): Pick<Writable, 'cork' | 'uncork'> {
    return (this.client.ref as Client['ref'] & { _socket: Writable })._socket;
  }

  get isHopeless(): boolean {
    return this.#absentTicks > MAX_ABSENCE_SECONDS * TICKS_PER_SECOND || this.#backlog > HOPELESS_BYTES;
  }

  hear({ packets, asleep }: Heartbeat): void {
    this.#packetsConfirmed = Math.min(packets, this.packetsSent);
    this.#isAsleep = asleep;
    if (asleep && !this.#isBackedUp) this.#absentTicks = 0;
  }

  /** Call it once a tick, before anything is sent. */
  update(hasView: boolean): void {
    // Until a client confirms its join, Colyseus queues its messages out of the socket's sight.
    const hasJoined = this.client.state === ClientState.JOINED;
    // One that is held must first catch up, or it would be held again at once.
    const isHeld = this.#heldTicks > 0;
    this.#ticksSinceReturn++;
    this.isOpen =
      hasJoined &&
      hasView &&
      !this.#isAsleep &&
      (!isHeld || this.#ticksSinceReturn >= TICKS_BETWEEN_RETURNS) &&
      this.#backlog <= (isHeld ? 0 : MAX_QUEUED_BYTES) &&
      this.packetsSent - this.#packetsConfirmed < (isHeld ? PACKETS_PER_HEARTBEAT : MAX_UNCONFIRMED_PACKETS);
    this.missedTicks = this.isOpen ? this.#heldTicks : 0;
    if (this.missedTicks > 0) this.#ticksSinceReturn = 0;
    this.#heldTicks = this.isOpen || !hasJoined ? 0 : this.#heldTicks + 1;
    this.#absentTicks = this.isOpen ? 0 : this.#absentTicks + 1;
  }

  get #backlog(): number {
    const { bufferedAmount } = this.client.ref as Client['ref'] & { bufferedAmount: number };
    return bufferedAmount - this.#largestMessage;
  }

  get #isBackedUp(): boolean {
    return this.#backlog > MAX_QUEUED_BYTES;
  }
}
