import { clamp, TICK_SECONDS, wrapAngle } from '@muster/shared';
import type { Crowd } from '../crowd.ts';
import { speedShareAt } from '../density.ts';
import { WALL_RANGE } from '../ground/obstacles.ts';
import { BODY } from '../neighbour-grid.ts';
import { isPerforming } from '../playing.ts';

/** The share of the angle to its heading that a character turns in a tick: when free, and at a standstill. */
const TURN_GAIN = 0.4;
const SLOW_TURN_GAIN = 0.12;
/** Radians a tick. */
const MAX_TURN = 6 * TICK_SECONDS;
/** A smaller turn than this is not made, so that a straight walk is exactly straight. */
const LEAST_TURN = 0.001;
/** Avoidance turns a character from its course by an angle with at most this tangent. */
const MAX_VEER = 1.5;
/** A character keeps this share of its pace through the sharpest turn, so that it walks an arc. */
const TURNING_PACE = 0.2;
/** The seconds in which a character may close the gap to a wall. */
const WALL_SECONDS = 0.3;
/** The sine of the shallowest angle to a wall at which walking on would scrape along it. */
const GRAZE = 0.1;
/** Metres per second. Below the least, a shove is dropped, so that a crush comes wholly to rest. */
const LEAST_SHOVE = 0.03;
const MAX_SHOVE = 8;
const MAX_DODGE = 3;

/** Joins each character's course with what avoidance and walls ask of it, turns it that way and sets its pace. */
export function steer(crowd: Crowd): void {
  const { mask } = crowd;
  const { masks, rowCount } = crowd.world;
  const { bodies } = crowd.neighbours;
  const { yaw } = crowd.transforms;
  const { place, courseX, courseZ, urge, wallX, wallZ, wallGap, facingX, facingZ } = crowd.agents;
  const { pace, stride, isSteady, isTurning, airTicks, shoveX, shoveZ } = crowd.agents;

  for (let row = 0; row < rowCount; row++) {
    if ((masks[row] & mask) !== mask) continue;
    const body = place[row] * BODY.stride;
    const isBusy = isSteady[row] === 0 && (airTicks[row] > 0 || isPerforming(crowd, row));
    if (!isBusy || airTicks[row] === 0) {
      const pushX = bodies[body + BODY.shoveX];
      const pushZ = bodies[body + BODY.shoveZ];
      const pushSquared = pushX * pushX + pushZ * pushZ;
      const scale = pushSquared < LEAST_SHOVE ** 2 ? 0 : Math.min(1, MAX_SHOVE / Math.sqrt(pushSquared));
      shoveX[row] = pushX * scale;
      shoveZ[row] = pushZ * scale;
    }

    // The heading, as a unit vector, and the speed that is wanted along it.
    let headingX = bodies[body + BODY.steerX];
    let headingZ = bodies[body + BODY.steerZ];
    let wanted = urge[row];
    if (isBusy || (wanted === 0 && headingX === 0 && headingZ === 0)) {
      pace[row] = 0;
      if (isTurning[row] === 1) turnOnTheSpot(crowd, row);
      continue;
    }
    if (wanted === 0) {
      const dodge = Math.sqrt(headingX * headingX + headingZ * headingZ);
      headingX /= dodge;
      headingZ /= dodge;
      wanted = Math.min(dodge, MAX_DODGE);
    } else if (headingX === 0 && headingZ === 0) {
      headingX = courseX[row];
      headingZ = courseZ[row];
    } else {
      // Only the part across its course counts: each change of pace costs bytes, and headway sees to safety.
      const veer = clamp((headingX * courseZ[row] - headingZ * courseX[row]) / wanted, -MAX_VEER, MAX_VEER);
      const scale = 1 / Math.sqrt(1 + veer * veer);
      headingX = (courseX[row] + courseZ[row] * veer) * scale;
      headingZ = (courseZ[row] - courseX[row] * veer) * scale;
    }
    let limit = bodies[body + BODY.speedLimit];

    if (wallGap[row] < WALL_RANGE) {
      const allowed = Math.max(0, wallGap[row]) / WALL_SECONDS;
      const excess = -(headingX * wallX[row] + headingZ * wallZ[row]) - allowed / wanted;
      if (excess > 0) {
        headingX += wallX[row] * excess;
        headingZ += wallZ[row] * excess;
        const length = Math.sqrt(headingX * headingX + headingZ * headingZ) + 1e-6;
        headingX /= length;
        headingZ /= length;
      }
      const intoWall = -(facingX[row] * wallX[row] + facingZ[row] * wallZ[row]) - GRAZE;
      if (intoWall > 0) limit = Math.min(limit, (2 * allowed) / intoWall);
    }

    const cos = headingX * facingX[row] + headingZ * facingZ[row];
    const sin = headingX * facingZ[row] - headingZ * facingX[row];
    const free = wanted * speedShareAt(bodies[body + BODY.crowding]);
    const paced = cos > 0.6 ? free : free * Math.max(TURNING_PACE, cos + 0.4);
    pace[row] = paced < limit ? paced : limit;

    if (cos > 0 && Math.abs(sin) < LEAST_TURN / TURN_GAIN) continue;
    // One who is held up turns lazily, or a queue would twitch at every gap.
    const gain = SLOW_TURN_GAIN + (TURN_GAIN - SLOW_TURN_GAIN) * Math.min(1, stride[row] / wanted);
    const turn = cos > 0 ? clamp(sin * gain, -MAX_TURN, MAX_TURN) : sin < 0 ? -MAX_TURN : MAX_TURN;
    const turned = wrapAngle(yaw[row] + turn);
    yaw[row] = turned;
    facingX[row] = sine(turned);
    facingZ[row] = sine(Math.PI / 2 - Math.abs(turned));
  }
}

function turnOnTheSpot({ agents, transforms: { yaw } }: Crowd, row: number): void {
  const left = wrapAngle(agents.wantedYaw[row] - yaw[row]);
  if (Math.abs(left) <= MAX_TURN) agents.isTurning[row] = 0;
  yaw[row] = wrapAngle(yaw[row] + clamp(left, -MAX_TURN, MAX_TURN));
  agents.facingX[row] = sine(yaw[row]);
  agents.facingZ[row] = sine(Math.PI / 2 - Math.abs(yaw[row]));
}

/** From -π to π, within 4e-6. It is several times as quick as `Math.sin`, which is a call out of compiled code. */
function sine(angle: number): number {
  const folded = Math.abs(Math.abs(angle - Math.PI / 2) - Math.PI) - Math.PI / 2;
  const square = folded * folded;
  return folded * (1 + square * (-1 / 6 + square * (1 / 120 + square * (-1 / 5040 + square * (1 / 362880)))));
}
