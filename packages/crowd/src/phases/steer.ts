import { NO_CLIP, TICK_SECONDS, wrapAngle } from '@muster/shared';
import type { Crowd } from '../crowd.ts';
import { NOTICED_CROWDING, speedShareAt } from '../avoidance/density.ts';
import { WALL_RANGE } from '../ground/obstacles.ts';
import { NO_SPEED_LIMIT } from '../reactions.ts';

/** The share of the angle to its heading that a character turns in a tick: when free, and at a standstill. */
const TURN_GAIN = 0.4;
const SLOW_TURN_GAIN = 0.12;
/** Radians a tick. */
const MAX_TURN = 6 * TICK_SECONDS;
/** Radians. An error below the first is let be, so that a straight walk is exactly straight. */
const ON_COURSE = 0.005;
const LAST_TURN = 0.01;
/** Avoidance turns a character from its course by an angle with at most this tangent. */
const MAX_VEER = 1.5;
/** A character keeps this share of its pace through the sharpest turn, so that it walks an arc. */
const TURNING_PACE = 0.2;
/** The cosine of the widest turn that it takes at full pace. */
const FULL_PACE_COSINE = 0.6;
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
  const count = pickDisturbed(crowd);
  takeShoves(crowd, count);
  const turning = chooseTurns(crowd, count);
  turnOnTheSpot(crowd, turning);
  faceYaws(crowd, turning);
}

/** The rest stand, or are on course with nothing near, so they keep on as they are. */
function pickDisturbed(crowd: Crowd): number {
  const { picked } = crowd.scratch;
  const { mask } = crowd;
  const { masks, rowCount } = crowd.world;
  const { reactions } = crowd.neighbours;
  const { courseX, courseZ, urge, facingX, facingZ, wallGap, isSteady, isTurning, isShoved, pace } =
    crowd.agents;
  let count = 0;

  for (let row = 0; row < rowCount; row++) {
    pace[row] = urge[row];
    const offCourse = Math.abs(courseX[row] - facingX[row]) + Math.abs(courseZ[row] - facingZ[row]);
    const mustVeer =
      (Number(offCourse > ON_COURSE) | Number(wallGap[row] < WALL_RANGE)) & Number(urge[row] > 0);
    const hasCompany = Number(reactions.crowding[row] >= NOTICED_CROWDING) | reactions.isDisturbed[row];
    const isBusy = (isSteady[row] ^ 1) | isTurning[row] | isShoved[row];
    picked[count] = row;
    count += (mustVeer | hasCompany | isBusy) & Number((masks[row] & mask) === mask);
  }
  return count;
}

function takeShoves(crowd: Crowd, count: number): void {
  const {
    agents,
    neighbours: { reactions },
  } = crowd;
  const { picked } = crowd.scratch;
  const { shoveX, shoveZ, isShoved, airTicks } = agents;
  for (let index = 0; index < count; index++) {
    const row = picked[index];
    const pushX = reactions.shoveX[row];
    const pushZ = reactions.shoveZ[row];
    const pushSquared = pushX * pushX + pushZ * pushZ;
    const isFelt = pushSquared > LEAST_SHOVE ** 2;
    if ((!isFelt && isShoved[row] === 0) || airTicks[row] > 0) continue;
    const scale = isFelt ? Math.min(1, MAX_SHOVE / Math.sqrt(pushSquared)) : 0;
    shoveX[row] = pushX * scale;
    shoveZ[row] = pushZ * scale;
    isShoved[row] = Number(isFelt);
  }
}

/** Sets paces and yaws. It leaves in `picked` those who turn, and returns how many. */
function chooseTurns(crowd: Crowd, count: number): number {
  const { picked } = crowd.scratch;
  const { reactions } = crowd.neighbours;
  const { yaw } = crowd.transforms;
  const { loop } = crowd.animators;
  const { courseX, courseZ, urge, wallX, wallZ, wallGap, facingX, facingZ } = crowd.agents;
  const { pace, stride, isSteady, isTurning, airTicks, nextAction } = crowd.agents;
  let turning = 0;

  for (let index = 0; index < count; index++) {
    const row = picked[index];
    const steerX = reactions.steerX[row];
    const steerZ = reactions.steerZ[row];
    const isBusy =
      isSteady[row] === 0 && (loop[row] === 0 || nextAction[row] !== NO_CLIP || airTicks[row] > 0);
    let wanted = urge[row];
    if (isBusy || (wanted === 0 && steerX === 0 && steerZ === 0)) {
      pace[row] = 0;
      picked[turning] = row;
      turning += isTurning[row];
      continue;
    }

    let headingX = steerX;
    let headingZ = steerZ;
    if (wanted === 0) {
      wanted = Math.min(Math.sqrt(steerX * steerX + steerZ * steerZ), MAX_DODGE);
    } else {
      // Only the part across its course counts: each change of pace costs bytes, and headway sees to safety.
      const veer = within(steerX * courseZ[row] - steerZ * courseX[row], MAX_VEER * wanted);
      headingX = courseX[row] * wanted + courseZ[row] * veer;
      headingZ = courseZ[row] * wanted - courseX[row] * veer;
    }
    let limit = NO_SPEED_LIMIT - reactions.braking[row];

    if (wallGap[row] < WALL_RANGE) {
      const allowed = Math.max(0, wallGap[row]) / WALL_SECONDS;
      const excess = Math.max(0, -(headingX * wallX[row] + headingZ * wallZ[row]) - allowed);
      headingX += wallX[row] * excess;
      headingZ += wallZ[row] * excess;
      const intoWall = -(facingX[row] * wallX[row] + facingZ[row] * wallZ[row]) - GRAZE;
      if (intoWall > 0) limit = Math.min(limit, (2 * allowed) / intoWall);
    }

    const perLength = 1 / (Math.sqrt(headingX * headingX + headingZ * headingZ) + 1e-6);
    const cos = (headingX * facingX[row] + headingZ * facingZ[row]) * perLength;
    const sin = (headingX * facingZ[row] - headingZ * facingX[row]) * perLength;
    let free = wanted * speedShareAt(reactions.crowding[row]);
    if (cos < FULL_PACE_COSINE) free *= Math.max(TURNING_PACE, cos + 1 - FULL_PACE_COSINE);
    pace[row] = free < limit ? free : limit;

    // One who is held up turns lazily, or a queue would twitch at every gap. The last sliver is turned at once.
    const gain = SLOW_TURN_GAIN + ((TURN_GAIN - SLOW_TURN_GAIN) * within(stride[row], wanted)) / wanted;
    const turn = sin * gain + within(sin, LAST_TURN) * (1 - gain);
    yaw[row] += cos > 0 ? within(turn, MAX_TURN) : sin < 0 ? -MAX_TURN : MAX_TURN;
    picked[turning++] = row;
  }
  return turning;
}

function turnOnTheSpot({ agents, transforms: { yaw }, scratch: { picked } }: Crowd, count: number): void {
  const { isTurning, wantedYaw, pace } = agents;
  for (let index = 0; index < count; index++) {
    const row = picked[index];
    if (isTurning[row] === 0 || pace[row] > 0) continue;
    const left = wrapAngle(wantedYaw[row] - yaw[row]);
    isTurning[row] = Number(Math.abs(left) > MAX_TURN);
    yaw[row] += within(left, MAX_TURN);
  }
}

function faceYaws(crowd: Crowd, count: number): void {
  const {
    agents: { facingX, facingZ },
    transforms: { yaw },
  } = crowd;
  const { picked } = crowd.scratch;
  for (let index = 0; index < count; index++) {
    const row = picked[index];
    if (Math.abs(yaw[row]) > Math.PI) yaw[row] = wrapAngle(yaw[row]);
    facingX[row] = sine(yaw[row]);
    facingZ[row] = sine(Math.PI / 2 - Math.abs(yaw[row]));
  }
}

/** Clamps to ±`most`, with no branch to mispredict. */
function within(value: number, most: number): number {
  return (Math.abs(value + most) - Math.abs(value - most)) / 2;
}

/** From -π to π, within 4e-6. It is several times as quick as `Math.sin`, which is a call out of compiled code. */
function sine(angle: number): number {
  const folded = Math.abs(Math.abs(angle - Math.PI / 2) - Math.PI) - Math.PI / 2;
  const square = folded * folded;
  return folded * (1 + square * (-1 / 6 + square * (1 / 120 + square * (-1 / 5040 + square * (1 / 362880)))));
}
