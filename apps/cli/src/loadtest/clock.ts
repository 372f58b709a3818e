import { setTimeout as sleep } from 'node:timers/promises';

/** Milliseconds since 1970, on a steady clock that the processes of one machine share. */
export function now(): number {
  return performance.timeOrigin + performance.now();
}

/** Gives false if `signal` has aborted. */
export function pause(milliseconds: number, signal: AbortSignal): Promise<boolean> {
  return sleep(Math.max(0, milliseconds), true, { signal }).catch(() => false);
}
