/** How often a room steps its crowd. */
export const TICKS_PER_SECOND = 20;
/** The room time that one tick takes. */
export const TICK_SECONDS = 1 / TICKS_PER_SECOND;
export const TICK_MS = 1000 / TICKS_PER_SECOND;

/** Players take two steps to a tick, since a key that waits 50 ms feels late. */
export const PLAYER_STEPS_PER_TICK = 2;
export const PLAYER_STEPS_PER_SECOND = PLAYER_STEPS_PER_TICK * TICKS_PER_SECOND;
export const PLAYER_STEP_SECONDS = 1 / PLAYER_STEPS_PER_SECOND;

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
