import { clamp, wrapAngle } from '@muster/shared';
import { type Crowd, isCharacter } from '../crowd.ts';
import { OBSTACLE_RANGE } from '../obstacles.ts';

/** Near enough to stop, in metres. Braking covers part of it. */
const ARRIVAL_DISTANCE = 0.6;
const BRAKING_SECONDS = 0.7;
/** The room left when passing a prop, in metres. */
const CLEARANCE = 0.25;
/** A character heads at most this far from its facing, so it turns in an arc and never walks backwards. */
const MAX_VEER = 1.1;

export function steerToGoals(crowd: Crowd): void {
  const { goalX, goalZ, speed, steerX, steerZ } = crowd.agents;
  const { x, z, yaw } = crowd.transforms;

  for (let row = 0; row < crowd.world.rowCount; row++) {
    if (!isCharacter(crowd, row)) continue;
    const toX = goalX[row] - x[row];
    const toZ = goalZ[row] - z[row];
    const distance = Math.sqrt(toX * toX + toZ * toZ);
    if (distance < ARRIVAL_DISTANCE) speed[row] = 0;
    if (speed[row] === 0) {
      steerX[row] = steerZ[row] = 0;
      continue;
    }
    const wanted = headingPastProps(crowd, row, toX / distance, toZ / distance, distance);
    const heading = yaw[row] + clamp(wrapAngle(wanted - yaw[row]), -MAX_VEER, MAX_VEER);
    const pace = Math.min(speed[row], distance / BRAKING_SECONDS);
    steerX[row] = Math.sin(heading) * pace;
    steerZ[row] = Math.cos(heading) * pace;
  }
}

/** Straight ahead, or along the tangent of the nearest prop in the way. */
function headingPastProps(crowd: Crowd, row: number, aheadX: number, aheadZ: number, reach: number): number {
  const x = crowd.transforms.x[row];
  const z = crowd.transforms.z[row];
  let heading = Math.atan2(aheadX, aheadZ);
  let nearest = OBSTACLE_RANGE;

  for (const prop of crowd.obstacles.near(x, z)) {
    const toX = prop.x - x;
    const toZ = prop.z - z;
    const along = toX * aheadX + toZ * aheadZ;
    const across = toX * aheadZ - toZ * aheadX;
    const berth = prop.radius + crowd.agents.radius[row] + CLEARANCE;
    if (along <= 0 || along > reach || Math.abs(across) >= berth) continue;
    const distance = Math.sqrt(toX * toX + toZ * toZ);
    if (distance - prop.radius >= nearest) continue;
    nearest = distance - prop.radius;
    heading = Math.atan2(toX, toZ) + (across > 0 ? -1 : 1) * Math.asin(Math.min(1, berth / distance));
  }
  return heading;
}
