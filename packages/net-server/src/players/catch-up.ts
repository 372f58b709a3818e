import { PLAYER_STEPS_PER_TICK } from '@muster/shared';

/** Every player may take this many steps in a tick, so the longest stall that is banked is made up in half a second. */
export const SURE_STEPS = 2 * PLAYER_STEPS_PER_TICK;
/** Shared on top of those, and enough for three players to make up for such a stall at once. */
const SPARE_STEPS = 60;

/** The most steps that a player may take in a tick in which `behind` players are due more than `SURE_STEPS`. */
export function mostStepsEach(behind: number): number {
  return SURE_STEPS + Math.floor(SPARE_STEPS / behind);
}
