import type { Tick } from '@muster/shared';
import type { Crowd } from './crowd.ts';
import { accelerate } from './phases/accelerate.ts';
import { avoidNeighbours } from './phases/avoid-neighbours.ts';
import { chooseClips } from './phases/choose-clips.ts';
import { followFeet } from './phases/follow-feet.ts';
import { moveOnGround } from './phases/move-on-ground.ts';
import { sortIntoCells } from './phases/sort-into-cells.ts';
import { steerToGoals } from './phases/steer-to-goals.ts';

/** Moving comes first, so the velocity that a tick ends with is the one that clients should extrapolate. */
export function stepCrowd(crowd: Crowd, tick: Tick): void {
  moveOnGround(crowd);
  for (const behaviour of crowd.behaviours) behaviour(crowd, tick);
  sortIntoCells(crowd);
  steerToGoals(crowd);
  avoidNeighbours(crowd);
  accelerate(crowd);
  chooseClips(crowd, tick);
  followFeet(crowd);
}
