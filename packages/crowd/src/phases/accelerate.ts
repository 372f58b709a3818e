import { clamp, TICK_SECONDS, wrapAngle } from '@muster/shared';
import { type Crowd, isCharacter } from '../crowd.ts';
import { isPerforming } from '../playing.ts';

/** How long a velocity takes to close most of the gap to what steering asks for. */
const RESPONSE_SECONDS = 0.3;
/** Metres per second squared. */
const MAX_ACCELERATION = 6;
/** Below this speed, a character that is stopping has stopped. */
const REST_SPEED = 0.12;
/** Radians per second, and radians per metre: a shuffle must not spin a character round. */
const MAX_TURN_RATE = 6;
const MAX_CURVATURE = 10;
/** The sine of the shallowest angle to a wall at which walking on would scrape along it. */
const GRAZE = 0.03;

/** Eases each character's steering, turns the character to face it, and takes what lies ahead as its pace. */
export function accelerate(crowd: Crowd): void {
  const { steerX, steerZ, easedX, easedZ, wallX, wallZ, pace, speed: wantedSpeed } = crowd.agents;
  const { yaw } = crowd.transforms;

  for (let row = 0; row < crowd.world.rowCount; row++) {
    if (!isCharacter(crowd, row)) continue;
    const gapX = steerX[row] - easedX[row];
    const gapZ = steerZ[row] - easedZ[row];
    const seconds = Math.max(RESPONSE_SECONDS, Math.sqrt(gapX * gapX + gapZ * gapZ) / MAX_ACCELERATION);
    easedX[row] += (gapX * TICK_SECONDS) / seconds;
    easedZ[row] += (gapZ * TICK_SECONDS) / seconds;

    const speed = Math.sqrt(easedX[row] * easedX[row] + easedZ[row] * easedZ[row]);
    if (isPerforming(crowd, row) || (wantedSpeed[row] === 0 && speed < REST_SPEED)) {
      easedX[row] = easedZ[row] = pace[row] = 0;
      continue;
    }
    const maxTurn = Math.min(MAX_TURN_RATE, speed * MAX_CURVATURE) * TICK_SECONDS;
    const touching = wallX[row] !== 0 || wallZ[row] !== 0;
    if (touching) followWall(crowd, row);
    const offCourse = wrapAngle(Math.atan2(easedX[row], easedZ[row]) - yaw[row]);
    yaw[row] = wrapAngle(yaw[row] + clamp(offCourse, -maxTurn, maxTurn));

    const sin = Math.sin(yaw[row]);
    const cos = Math.cos(yaw[row]);
    const blocked = touching && sin * wallX[row] + cos * wallZ[row] < -GRAZE;
    pace[row] = blocked ? 0 : Math.max(0, easedX[row] * sin + easedZ[row] * cos);
  }
}

/** Drops the part of the steering that leads into the wall, so the character turns to walk along it. */
function followWall({ agents: { easedX, easedZ, wallX, wallZ } }: Crowd, row: number): void {
  const outward = easedX[row] * wallX[row] + easedZ[row] * wallZ[row];
  const inward = Math.min(0, outward) / (wallX[row] ** 2 + wallZ[row] ** 2);
  easedX[row] -= wallX[row] * inward;
  easedZ[row] -= wallZ[row] * inward;
}
