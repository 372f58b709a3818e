import { type Tick, TICK_MS, toMilliseconds, toSeconds } from '@muster/shared';

/** After a stall Colyseus runs five steps and drops the rest, so the first of them is four steps behind. */
const MAX_LAG_MS = 4 * TICK_MS;

/** Time moves on by one step, unless a stall has left it further behind the room's clock than steps can make up. */
export function nextTick(previous: Tick, clockMs: number): Tick {
  const stepped = toMilliseconds(previous.time) + TICK_MS;
  return { index: previous.index + 1, time: toSeconds(Math.max(stepped, Math.floor(clockMs) - MAX_LAG_MS)) };
}

/** The time between two ticks in a row that nothing was simulated for. */
export function secondsLost(previous: Tick, tick: Tick): number {
  return toSeconds(toMilliseconds(tick.time) - toMilliseconds(previous.time) - TICK_MS);
}
