import { connect, type ConnectOptions, DEFAULT_TIMEOUT } from './connect.ts';
import type { Connection } from './connection.ts';
import { backOff } from './link/backoff.ts';
import { ConnectionError } from './link/connection-error.ts';

/** A try that began in an outage may never be answered, so the first are cut short. Each gets a second more. */
const FIRST_TIMEOUT = 4;

export interface RejoinOptions {
  /** Ends the trying, with the signal's reason. Default: it tries for ever. */
  readonly signal?: AbortSignal;
  /** Before each try, counted from 1, with why the one before failed. */
  readonly onAttempt?: (attempt: number, failure: ConnectionError | undefined) => void;
}

/**
 * Connects until it works, or fails in a way that another try cannot mend. Each try is first for the seat of
 * `options.resume`, then for `options.room`, and then, if that is gone or full, for any room.
 */
export async function rejoin(
  url: string,
  options: ConnectOptions = {},
  { signal = options.signal, onAttempt }: RejoinOptions = {},
): Promise<Connection> {
  let failure: ConnectionError | undefined;
  for (let attempt = 1; ; attempt++) {
    onAttempt?.(attempt, failure);
    const timeout = Math.min(options.timeout ?? DEFAULT_TIMEOUT, FIRST_TIMEOUT + attempt - 1);
    try {
      return await connectAnywhere(url, { ...options, signal, timeout });
    } catch (error) {
      if (!(error instanceof ConnectionError && error.canRejoin)) throw error;
      failure = error;
    }
    await backOff(attempt, signal);
  }
}

async function connectAnywhere(url: string, options: ConnectOptions): Promise<Connection> {
  try {
    return await connect(url, options);
  } catch (error) {
    if (!options.room || !(error instanceof ConnectionError)) throw error;
    // A link's id may be such junk that it is refused before any room is looked for.
    const isJunk = error.code === 400 || error.code === 414 || error.code === 431;
    if (!isJunk && error.reason !== 'no-such-room' && error.reason !== 'full') throw error;
    return connect(url, { ...options, room: undefined, resume: undefined });
  }
}
