import type { Welcome } from '@muster/shared';
import type { JoinedRoom } from '../matchmake.ts';
import { backOff } from './backoff.ts';
import { ConnectionError, explainClose, isPassing } from './connection-error.ts';
import { type Attempt, enter } from './enter.ts';
import { localSeconds } from './local-seconds.ts';

const ATTEMPT_SECONDS = 4;
/** A refused connection or a proxy's error shows that the network works, and that the room's process does not. */
const DEAD_PROCESS_SECONDS = 2;

export interface Comeback extends Pick<Attempt, 'join' | 'token'> {
  /** The room's own process, and then any other address that can say whether the room is gone. */
  readonly urls: readonly string[];
  readonly roomId: string;
  readonly resume: string;
  /** A spectator whose seat has gone loses nothing by taking a new one. */
  readonly isSpectator: boolean;
  /** How long to go on trying. */
  readonly seconds: number;
  readonly signal: AbortSignal;
}

/** Tries to get back to the same seat. It rejects with a `ConnectionError` or the signal's reason. */
export async function reconnect(
  { urls, roomId, resume, isSpectator, seconds, ...attempt }: Comeback,
  adopt: (room: JoinedRoom, welcome: Welcome) => void,
): Promise<void> {
  const deadline = localSeconds() + seconds;
  let seat: Pick<Attempt, 'resume' | 'room'> = { resume };
  let deadSince = Infinity;
  for (let failures = 1; ; failures++) {
    let failure: ConnectionError | undefined;
    let looksDead = false;
    for (const url of urls) {
      try {
        return await enter({ ...attempt, ...seat, url, timeout: ATTEMPT_SECONDS }, adopt);
      } catch (error) {
        if (!(error instanceof ConnectionError)) throw error;
        failure = error;
        looksDead ||= error.code === 'ECONNREFUSED' || error.reason === 'server-error';
        if (!isPassing(error)) break;
      }
    }
    if (failure?.reason === 'no-such-room' && isSpectator && seat.resume) {
      seat = { room: roomId };
      continue;
    }
    if (failure && !isPassing(failure)) {
      const isGone = failure.reason === 'no-such-room' || failure.reason === 'full';
      throw isGone ? explainClose(undefined, failure) : failure;
    }
    const now = localSeconds();
    deadSince = looksDead ? Math.min(deadSince, now) : Infinity;
    if (now >= Math.min(deadline, deadSince + DEAD_PROCESS_SECONDS)) throw explainClose(undefined, failure);
    await backOff(failures, attempt.signal);
  }
}
