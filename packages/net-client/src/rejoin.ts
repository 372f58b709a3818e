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
    const reason = error instanceof ConnectionError && error.reason;
    if (!options.room || !(reason === 'no-such-room' || reason === 'full' || reason === 'server-error'))
      throw error;
    return connect(url, { ...options, room: undefined, resume: undefined });
  }
}
