import { CLOSE_CODES, REFUSALS } from '@muster/shared';

/** By reason: whether joining again may help. */
const CAN_REJOIN = {
  unreachable: true,
  lost: true,
  shutdown: true,
  'room-closed': true,
  'not-reading': true,
  replaced: true,
  full: true,
  'no-such-room': true,
  'server-error': true,
  version: false,
  unauthorised: false,
  'bad-request': false,
  'bad-stream': false,
  expelled: false,
} as const;

export type ConnectionReason = keyof typeof CAN_REJOIN;

type Explanation = readonly [reason: ConnectionReason, message: string];

const LOST: Explanation = ['lost', 'The connection to the server was lost.'];

const CLOSES: Readonly<Record<number, Explanation>> = {
  [CLOSE_CODES.shutdown]: ['shutdown', 'The server has shut down.'],
  [CLOSE_CODES.roomClosed]: ['room-closed', 'The server has closed this room.'],
  [CLOSE_CODES.notReading]: [
    'not-reading',
    'The server closed the connection after too long without an answer.',
  ],
  [CLOSE_CODES.replaced]: ['replaced', 'Another tab has taken this one’s place.'],
  [CLOSE_CODES.oversized]: [
    'expelled',
    'The server closed the connection over a message that was too large.',
  ],
  [CLOSE_CODES.badMessage]: [
    'expelled',
    'The server closed the connection over a message that it could not read.',
  ],
  [CLOSE_CODES.flooding]: [
    'expelled',
    'The server closed the connection because it was sent too many messages.',
  ],
  // Colyseus's own, as from its monitor.
  4000: ['expelled', 'The server has removed this client from the room.'],
};

const REFUSED: Readonly<Record<number, Explanation>> = {
  [REFUSALS.badRequest]: [
    'bad-request',
    'Joining needs a view with a finite x and z, and any view radius above zero.',
  ],
  [REFUSALS.version]: ['version', 'The server runs another version of Muster: reload.'],
  [REFUSALS.unauthorised]: ['unauthorised', 'The server did not accept your sign-in.'],
  [REFUSALS.roomFull]: ['full', 'That room is full.'],
  [REFUSALS.serverFull]: ['full', 'The server is full.'],
  [REFUSALS.noSuchRoom]: ['no-such-room', 'That room is not open.'],
};

/** Colyseus's own, over the socket. As HTTP statuses, these are a proxy's: Cloudflare's for a server that is slow. */
const GONE: Readonly<Record<number, Explanation>> = {
  522: ['no-such-room', 'That room is not open.'],
  524: ['no-such-room', 'The seat in that room is no longer held.'],
};

/** Why a connection could not be made, or has ended. Its message is a sentence for a user. */
export class ConnectionError extends Error {
  override readonly name = 'ConnectionError';
  readonly reason: ConnectionReason;
  /** The socket's close code, the refusal's HTTP status, or a system's code such as `ECONNREFUSED`. */
  readonly code: number | string | undefined;

  constructor(
    reason: ConnectionReason,
    message: string,
    details: { code?: number | string; cause?: unknown } = {},
  ) {
    super(message, details);
    this.reason = reason;
    this.code = details.code;
  }

  /** Whether `rejoin` may help. */
  get canRejoin(): boolean {
    return CAN_REJOIN[this.reason];
  }
}

/** Whether a failure to resume says nothing of the seat, which may still be held. */
export function isPassing({ reason }: ConnectionError): boolean {
  return reason === 'unreachable' || reason === 'lost' || reason === 'server-error';
}

export function explainClose(code?: number, cause?: unknown): ConnectionError {
  const [reason, message] = CLOSES[code ?? 0] ?? LOST;
  return new ConnectionError(reason, message, { code, cause });
}

/** Colyseus's errors hold an HTTP status, a close code, a system's code or nothing. */
export function explainRefusal(cause: Error & { code?: number | string; status?: number }): ConnectionError {
  const { code, status } = cause;
  if (typeof code !== 'number' || code >= 1000) {
    const detail = typeof code === 'string' ? ` (${code})` : '';
    return new ConnectionError('unreachable', `Nothing answers there${detail}.`, { code, cause });
  }
  const [reason, message] = (status === undefined ? GONE : REFUSED)[code] ?? [
    'server-error',
    code < 500
      ? 'It does not answer as a Muster server does.'
      : `The server cannot give a seat now (${code}).`,
  ];
  return new ConnectionError(reason, message, { code, cause });
}
