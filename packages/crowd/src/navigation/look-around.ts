import { TICK_SECONDS } from '@muster/shared';
import { ORDER, WAY } from '../agent.ts';
import { type Crowd, metresTo } from '../crowd.ts';
import { endOrder } from '../end-order.ts';
import { isOccupied } from '../playing.ts';
import { isTurnOf } from '../turns.ts';
import { chooseBypass, NO_BYPASS } from './bypass.ts';
import { canWalkTo, tryShortCut } from './route.ts';
import { replan } from './waiting.ts';

/** Ticks between a character's looks around, and between checks of its progress. */
export const LOOK_TICKS = 8;
const PROGRESS_TICKS = 32;
/** One who is held up looks for the next leg from this many metres before its spot. */
const CROWDED_CORNER_REACH = 6;
/** A character stalls if it makes less than this share of its speed. */
const SLOWEST_PROGRESS = 0.25;
/** With each stall among bystanders it settles for this many metres further from its goal, up to a limit. */
const SETTLING = 2;
const FURTHEST_SETTLING = 30;
/** On its last leg it tries to go round, and then straight on, for this many stalls each. */
const BYPASS_STALLS = 3;

/** Notices that the crowd has pushed it behind a wall, or past its corner, or holds it up. */
export function lookAround(crowd: Crowd, row: number): void {
  const { agents } = crowd;
  const isHeldUp = agents.stride[row] < agents.speed[row] * 0.7 || agents.bypass[row] !== NO_BYPASS;
  const intoWall = -(agents.courseX[row] * agents.wallX[row] + agents.courseZ[row] * agents.wallZ[row]);
  const facesWall = intoWall > agents.wallGap[row] && agents.wallGap[row] < 0.3;
  const checksProgress = isTurnOf(crowd.age, row, PROGRESS_TICKS);
  if (!(isHeldUp || facesWall || checksProgress) || isOccupied(crowd, row)) return;

  const distance = metresTo(crowd, row, agents.wayX[row], agents.wayZ[row]);
  if (agents.way[row] >= 0 && isHeldUp && distance < CROWDED_CORNER_REACH && tryShortCut(crowd, row)) return;
  // Otherwise it could circle for ever round those who stand on its goal.
  if (agents.way[row] === WAY.goal && agents.stalls[row] % (2 * BYPASS_STALLS) >= BYPASS_STALLS)
    agents.bypass[row] = NO_BYPASS;
  else if (isHeldUp) chooseBypass(crowd, row);
  const hasStalled = checksProgress && checkProgress(crowd, row, distance);
  if ((facesWall || hasStalled) && !canWalkTo(crowd, row, agents.wayX[row], agents.wayZ[row])) {
    replan(crowd, row);
  } else if (hasStalled && agents.order[row] === ORDER.go && isCrowdedOut(crowd, row, distance)) {
    endOrder(crowd, row, 'blocked');
  }
}

/** Returns whether it has stalled. */
function checkProgress({ agents }: Crowd, row: number, distance: number): boolean {
  const expected = agents.speed[row] * PROGRESS_TICKS * TICK_SECONDS * SLOWEST_PROGRESS;
  const hasStalled = agents.wayLeft[row] - distance < expected;
  agents.wayLeft[row] = Math.min(agents.wayLeft[row], distance);
  agents.stalls[row] = hasStalled ? Math.min(agents.stalls[row] + 1, 255) : 0;
  return hasStalled;
}

function isCrowdedOut({ agents, neighbours }: Crowd, row: number, distance: number): boolean {
  const facesBystander = neighbours.reactions.facesBystander[row] === 1;
  const nearEnough = agents.within[row] + Math.min(agents.stalls[row] * SETTLING, FURTHEST_SETTLING);
  return facesBystander && agents.way[row] === WAY.goal && distance < nearEnough;
}
