export const TICKS_PER_SECOND = 20;
export const TICK_SECONDS = 1 / TICKS_PER_SECOND;

/** One step of the simulation. Every step simulates `TICK_SECONDS`, even when `time` jumps after a stall. */
export interface Tick {
  readonly index: number;
  /** The room's time in seconds, always a whole number of milliseconds. */
  readonly time: number;
}

export function toMilliseconds(seconds: number): number {
  return Math.round(seconds * 1000);
}

export function toSeconds(milliseconds: number): number {
  return milliseconds / 1000;
}
