import { CLOSE_CODES } from '@muster/shared';
import { type Client, type ClientPrivate, CloseCode, type Room } from 'colyseus';

/** A spectator has only its place in the room to lose, and others may be waiting for that. */
const SPECTATOR_SECONDS = 5;

/** A socket that closes with any other code is not coming back. */
const DROPS = new Set<number | undefined>([
  CloseCode.GOING_AWAY,
  CloseCode.NO_STATUS_RECEIVED,
  CloseCode.ABNORMAL_CLOSURE,
  CloseCode.MAY_TRY_RECONNECT,
  CLOSE_CODES.replaced,
]);

interface Hold {
  /** The one that its client was last given, and any older one that it may not know to be spent. */
  readonly tokens: readonly string[];
  readonly expiry: ReturnType<typeof setTimeout>;
  /** The one of them that a client has come back with. */
  shownToken?: string;
}

/** Keeps the seats of dropped clients, through Colyseus's `allowReconnection`. */
export class HeldSeats {
  readonly #room: Room;
  readonly #playerSeconds: number;
  /** By session. */
  readonly #holds = new Map<string, Hold>();
  /** The token that a client came back with stays good until `confirm`, since it may be cut off again before that. */
  readonly #oldTokens = new WeakMap<Client, string>();

  constructor(room: Room, playerSeconds: number) {
    this.#room = room;
    this.#playerSeconds = playerSeconds;
  }

  /** For `onDrop`. Returns whether the seat is held. If not, or once it has expired, Colyseus calls `onLeave`. */
  hold(client: Client, code: number | undefined, isPlayer: boolean): boolean {
    const oldToken = this.#oldTokens.get(client);
    const internals = client as Client & ClientPrivate;
    // Colyseus holds no seat for a client that has this, as one does until it has confirmed its join.
    if (oldToken) delete internals._enqueuedMessages;
    if (!DROPS.has(code) || internals._enqueuedMessages) return false;

    // Its own timer would outlive a room that closes, and keep the process from ending.
    const seat = this.#room.allowReconnection(client, 'manual');
    const seconds = isPlayer ? this.#playerSeconds : Math.min(this.#playerSeconds, SPECTATOR_SECONDS);
    const expiry = setTimeout(seat.reject as () => void, seconds * 1000);
    const token = client.reconnectionToken;
    if (oldToken) this.#reconnections[oldToken] = this.#reconnections[token];
    this.#holds.set(client.sessionId, { tokens: oldToken ? [token, oldToken] : [token], expiry });
    return true;
  }

  /** Before Colyseus checks a token. A socket that still has its seat is half open, or its tab has been duplicated. */
  claim(token: string): void {
    const holder = this.#room.clients.find(
      (client) => client.reconnectionToken === token || this.#oldTokens.get(client) === token,
    );
    if (holder) this.#room.kickClient(holder.sessionId, CLOSE_CODES.replaced);
    for (const hold of this.#holds.values()) if (hold.tokens.includes(token)) hold.shownToken = token;
  }

  /** For `onReconnect` and `onLeave`. */
  release(client: Client): void {
    const hold = this.#holds.get(client.sessionId);
    if (!hold) return;
    clearTimeout(hold.expiry);
    for (const oldToken of hold.tokens.slice(1)) delete this.#reconnections[oldToken];
    this.#holds.delete(client.sessionId);
    if (hold.shownToken) this.#oldTokens.set(client, hold.shownToken);
  }

  /** The client has shown that it has its new token. */
  confirm(client: Client): void {
    this.#oldTokens.delete(client);
  }

  /** Colyseus's held seats, by token. */
  get #reconnections(): Record<string, unknown> {
    return this.#room['_reconnections'] as Record<string, unknown>;
  }
}
