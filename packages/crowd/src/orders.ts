import { type Entity, rowOf, wrapAngle } from '@muster/shared';
import { NO_FIELD, ORDER, WAY } from './agent.ts';
import { clearSpotNear } from './characters.ts';
import { type Crowd, wallRadiusOf } from './crowd.ts';
import { fieldOf } from './destinations.ts';
import type { Destination } from './navigation/flow-field.ts';
import { clearOrder, requestRoute } from './navigation/route.ts';
import { isPerforming } from './playing.ts';

// A character has one order at a time, so each of these replaces the last. Speeds are in metres per second.

/** Near enough to stop, in metres. */
const ARRIVAL_DISTANCE = 0.5;
const MAX_SPEED = 30;

/** Walks to a point by a path of its own. A point in a wall or off the level is moved to the nearest clear one. */
export function goTo(
  crowd: Crowd,
  row: number,
  x: number,
  z: number,
  speed: number,
  within = ARRIVAL_DISTANCE,
): void {
  const { x: goalX, z: goalZ } = clearSpotNear(crowd, x, z, wallRadiusOf(crowd, row));
  giveOrder(crowd, row, ORDER.go, speed, within);
  crowd.agents.goalX[row] = goalX;
  crowd.agents.goalZ[row] = goalZ;
}

/** Walks by a destination's shared flow field, to a point of its own near it. Default: the destination itself. */
export function goVia(
  crowd: Crowd,
  row: number,
  destination: Destination,
  speed: number,
  x = destination.x,
  z = destination.z,
  within = ARRIVAL_DISTANCE,
): void {
  const { index } = fieldOf(crowd, destination);
  goTo(crowd, row, x, z, speed, within);
  crowd.agents.field[row] = index;
}

/** Keeps within `distance` metres of an entity, centre to centre, and faces it while there, until it is gone. */
export function follow(crowd: Crowd, row: number, target: Entity, speed: number, distance: number): void {
  giveTarget(crowd, row, ORDER.follow, target, speed, distance);
}

/** Runs from an entity until it is `distance` metres away. */
export function flee(crowd: Crowd, row: number, threat: Entity, speed: number, distance: number): void {
  giveTarget(crowd, row, ORDER.flee, threat, speed, distance);
}

export function stop(crowd: Crowd, row: number): void {
  clearOrder(crowd, row);
}

/** Turns on the spot once it stands, until its next order. */
export function face({ agents }: Crowd, row: number, yaw: number): void {
  if (!Number.isFinite(yaw)) throw new RangeError(`A yaw must be finite, not ${yaw}`);
  agents.wantedYaw[row] = wrapAngle(yaw);
  agents.isTurning[row] = 1;
}

/** True once the character has no order, has come to rest and has finished any action. */
export function isIdle(crowd: Crowd, row: number): boolean {
  const { agents } = crowd;
  return agents.order[row] === ORDER.none && agents.stride[row] === 0 && !isPerforming(crowd, row);
}

/** Whether a follower stands beside its target. */
export function hasCaughtUp({ agents }: Crowd, row: number): boolean {
  return agents.order[row] === ORDER.follow && agents.way[row] === WAY.beside;
}

function giveTarget(
  crowd: Crowd,
  row: number,
  order: number,
  target: Entity,
  speed: number,
  distance: number,
): void {
  const { agents, transforms } = crowd;
  giveOrder(crowd, row, order, speed, distance);
  agents.target[row] = target;
  if (!crowd.world.isAlive(target)) return;
  agents.goalX[row] = transforms.x[rowOf(target)];
  agents.goalZ[row] = transforms.z[rowOf(target)];
}

function giveOrder(crowd: Crowd, row: number, order: number, speed: number, within: number): void {
  if (!(speed > 0 && speed <= MAX_SPEED)) {
    throw new RangeError(`A speed must be above 0 and at most ${MAX_SPEED} m/s, not ${speed}`);
  }
  if (!(within > 0)) throw new RangeError(`A distance must be above 0 m, not ${within}`);
  const { agents } = crowd;
  agents.order[row] = order;
  agents.speed[row] = speed;
  agents.within[row] = within;
  agents.field[row] = NO_FIELD;
  agents.way[row] = WAY.unknown;
  agents.isTurning[row] = 0;
  requestRoute(crowd, row);
}
