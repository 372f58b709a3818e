import { MovingObstacle } from '../agent.ts';
import type { Crowd } from '../crowd.ts';
import { rowOfBody } from '../avoidance/pairs.ts';
import { ALL_TEAMS } from '../neighbours.ts';
import { BODY, gatherPlaces } from '../neighbour-grid.ts';
import { NO_SPEED_LIMIT } from '../reactions.ts';

/** How far ahead a collision is foreseen, in seconds, and the fastest walker that is warned so early. */
const HORIZON = 2.5;
const WALKING_SPEED = 1.5;
const REACTION_TIME = 0.25;
/** The room left around an obstacle, in metres. */
const BERTH = 0.4;
/** A dodge is this much quicker than just enough, since a character must first turn. */
const HASTE = 1.5;
/** Metres per second. A bystander that needs less than this waits, and then walks, rather than creep. */
const SLOWEST_DODGE = 0.3;
/** Metres per second of shove for each metre of overlap. It clears the overlap in about a tick. */
const SHOVE_GAIN = 16;

/** An obstacle never gives way, so everyone in its path does, bystanders too. */
export function avoidMovingObstacles(crowd: Crowd): void {
  const { movingObstacles, neighbours, transforms, motions } = crowd;
  const { radius } = crowd.world.columns(MovingObstacle);

  while (movingObstacles.size > 0) {
    const row = movingObstacles.shift();
    const aheadX = (motions.vx[row] * HORIZON) / 2;
    const aheadZ = (motions.vz[row] * HORIZON) / 2;
    const reach =
      Math.sqrt(aheadX * aheadX + aheadZ * aheadZ) + radius[row] + BERTH + WALKING_SPEED * HORIZON;
    const count = gatherPlaces(
      neighbours,
      transforms.x[row] + aheadX,
      transforms.z[row] + aheadZ,
      reach,
      ALL_TEAMS,
    );
    for (let index = 0; index < count; index++) makeWay(crowd, neighbours.gathered[index], row, radius);
  }
}

function makeWay(
  { neighbours, transforms, motions }: Crowd,
  place: number,
  row: number,
  radii: Float32Array,
): void {
  const { bodies, reactions } = neighbours;
  const body = place * BODY.stride;
  const walker = rowOfBody(neighbours.entities, body);
  reactions.isDisturbed[walker] = 1;
  const toX = transforms.x[row] - bodies[body + BODY.x];
  const toZ = transforms.z[row] - bodies[body + BODY.z];
  const distance = Math.sqrt(toX * toX + toZ * toZ) + 1e-6;
  const contact = radii[row] + bodies[body + BODY.radius];
  const isParked = motions.vx[row] === 0 && motions.vz[row] === 0;
  if (isParked && distance < contact + 2 * BERTH) reactions.facesBystander[walker] = 1;
  if (distance < contact) {
    const shove = ((contact - distance) * SHOVE_GAIN) / distance;
    reactions.shoveX[walker] -= toX * shove;
    reactions.shoveZ[walker] -= toZ * shove;
  }

  const closingX = bodies[body + BODY.vx] - motions.vx[row];
  const closingZ = bodies[body + BODY.vz] - motions.vz[row];
  const closing = Math.sqrt(closingX * closingX + closingZ * closingZ);
  const along = (toX * closingX + toZ * closingZ) / closing;
  const miss = (toX * closingZ - toZ * closingX) / closing;
  const berth = contact + BERTH;
  if (!(along > 0 && Math.abs(miss) < berth)) return;
  const seconds = Math.max(0, along - Math.sqrt(berth * berth - miss * miss)) / closing;
  if (seconds > HORIZON) return;

  const needed = (berth - Math.abs(miss)) / (seconds + REACTION_TIME);
  const isBystander = bodies[body + BODY.vx] === 0 && bodies[body + BODY.vz] === 0;
  if (isBystander && needed < SLOWEST_DODGE) return;
  const sidestep = ((miss > 0 ? -needed : needed) * HASTE) / closing;
  reactions.steerX[walker] += closingZ * sidestep;
  reactions.steerZ[walker] -= closingX * sidestep;
  if (isBystander) return;
  // One who would cross just in front of it does better to wait.
  const speed = Math.sqrt(bodies[body + BODY.vx] ** 2 + bodies[body + BODY.vz] ** 2);
  const onward = ((closingZ * bodies[body + BODY.vx] - closingX * bodies[body + BODY.vz]) * sidestep) / speed;
  if (onward < -SLOWEST_DODGE) {
    const braking = NO_SPEED_LIMIT - Math.max(0, speed + onward);
    reactions.braking[walker] = Math.max(reactions.braking[walker], braking);
  }
}
