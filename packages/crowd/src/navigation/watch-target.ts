import { rowOf } from '@muster/shared';
import { ORDER, WAY } from '../agent.ts';
import { type Crowd, metresTo } from '../crowd.ts';
import { endOrder } from '../end-order.ts';
import { canWalkTo } from './route.ts';
import { replan, requestRoute } from './waiting.ts';

/** Ticks between checks of the way to a target. A power of two. */
const TARGET_TICKS = 16;
/** A follower sets off again once its target is this much further than it keeps to. */
const SLACK = 1.25;
/** Metres from the nearest place to its target where it fits, at which it can do no better. */
const AT_GOAL = 0.3;

/** Keeps a follower's goal on its target, and a fugitive's eye on its threat. */
export function watchTarget(crowd: Crowd, row: number): void {
  const { agents, transforms } = crowd;
  const target = agents.target[row];
  if (!crowd.world.isAlive(target)) return endOrder(crowd, row, 'lost');
  const x = transforms.x[rowOf(target)];
  const z = transforms.z[rowOf(target)];
  agents.goalX[row] += x - agents.askedX[row];
  agents.goalZ[row] += z - agents.askedZ[row];
  agents.askedX[row] = x;
  agents.askedZ[row] = z;
  const isDue = ((crowd.age + row) & (TARGET_TICKS - 1)) === 0;

  if (agents.order[row] === ORDER.follow) pursue(crowd, row, isDue);
  else if (metresTo(crowd, row, x, z) >= agents.within[row]) endOrder(crowd, row, 'escaped');
  else if (isDue) replan(crowd, row);
}

function pursue(crowd: Crowd, row: number, isDue: boolean): void {
  const { agents } = crowd;
  const goalX = agents.goalX[row];
  const goalZ = agents.goalZ[row];
  // Under 1 when it is near enough, by either measure.
  const remoteness = Math.min(
    metresTo(crowd, row, agents.askedX[row], agents.askedZ[row]) / agents.within[row],
    metresTo(crowd, row, goalX, goalZ) / AT_GOAL,
  );

  if (agents.way[row] === WAY.beside) {
    if (isDue) faceTarget(crowd, row);
    if (remoteness <= SLACK) return;
    agents.way[row] = WAY.unknown;
    agents.isTurning[row] = 0;
    requestRoute(crowd, row);
  } else if (agents.way[row] !== WAY.goal) {
    if (isDue) replan(crowd, row);
  } else if (remoteness <= 1 && canWalkTo(crowd, row, goalX, goalZ)) {
    agents.way[row] = WAY.beside;
    faceTarget(crowd, row);
  } else {
    agents.wayX[row] = goalX;
    agents.wayZ[row] = goalZ;
    const isOffTarget =
      Math.abs(goalX - agents.askedX[row]) + Math.abs(goalZ - agents.askedZ[row]) > AT_GOAL / 10;
    if (isDue && (isOffTarget || !canWalkTo(crowd, row, goalX, goalZ))) replan(crowd, row);
  }
}

function faceTarget({ agents, transforms }: Crowd, row: number): void {
  const toX = agents.askedX[row] - transforms.x[row];
  agents.wantedYaw[row] = Math.atan2(toX, agents.askedZ[row] - transforms.z[row]);
  agents.isTurning[row] = 1;
}
