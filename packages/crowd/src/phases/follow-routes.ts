import { rowOf, TICK_SECONDS } from '@muster/shared';
import { NO_FIELD, ORDER, WAITING, WAY } from '../agent.ts';
import { type Crowd, isCharacter } from '../crowd.ts';
import {
  canWalkTo,
  distanceTo,
  endOrder,
  requestRoute,
  setWay,
  tryMerging,
  tryNextWay,
  tryShortCut,
  wayAfter,
} from '../navigation/route.ts';
import { chooseDetour, DETOUR_COS, DETOUR_SIN, NO_DETOUR } from '../navigation/detour.ts';
import { REACTION } from '../neighbour-grid.ts';

/** A character looks for the next leg this many metres before its spot, or this many when it is held up. */
const CORNER_REACH = 0.8;
const CROWDED_CORNER_REACH = 6;
/** Nearer to a node than this, in metres, it can get no better view. */
const AT_NODE = 0.08;
/** It slows for its goal over this many seconds, but not to less than a stroll, in metres per second. */
const BRAKING_SECONDS = 0.7;
const STROLL = 1.5;
/** A follower sets off again once its target is this much further than it keeps to. */
const FOLLOW_SLACK = 1.25;

/** Ticks between a walker's looks round a corner, a character's looks around, checks on its target, and checks of its progress. Powers of two. */
const CORNER_TICKS = 4;
const LOOK_TICKS = 8;
const TARGET_TICKS = 16;
const PROGRESS_TICKS = 32;
/** A character stalls if it makes less than this share of its speed. */
const SLOWEST_PROGRESS = 0.25;
/** With each stall among bystanders it settles for this many metres further from its goal, up to a limit. */
const SETTLING = 2;
const FURTHEST_SETTLING = 30;

/** Sets each character's course for its next spot, and moves it on along its route. */
export function followRoutes(crowd: Crowd): void {
  const { picked } = crowd.scratch;
  const { order, way } = crowd.agents;
  for (let index = 0, count = pickWatchful(crowd); index < count; index++) {
    const row = picked[index];
    if (!isCharacter(crowd, row)) continue;
    if (order[row] !== ORDER.go) watchTarget(crowd, row);
    if (way[row] >= WAY.goal && isTurnOf(crowd.age, row, LOOK_TICKS)) lookAround(crowd, row);
  }
  for (let index = 0, count = setCourses(crowd); index < count; index++) {
    if (isCharacter(crowd, picked[index])) approach(crowd, picked[index]);
  }
}

/** Rows take turns in runs, which keeps each turn's rows together in memory. */
function isTurnOf(age: number, row: number, period: number): boolean {
  return ((age + (row >> 4)) & (period - 1)) === 0;
}

/** Those with a target to keep an eye on, and those whose turn it is to look around. */
function pickWatchful(crowd: Crowd): number {
  const {
    agents: { order },
    world: { rowCount },
    age,
  } = crowd;
  const { picked } = crowd.scratch;
  let count = 0;
  for (let row = 0; row < rowCount; row++) {
    picked[count] = row;
    count += Number(order[row] > ORDER.go - Number(isTurnOf(age, row, LOOK_TICKS)));
  }
  return count;
}

/** Picks those who are near their spot. */
function setCourses(crowd: Crowd): number {
  const { picked } = crowd.scratch;
  const { speed, within, way, wayX, wayZ, detour, courseX, courseZ, urge } = crowd.agents;
  const { x, z } = crowd.transforms;
  const { rowCount } = crowd.world;
  let count = 0;

  for (let row = 0; row < rowCount; row++) {
    const toX = wayX[row] - x[row];
    const toZ = wayZ[row] - z[row];
    const distance = Math.sqrt(toX * toX + toZ * toZ) + 1e-6;
    const perDistance = 1 / distance;
    const cos = DETOUR_COS[detour[row]] * perDistance;
    const sin = DETOUR_SIN[detour[row]] * perDistance;
    courseX[row] = toX * cos - toZ * sin;
    courseZ[row] = toZ * cos + toX * sin;
    const hasWay = Number(way[row] >= WAY.goal);
    urge[row] = speed[row] * hasWay;
    picked[count] = row;
    count += hasWay & Number(distance < within[row] + CORNER_REACH + speed[row] * BRAKING_SECONDS);
  }
  return count;
}

function approach(crowd: Crowd, row: number): void {
  const { agents } = crowd;
  const distance = distanceTo(crowd, row, agents.wayX[row], agents.wayZ[row]);
  if (agents.way[row] >= 0) {
    if (distance < Math.max(CORNER_REACH, agents.speed[row] * TICK_SECONDS * 2))
      roundCorner(crowd, row, distance);
  } else if (agents.order[row] === ORDER.flee) {
    if (distance < CORNER_REACH) requestRoute(crowd, row);
  } else if (agents.order[row] === ORDER.go && distance <= agents.within[row]) {
    endOrder(crowd, row, 'arrived');
  } else {
    const braked = Math.max(STROLL, (distance - agents.within[row]) / BRAKING_SECONDS);
    // However small the target, no step goes past it.
    agents.urge[row] = Math.min(agents.urge[row], braked, distance / (4 * TICK_SECONDS));
  }
}

function roundCorner(crowd: Crowd, row: number, distance: number): void {
  const { agents } = crowd;
  const isAtSpot = distance < AT_NODE + agents.stride[row] * TICK_SECONDS;
  if (!isAtSpot && agents.speed[row] <= STROLL && !isTurnOf(crowd.age, row, CORNER_TICKS)) return;
  if (tryNextWay(crowd, row)) return;
  const { x, z } = crowd.navigation.graph;
  const node = agents.way[row];
  const next = wayAfter(crowd, row, node);
  agents.urge[row] = Math.min(agents.urge[row], STROLL);

  if (next === WAY.deadEnd) {
    if (agents.order[row] === ORDER.go) endOrder(crowd, row, 'unreachable');
    else agents.way[row] = WAY.unknown;
  } else if (next === WAY.unknown || agents.waiting[row] !== WAITING.no) {
    replan(crowd, row);
  } else if (next === WAY.goal && agents.field[row] !== NO_FIELD) {
    // The field has led it as far as it can, and its own goal is out of sight.
    agents.field[row] = NO_FIELD;
    replan(crowd, row);
  } else if (!tryMerging(crowd, row, next) && isAtSpot) {
    if (agents.wayX[row] === x[node] && agents.wayZ[row] === z[node]) replan(crowd, row);
    else setWay(crowd, row, node, x[node], z[node]);
  }
}

function watchTarget(crowd: Crowd, row: number): void {
  const { agents, transforms } = crowd;
  const target = agents.target[row];
  if (!crowd.world.isAlive(target)) return endOrder(crowd, row, 'lost');
  const x = (agents.goalX[row] = transforms.x[rowOf(target)]);
  const z = (agents.goalZ[row] = transforms.z[rowOf(target)]);
  const distance = distanceTo(crowd, row, x, z);
  const isDue = ((crowd.age + row) & (TARGET_TICKS - 1)) === 0;

  if (agents.order[row] === ORDER.flee) {
    if (distance >= agents.within[row]) endOrder(crowd, row, 'escaped');
    else if (isDue) replan(crowd, row);
  } else if (agents.way[row] === WAY.beside) {
    if (distance > agents.within[row] * FOLLOW_SLACK) {
      agents.way[row] = WAY.unknown;
      agents.isTurning[row] = 0;
      requestRoute(crowd, row);
    } else if (isDue) {
      faceTarget(crowd, row);
    }
  } else if (agents.way[row] === WAY.goal && distance <= agents.within[row] && canWalkTo(crowd, row, x, z)) {
    agents.way[row] = WAY.beside;
    faceTarget(crowd, row);
  } else if (agents.way[row] === WAY.goal) {
    agents.wayX[row] = x;
    agents.wayZ[row] = z;
    if (isDue && !canWalkTo(crowd, row, x, z)) replan(crowd, row);
  } else if (isDue) {
    replan(crowd, row);
  }
}

function faceTarget({ agents, transforms }: Crowd, row: number): void {
  const toX = agents.goalX[row] - transforms.x[row];
  agents.wantedYaw[row] = Math.atan2(toX, agents.goalZ[row] - transforms.z[row]);
  agents.isTurning[row] = 1;
}

/** Notices that the crowd has pushed it behind a wall, or past its corner, or holds it up. */
function lookAround(crowd: Crowd, row: number): void {
  const { agents } = crowd;
  const isHeldUp = agents.stride[row] < agents.speed[row] * 0.7 || agents.detour[row] !== NO_DETOUR;
  const intoWall = -(agents.courseX[row] * agents.wallX[row] + agents.courseZ[row] * agents.wallZ[row]);
  const facesWall = intoWall > agents.wallGap[row] && agents.wallGap[row] < 0.3;
  const checksProgress = isTurnOf(crowd.age, row, PROGRESS_TICKS);
  if (!(isHeldUp || facesWall || checksProgress)) return;

  const distance = distanceTo(crowd, row, agents.wayX[row], agents.wayZ[row]);
  if (agents.way[row] >= 0 && isHeldUp && distance < CROWDED_CORNER_REACH && tryShortCut(crowd, row)) return;
  if (isHeldUp) chooseDetour(crowd, row);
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
  agents.wayLeft[row] = distance;
  agents.stalls[row] = hasStalled ? Math.min(agents.stalls[row] + 1, 255) : 0;
  return hasStalled;
}

function isCrowdedOut({ agents, neighbours }: Crowd, row: number, distance: number): boolean {
  const facesBystander = neighbours.reactions[row * REACTION.stride + REACTION.facesBystander] === 1;
  const nearEnough = agents.within[row] + Math.min(agents.stalls[row] * SETTLING, FURTHEST_SETTLING);
  return facesBystander && agents.way[row] === WAY.goal && distance < nearEnough;
}

/** Unlike a new order, this lets a search that is under way finish. */
function replan(crowd: Crowd, row: number): void {
  if (crowd.agents.waiting[row] === WAITING.no) requestRoute(crowd, row);
}
