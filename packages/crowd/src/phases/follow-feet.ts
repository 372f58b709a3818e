import { type Clip, fadeWeight, TICK_SECONDS, type Travel, travelAt } from '@muster/shared';
import { type Crowd, isCharacter } from '../crowd.ts';
import { groundSpeedOf, hasPlayed } from '../playing.ts';

const before: Travel = { x: 0, z: 0 };
const after: Travel = { x: 0, z: 0 };

/**
 * Sets each velocity to what the clips will carry the character by in the coming tick. Steering only chooses
 * the clips, their rates and the facing, so a coarse rate costs a little speed and never a foothold.
 */
export function followFeet(crowd: Crowd): void {
  const { agents, animators, transforms, motions } = crowd;

  for (let row = 0; row < crowd.world.rowCount; row++) {
    if (!isCharacter(crowd, row)) continue;
    const played = agents.clipTicks[row] * TICK_SECONDS;
    const fade = animators.fadeDuration[row];
    const weight = hasPlayed(crowd, row, fade) ? 1 : fadeWeight((played + TICK_SECONDS / 2) / fade);
    agents.clipTicks[row]++;

    let ahead = 0;
    let aside = 0;
    if (weight < 1 && animators.fromLoop[row]) {
      ahead += (1 - weight) * loopSpeed(crowd, row, animators.fromClip[row], animators.fromRate[row]);
    }
    if (animators.loop[row]) {
      ahead += weight * loopSpeed(crowd, row, animators.clip[row], animators.rate[row]);
    } else {
      // Not weighted, so that an action ends where its curve does.
      const clip = crowd.assets[crowd.models.asset[row]].clips[animators.clip[row]];
      travelBy(clip, played, before);
      travelBy(clip, played + TICK_SECONDS, after);
      ahead += ((after.z - before.z) * transforms.scaleZ[row]) / TICK_SECONDS;
      aside += ((after.x - before.x) * transforms.scaleX[row]) / TICK_SECONDS;
    }

    if (ahead === 0 && aside === 0) {
      motions.vx[row] = motions.vz[row] = 0;
      continue;
    }
    const sin = Math.sin(transforms.yaw[row]);
    const cos = Math.cos(transforms.yaw[row]);
    motions.vx[row] = ahead * sin + aside * cos;
    motions.vz[row] = ahead * cos - aside * sin;
  }
}

/** A gait with no planted feet, such as a flight, goes as fast as it is asked to. */
function loopSpeed(crowd: Crowd, row: number, clip: number, rate: number): number {
  const asset = crowd.models.asset[row];
  const groundSpeed = groundSpeedOf(crowd, row, crowd.assets[asset].clips[clip]);
  if (groundSpeed > 0) return groundSpeed * rate;
  const { walkClip, runClip } = crowd.gaits[asset];
  return clip === walkClip || clip === runClip ? crowd.agents.pace[row] : 0;
}

function travelBy(clip: Clip, seconds: number, out: Travel): void {
  travelAt(clip, clip.duration > 0 ? seconds / clip.duration : 0, out);
}
