import { type Clip, NO_CLIP, TICK_SECONDS, toMilliseconds } from '@muster/shared';
import type { Crowd } from './crowd.ts';

// Clips move their characters, so the simulation times them in ticks: a stall must not change what a seed gives.

/** Whether `seconds` have been simulated since the current clip began. */
export function hasPlayed({ agents }: Crowd, row: number, seconds: number): boolean {
  return toMilliseconds(agents.clipTicks[row] * TICK_SECONDS) >= toMilliseconds(seconds);
}

/** A larger character takes longer strides. */
export function groundSpeedOf({ transforms }: Crowd, row: number, clip: Clip): number {
  return clip.groundSpeed * transforms.scaleZ[row];
}

/** Whether a one-shot clip is playing, or is about to. */
export function hasAction({ agents, animators }: Crowd, row: number): boolean {
  return animators.loop[row] === 0 || agents.nextAction[row] !== NO_CLIP;
}

/** Whether it is performing, crossing or in the air, and so cannot walk. */
export function isOccupied(crowd: Crowd, row: number): boolean {
  return crowd.agents.airTicks[row] > 0 || hasAction(crowd, row) || crowd.agents.isCrossing[row] === 1;
}

export function clipsOf({ assets, models }: Crowd, row: number): readonly Clip[] {
  return assets[models.asset[row]].clips;
}
