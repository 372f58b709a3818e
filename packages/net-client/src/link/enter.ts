import { type JoinOptions, MESSAGES, type Welcome } from '@muster/shared';
import { CloseCode } from 'colyseus.js';
import { type JoinedRoom, matchmake } from '../matchmake.ts';
import { ConnectionError, explainClose, explainRefusal } from './connection-error.ts';

/** A timer that is set for longer fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export interface Attempt {
  readonly url: string;
  readonly join: JoinOptions;
  readonly room?: string;
  readonly token?: string;
  /** Colyseus's reconnection token. */
  readonly resume?: string;
  readonly signal?: AbortSignal;
  /** Seconds. */
  readonly timeout: number;
}

/**
 * One try at a seat in a room. Packets follow the welcome at once, so their handler cannot wait for a promise to
 * settle: `adopt` is called as the welcome comes. It rejects with a `ConnectionError`, the signal's reason, or
 * what `adopt` throws.
 */
export async function enter<T>(
  { url, join, timeout, signal, ...wish }: Attempt,
  adopt: (room: JoinedRoom, welcome: Welcome) => T,
): Promise<T> {
  signal?.throwIfAborted();
  const stop = new AbortController();
  const abort = (): void => stop.abort(signal?.reason);
  signal?.addEventListener('abort', abort);
  const timer = setTimeout(
    () => stop.abort(new ConnectionError('unreachable', `The server did not answer in ${timeout} s.`)),
    Math.min(timeout * 1000, LONGEST_TIMER_MS),
  );
  try {
    return await new Promise<T>((resolve, reject) => {
      let waiting: JoinedRoom | undefined;
      const giveUp = (reason: unknown): void => {
        reject(reason);
        // A seat that is being resumed stays held for the next try.
        if (waiting) abandon(waiting, wish.resume ? CloseCode.MAY_TRY_RECONNECT : CloseCode.CONSENTED);
        waiting = undefined;
      };
      stop.signal.addEventListener('abort', () => giveUp(stop.signal.reason));
      matchmake(url, join, { ...wish, signal: stop.signal }).then(
        (room) => {
          waiting = room;
          room.reconnection.enabled = false;
          if (stop.signal.aborted) return giveUp(stop.signal.reason);
          room.onLeave((code) => reject(explainClose(code)));
          room.onMessage<Welcome>(MESSAGES.manifest, (welcome) => {
            try {
              resolve(adopt(room, welcome));
              waiting = undefined;
            } catch (error) {
              giveUp(error);
            }
          });
        },
        (error: Error) => reject(explainRefusal(error)),
      );
    });
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
  }
}

/** Closes a socket without waiting for its other end, and hears no more of it. */
export function abandon(room: JoinedRoom, code: number): void {
  const { events } = room.connection;
  room.removeAllListeners();
  events.onmessage = undefined;
  room.connection.close(code);
}
