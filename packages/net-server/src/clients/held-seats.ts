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
  readonly token: string;
  readonly expiry: ReturnType<typeof setTimeout>;
}

/** Keeps the seats of dropped clients, through Colyseus's `allowReconnection`. */
export class HeldSeats {
  readonly #room: Room;
  readonly #playerSeconds: number;
  /** By session. */
  readonly #holds = new Map<string, Hold>();
  /** The token that each client came back with. It knows no other until it has confirmed its join. */
  readonly #spentTokens = new WeakMap<Client, string>();

  constructor(room: Room, playerSeconds: number) {
    this.#room = room;
    this.#playerSeconds = playerSeconds;
  }

  get sessions(): Iterable<string> {
    return this.#holds.keys();
  }

  /** For `onDrop`. Returns whether the seat is held. If not, or once it has expired, Colyseus calls `onLeave`. */
  hold(client: Client, code: number | undefined, isPlayer: boolean): boolean {
    if (!DROPS.has(code)) return false;
    const token = this.#tokenOf(client);
    if (!token) return false;
    // Colyseus would give up on a client that is cut off again while it comes back.
    delete (client as Client & ClientPrivate)._enqueuedMessages;
    client.reconnectionToken = token;
    // Its own timer would outlive a room that closes, and keep the process from ending.
    const seat = this.#room.allowReconnection(client, 'manual');
    const seconds = isPlayer ? this.#playerSeconds : Math.min(this.#playerSeconds, SPECTATOR_SECONDS);
    const expiry = setTimeout(seat.reject as () => void, seconds * 1000);
    this.#holds.set(client.sessionId, { token, expiry });
    return true;
  }

  /** For `onReconnect` and `onLeave`. */
  release(client: Client): void {
    const hold = this.#holds.get(client.sessionId);
    if (!hold) return;
    clearTimeout(hold.expiry);
    this.#holds.delete(client.sessionId);
    this.#spentTokens.set(client, hold.token);
  }

  /** Closes any socket that still has this token's seat: it is half open, or its tab has been duplicated. */
  evict(token: string): void {
    const client = this.#room.clients.find((each) => this.#tokenOf(each) === token);
    if (client) this.#room.kickClient(client.sessionId, CLOSE_CODES.replaced);
  }

  #tokenOf(client: Client): string | undefined {
    const hasConfirmed = (client as Client & ClientPrivate)._enqueuedMessages === undefined;
    return hasConfirmed ? client.reconnectionToken : this.#spentTokens.get(client);
  }
}
