import {
  type Clip,
  fadeWeight,
  NO_CLIP,
  TICK_MS,
  TICK_SECONDS,
  toMilliseconds,
  type Travel,
  travelAt,
} from '@muster/shared';
import type { Crowd } from '../crowd.ts';
import { CLIP_END, raiseClipEvent } from '../events.ts';
import { groundSpeedOf, hasPlayed } from '../playing.ts';

const before: Travel = { x: 0, z: 0 };
const after: Travel = { x: 0, z: 0 };

/**
 * Sets each velocity to what the clips will carry the character by in the coming tick. Steering only chooses
 * the clips, their rates and the facing, so a coarse rate costs a little speed and never a foothold.
 */
export function followFeet(crowd: Crowd): void {
  const { picked } = crowd.scratch;
  for (let index = 0, count = strideOn(crowd); index < count; index++) followClips(crowd, picked[index]);
}

/** Picks those who are not steady. */
function strideOn(crowd: Crowd): number {
  const { picked } = crowd.scratch;
  const { mask } = crowd;
  const { masks, rowCount } = crowd.world;
  const { isSteady, stride, facingX, facingZ, shoveX, shoveZ } = crowd.agents;
  const { vx, vz } = crowd.motions;
  let count = 0;

  for (let row = 0; row < rowCount; row++) {
    if ((masks[row] & mask) !== mask) continue;
    vx[row] = facingX[row] * stride[row] + shoveX[row];
    vz[row] = facingZ[row] * stride[row] + shoveZ[row];
    picked[count] = row;
    count += isSteady[row] ^ 1;
  }
  return count;
}

function followClips(crowd: Crowd, row: number): void {
  const { agents, animators, transforms, motions } = crowd;
  if (agents.isCrossing[row] === 1) return;
  const played = agents.clipTicks[row] * TICK_SECONDS;
  const fade = animators.fadeDuration[row];
  const hasFaded = hasPlayed(crowd, row, fade);
  const weight = hasFaded ? 1 : fadeWeight(Math.min(1, (played + TICK_SECONDS / 2) / fade));

  let ahead = 0;
  let aside = 0;
  if (!hasFaded && animators.fromLoop[row]) {
    ahead += (1 - weight) * loopSpeed(crowd, row, animators.fromClip[row], animators.fromRate[row]);
  }
  if (animators.loop[row]) {
    ahead += weight * loopSpeed(crowd, row, animators.clip[row], animators.rate[row]);
    agents.isSteady[row] = Number(
      hasFaded && agents.nextAction[row] === NO_CLIP && agents.airTicks[row] === 0,
    );
  } else {
    // Not weighted, so that an action ends where its curve does.
    const clip = crowd.assets[crowd.models.asset[row]].clips[animators.clip[row]];
    const isTravelling = (clip.rootMotion !== undefined || clip.groundSpeed > 0) && played < clip.duration;
    if (isTravelling) {
      travelAt(clip, played / clip.duration, before);
      travelAt(clip, (played + TICK_SECONDS) / clip.duration, after);
      ahead += ((after.z - before.z) * transforms.scaleZ[row]) / TICK_SECONDS;
      aside += ((after.x - before.x) * transforms.scaleX[row]) / TICK_SECONDS;
    }
    raiseEventsOfTick(crowd, row, clip);
  }
  agents.clipTicks[row]++;
  if (agents.airTicks[row] > 0) {
    agents.airTicks[row]--;
    ahead = aside = 0;
  }

  agents.stride[row] = ahead;
  motions.vx[row] = ahead * agents.facingX[row] + aside * agents.facingZ[row] + agents.shoveX[row];
  motions.vz[row] = ahead * agents.facingZ[row] - aside * agents.facingX[row] + agents.shoveZ[row];
}

/** Behaviours hear of them in the next tick, which is the first at or after their frame. */
function raiseEventsOfTick(crowd: Crowd, row: number, { events, duration }: Clip): void {
  const tick = crowd.agents.clipTicks[row] + 1;
  const clip = crowd.animators.clip[row];
  for (let index = 0; events && index < events.length; index++) {
    if (tickOf(events[index].time) === tick) raiseClipEvent(crowd, row, clip, index);
  }
  if (tickOf(duration) === tick) raiseClipEvent(crowd, row, clip, CLIP_END);
}

function tickOf(seconds: number): number {
  return Math.max(1, Math.ceil(toMilliseconds(seconds) / TICK_MS));
}

/** A gait with no planted feet, such as a flight, goes as fast as it is asked to. */
function loopSpeed(crowd: Crowd, row: number, clip: number, rate: number): number {
  const asset = crowd.models.asset[row];
  const groundSpeed = groundSpeedOf(crowd, row, crowd.assets[asset].clips[clip]);
  if (groundSpeed > 0) return groundSpeed * rate;
  const { walkClip, runClip } = crowd.gaits[asset];
  return clip === walkClip || clip === runClip ? crowd.agents.gaitPace[row] : 0;
}
