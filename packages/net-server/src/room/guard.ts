import { CLOSE_CODES } from '@muster/shared';
import { type Client, ClientState, type Room } from 'colyseus';
import type { ZodType } from 'zod';
import { findFlaw } from './frames.ts';
import { createRations, type Rations } from './rations.ts';

/** For a client to confirm its join. Until then Colyseus keeps whatever is sent to it. */
const CONFIRM_SECONDS = 15;
/** For an expelled client to read why, before its socket is cut. */
const FAREWELL_MS = 2000;

const OFFENCES = { 'bad-message': CLOSE_CODES.badMessage, flood: CLOSE_CODES.flooding } as const;
export type Offence = keyof typeof OFFENCES;

/** Stands between the sockets and a room. Whoever sends what no honest client would is expelled, and told why. */
export class Guard {
  readonly #room: Room;
  readonly #onExpel: (client: Client, offence: Offence, reason: string) => void;
  readonly #schemas = new Map<string, ZodType>();
  /** By `client.auth`, so that reconnecting earns nothing. */
  readonly #rations = new WeakMap<object, Rations>();

  constructor(room: Room, onExpel: (client: Client, offence: Offence, reason: string) => void) {
    this.#room = room;
    this.#onExpel = onExpel;
    // Colyseus has no hook for a frame that it has not yet decoded.
    const deliver = (room['_onMessage'] as (client: Client, frame: Buffer) => void).bind(room);
    room['_onMessage'] = (client: Client, frame: Buffer, isBinary = true) => {
      if (!this.#count(client)) return;
      const flaw = isBinary ? findFlaw(frame, this.#schemas) : 'A frame is text.';
      if (flaw) this.expel(client, 'bad-message', flaw);
      else deliver(client, frame);
    };
  }

  /** What `handle` returns answers a request. */
  on<T>(name: string | number, schema: ZodType<T, T>, handle: (client: Client, message: T) => unknown): void {
    this.#schemas.set(`${name}`, schema);
    this.#room.onMessage(name, schema, handle);
  }

  /** Call it for each new socket, at a join and at a reconnection. */
  watch(client: Client): void {
    const socket = client.ref;
    // The WebSocket's own pings are answered, at a cost, without ever becoming messages.
    for (const event of ['ping', 'pong']) socket.on(event, () => this.#count(client));
    // The transport has already closed it, with the standard's code.
    socket.on('error', ({ code }: { code?: string }) => {
      if (code?.startsWith('WS_ERR_')) this.expel(client, 'bad-message', 'A frame is too long, or broken.');
    });
    const deadline = setTimeout(() => {
      if (client.state === ClientState.JOINING)
        this.expel(client, 'bad-message', 'The join was not confirmed.');
    }, CONFIRM_SECONDS * 1000);
    socket.once('close', () => clearTimeout(deadline));
  }

  rationsOf(client: Client): Rations {
    const auth = client.auth as object;
    let rations = this.#rations.get(auth);
    if (!rations) this.#rations.set(auth, (rations = createRations()));
    return rations;
  }

  expel(client: Client, offence: Offence, reason: string): void {
    if (!this.#room.clients.includes(client)) return;
    const socket = client.ref as Client['ref'] & { terminate(): void };
    this.#onExpel(client, offence, reason);
    this.#room.kickClient(client.sessionId, OFFENCES[offence], reason);
    const farewell = setTimeout(() => socket.terminate(), FAREWELL_MS);
    socket.once('close', () => clearTimeout(farewell));
  }

  #count(client: Client): boolean {
    if (this.rationsOf(client).frames.take()) return true;
    this.expel(client, 'flood', 'Too many messages.');
    return false;
  }
}
