import { type Entity, NO_ENTITY, type Row, rowOf, Transform, wrapAngle } from '@muster/shared';
import { Agent, NO_FIELD, ORDER, WAY } from './agent.ts';
import { clearSpotNear } from './characters.ts';
import { checkCharacter, type Crowd, metresTo, wallRadiusOf } from './crowd.ts';
import { fieldOf } from './destinations.ts';
import { clearOrder } from './end-order.ts';
import { SKIN } from './ground/obstacles.ts';
import type { Destination } from './navigation/flow-field.ts';
import { replan, requestRoute } from './navigation/waiting.ts';

// A character has one order at a time, so each of these replaces the last. Speeds are in metres per second.

/** Near enough to stop, in metres. */
const ARRIVAL_DISTANCE = 0.5;
const MAX_SPEED = 30;
/** A goal that moves by less than this share of its distance is still the same goal. */
const NUDGE = 0.1;
/** A follower keeps at least this many metres from its target's body. */
const ELBOW_ROOM = 0.1;

/** Walks to a point by a path of its own. A point in a wall or off the level is moved to the nearest clear one. */
export function goTo(
  crowd: Crowd,
  row: Row,
  x: number,
  z: number,
  speed: number,
  within = ARRIVAL_DISTANCE,
): void {
  giveGoal(crowd, row, NO_FIELD, x, z, speed, within);
}

/** Walks by a destination's shared flow field, to a point of its own near it. Default: the destination itself. */
export function goVia(
  crowd: Crowd,
  row: Row,
  destination: Destination,
  speed: number,
  x = destination.x,
  z = destination.z,
  within = ARRIVAL_DISTANCE,
): void {
  giveGoal(crowd, row, fieldOf(crowd, destination).index, x, z, speed, within);
}

/** Keeps within `distance` metres of an entity, centre to centre, and faces it while there, until it is gone. */
export function follow(crowd: Crowd, row: Row, target: Entity, speed: number, distance: number): void {
  giveTarget(crowd, row, ORDER.follow, target, speed, distance);
}

/** Runs from an entity until it is `distance` metres away. */
export function flee(crowd: Crowd, row: Row, threat: Entity, speed: number, distance: number): void {
  giveTarget(crowd, row, ORDER.flee, threat, speed, distance);
}

/** Drops its order. No `onOrderEnd` follows. */
export function stop(crowd: Crowd, row: Row): void {
  checkCharacter(crowd, row);
  clearOrder(crowd, row);
}

/** Turns on the spot once it stands, until its next order. */
export function face(crowd: Crowd, row: Row, yaw: number): void {
  const { agents } = crowd;
  checkCharacter(crowd, row);
  if (!Number.isFinite(yaw)) throw new RangeError(`A yaw must be finite, not ${yaw}`);
  agents.wantedYaw[row] = wrapAngle(yaw);
  agents.isTurning[row] = 1;
}

function giveTarget(
  crowd: Crowd,
  row: number,
  order: number,
  target: Entity,
  speed: number,
  distance: number,
): void {
  const { agents, transforms, world } = crowd;
  const isSame = agents.order[row] === order && agents.target[row] === target;
  checkOrder(crowd, row, speed, distance);
  checkTarget(crowd, target);
  const other = rowOf(target);
  const contact = world.has(target, Agent) ? agents.radius[row] + agents.radius[other] + ELBOW_ROOM : 0;
  agents.speed[row] = speed;
  agents.within[row] = Math.max(distance, contact);
  if (isSame) return;
  startAfresh(crowd, row, order, NO_FIELD, target);
  if (!world.isAlive(target)) return;
  agents.goalX[row] = agents.askedX[row] = transforms.x[other];
  agents.goalZ[row] = agents.askedZ[row] = transforms.z[other];
}

function giveGoal(
  crowd: Crowd,
  row: number,
  field: number,
  x: number,
  z: number,
  speed: number,
  within: number,
): void {
  const { agents } = crowd;
  checkOrder(crowd, row, speed, within);
  const goal = clearSpotNear(crowd, x, z, wallRadiusOf(crowd, row));
  const movedBy = Math.sqrt((goal.x - agents.goalX[row]) ** 2 + (goal.z - agents.goalZ[row]) ** 2);
  // A game may repeat an order, or nudge its goal, at every tick. The route that it has will do meanwhile.
  const isAlike = agents.order[row] === ORDER.go && movedBy <= metresTo(crowd, row, goal.x, goal.z) * NUDGE;
  agents.speed[row] = speed;
  agents.within[row] = within;
  agents.askedX[row] = x;
  agents.askedZ[row] = z;
  agents.goalX[row] = goal.x;
  agents.goalZ[row] = goal.z;
  if (!isAlike) return startAfresh(crowd, row, ORDER.go, field, NO_ENTITY);
  if (movedBy < SKIN || agents.way[row] !== WAY.goal) return;
  agents.wayX[row] = goal.x;
  agents.wayZ[row] = goal.z;
  replan(crowd, row);
}

function checkOrder(crowd: Crowd, row: number, speed: number, within: number): void {
  checkCharacter(crowd, row);
  if (!(speed > 0 && speed <= MAX_SPEED)) {
    throw new RangeError(`A speed must be above 0 and at most ${MAX_SPEED} m/s, not ${speed}`);
  }
  if (!(within > 0)) throw new RangeError(`A distance must be above 0 m, not ${within}`);
}

/** One that is gone is no mistake: the order then ends as `lost`. */
function checkTarget({ world }: Crowd, target: Entity): void {
  if (!Number.isInteger(target)) throw new RangeError(`A target must be an entity, not ${target}`);

  if (world.isAlive(target) && !world.has(target, Transform))
    throw new RangeError(`A target needs a Transform, and entity ${target} has none`);
}

function startAfresh(crowd: Crowd, row: number, order: number, field: number, target: Entity): void {
  const { agents } = crowd;
  agents.order[row] = order;
  agents.field[row] = field;
  agents.target[row] = target;
  agents.way[row] = WAY.unknown;
  agents.isTurning[row] = 0;
  requestRoute(crowd, row);
}
