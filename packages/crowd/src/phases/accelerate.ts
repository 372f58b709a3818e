import { clamp, TICK_SECONDS, wrapAngle } from '@muster/shared';
import { type Crowd, isCharacter } from '../crowd.ts';

/** How long a velocity takes to close most of the gap to what steering asks for. */
const RESPONSE_SECONDS = 0.3;
/** Metres per second squared. */
const MAX_ACCELERATION = 6;
/** Below this speed, a character that is stopping has stopped. */
const REST_SPEED = 0.12;
/** Radians per second, and radians per metre: a shuffle must not spin a character round. */
const MAX_TURN_RATE = 6;
const MAX_CURVATURE = 10;

/** Eases each velocity towards its steering, and turns the character to face it. */
export function accelerate(crowd: Crowd): void {
  const { steerX, steerZ, speed: wantedSpeed } = crowd.agents;
  const { vx, vz } = crowd.motions;
  const { yaw } = crowd.transforms;

  for (let row = 0; row < crowd.world.rowCount; row++) {
    if (!isCharacter(crowd, row)) continue;
    const gapX = steerX[row] - vx[row];
    const gapZ = steerZ[row] - vz[row];
    const seconds = Math.max(RESPONSE_SECONDS, Math.sqrt(gapX * gapX + gapZ * gapZ) / MAX_ACCELERATION);
    vx[row] += (gapX * TICK_SECONDS) / seconds;
    vz[row] += (gapZ * TICK_SECONDS) / seconds;

    const speed = Math.sqrt(vx[row] * vx[row] + vz[row] * vz[row]);
    if (wantedSpeed[row] === 0 && speed < REST_SPEED) {
      vx[row] = vz[row] = 0;
      continue;
    }
    const maxTurn = Math.min(MAX_TURN_RATE, speed * MAX_CURVATURE) * TICK_SECONDS;
    const turn = clamp(wrapAngle(Math.atan2(vx[row], vz[row]) - yaw[row]), -maxTurn, maxTurn);
    yaw[row] = wrapAngle(yaw[row] + turn);
  }
}
