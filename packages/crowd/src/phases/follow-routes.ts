import { ORDER, WAY } from '../agent.ts';
import { type Crowd, isCharacter } from '../crowd.ts';
import { approach, BRAKING_SECONDS, CORNER_REACH } from '../navigation/approach.ts';
import { BYPASS_COS, BYPASS_SIN } from '../navigation/bypass.ts';
import { LOOK_TICKS, lookAround } from '../navigation/look-around.ts';
import { watchTarget } from '../navigation/watch-target.ts';
import { isTurnOf } from '../turns.ts';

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

/** Those with a target to keep an eye on, and those whose turn it is to look around. */
function pickWatchful({ agents, world, scratch, age }: Crowd): number {
  const { order } = agents;
  const { rowCount } = world;
  const { picked } = scratch;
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
  const { speed, within, way, wayX, wayZ, bypass, courseX, courseZ, urge } = crowd.agents;
  const { x, z } = crowd.transforms;
  const { rowCount } = crowd.world;
  let count = 0;

  for (let row = 0; row < rowCount; row++) {
    const toX = wayX[row] - x[row];
    const toZ = wayZ[row] - z[row];
    const distance = Math.sqrt(toX * toX + toZ * toZ) + 1e-6;
    const perDistance = 1 / distance;
    const cos = BYPASS_COS[bypass[row]] * perDistance;
    const sin = BYPASS_SIN[bypass[row]] * perDistance;
    courseX[row] = toX * cos - toZ * sin;
    courseZ[row] = toZ * cos + toX * sin;
    const hasWay = Number(way[row] >= WAY.goal);
    urge[row] = speed[row] * hasWay;
    picked[count] = row;
    count += hasWay & Number(distance < within[row] + CORNER_REACH + speed[row] * BRAKING_SECONDS);
  }
  return count;
}
