import { type Log, PROTOCOL_VERSION, REFUSALS, type Viewpoint } from '@muster/shared';
import { type AuthContext, type Room, ServerError } from 'colyseus';
import type { Account } from '../arena/player.ts';
import { accountSchema, joinOptionsSchema, protocolSchema } from '../messages.ts';

/** For a client to connect to the seat that it has been given. Then the seat is free again. */
export const RESERVATION_SECONDS = 8;

export interface AuthRequest {
  /** What the client gave `connect`. */
  readonly token?: string;
  readonly headers: Headers;
  /** As a proxy's headers give it. A client that reaches the server directly can forge it. */
  readonly ip?: string;
}

/** Runs before any seat or room is made. `false` or a throw refuses. The account must survive JSON. */
export type OnAuth = (request: AuthRequest) => Account | false | Promise<Account | false>;

/** All that a room takes from a request to join. Colyseus keeps it as `client.auth`, also over a reconnection. */
export interface Ticket {
  readonly view: Viewpoint;
  readonly viewRadius?: number;
  readonly account?: Account;
}

/** Throws a `ServerError` with one of `REFUSALS`. */
export async function admit(
  options: unknown,
  context: AuthContext,
  log: Log,
  onAuth?: OnAuth,
): Promise<Ticket> {
  if (protocolSchema.safeParse(options).data?.protocol !== PROTOCOL_VERSION) {
    throw new ServerError(REFUSALS.version, 'The server runs another version of Muster: reload.');
  }
  const { data } = joinOptionsSchema.safeParse(options);
  if (!data) {
    throw new ServerError(
      REFUSALS.badRequest,
      'Joining needs a view with a finite x and z, and any view radius above zero.',
    );
  }
  if (!onAuth) return data;
  let account: Account | undefined;
  try {
    const answer = await onAuth({
      token: context.token ?? undefined,
      headers: context.headers,
      ip: context.ip,
    });
    if (answer) account = accountSchema.parse(answer);
  } catch (error) {
    log.warn(
      { err: error },
      'onAuth threw, or gave no account with a string for its id, so a client is refused',
    );
  }
  if (!account) throw new ServerError(REFUSALS.unauthorised, 'The server did not accept your sign-in.');
  return { ...data, account };
}

/** Colyseus would let their holders into a room that is closing, and keep the room and the process until they expire. */
export function cancelReservations(room: Room): void {
  const timers = room['_reservedSeatTimeouts'] as Record<string, ReturnType<typeof setTimeout>>;
  for (const [sessionId, timer] of Object.entries(timers)) {
    clearTimeout(timer);
    delete timers[sessionId];
    delete (room['_reservedSeats'] as Record<string, unknown>)[sessionId];
  }
  clearTimeout(room['_autoDisposeTimeout'] as ReturnType<typeof setTimeout>);
  room['_autoDisposeTimeout'] = undefined;
}
