import {
  advancePlayback,
  clamp,
  type ClipRequest,
  currentPhase,
  isFading,
  playClip,
  setRate,
  type Tick,
} from '@muster/shared';
import { type Crowd, isCharacter } from '../crowd.ts';
import type { Gaits } from '../gaits.ts';

const GAIT_FADE_SECONDS = 0.25;
/** Metres per second. */
const SLOWEST_WALK = 0.25;
/** A gait holds on this share past its threshold, so a character near one does not flicker. */
const HYSTERESIS = 0.12;
/** The share by which feet may slide before a new rate is sent. */
const RATE_TOLERANCE = 0.08;
/** Soon after a change the speed is likely still changing, so more is let pass. */
const UNSETTLED_RATE_TOLERANCE = 0.3;
const RATE_SETTLE_SECONDS = 0.5;
const MIN_RATE = 0.25;
const MAX_RATE = 3;

const request: ClipRequest = { clip: 0, rate: 1, loop: true, fade: GAIT_FADE_SECONDS, phase: 0 };

/** Stands, walks or runs by the speed over the ground, at the rate that keeps the feet from sliding. */
export function chooseClips(crowd: Crowd, { time }: Tick): void {
  const { animators, agents, motions } = crowd;

  for (let row = 0; row < crowd.world.rowCount; row++) {
    if (!isCharacter(crowd, row)) continue;
    const asset = crowd.models.asset[row];
    const { clips } = crowd.assets[asset];
    advancePlayback(animators, row, clips, time);
    if (agents.actionTicks[row] > 0 && --agents.actionTicks[row] > 0) continue;

    const gaits = crowd.gaits[asset];
    const playing = animators.clip[row];
    const speed = Math.sqrt(motions.vx[row] ** 2 + motions.vz[row] ** 2);
    const clip = gaitClip(gaits, playing, speed);
    const { groundSpeed } = clips[clip];
    // A model with no idle clip stands in its walk, held still.
    const slowest = clip === gaits.idleClip ? 0 : MIN_RATE;
    const rate = groundSpeed > 0 ? clamp(speed / groundSpeed, slowest, MAX_RATE) : 1;

    if (clip === playing && animators.loop[row]) {
      const settled = time - animators.anchor[row] >= RATE_SETTLE_SECONDS;
      const tolerance = rate * (settled ? RATE_TOLERANCE : UNSETTLED_RATE_TOLERANCE);
      if (Math.abs(rate - animators.rate[row]) > tolerance) setRate(animators, row, clips, time, rate);
    } else if (!isFading(animators, row, time)) {
      // Walking and running share their phase, so the feet stay in step through the fade.
      const striding = groundSpeed > 0 && clips[playing].groundSpeed > 0;
      request.clip = clip;
      request.rate = rate;
      request.phase = striding ? currentPhase(animators, row, clips, time) : 0;
      playClip(animators, row, clips, time, request);
    }
  }
}

function gaitClip(gaits: Gaits, playing: number, speed: number): number {
  const walkAbove = SLOWEST_WALK * (playing === gaits.idleClip ? 1 + HYSTERESIS : 1 - HYSTERESIS);
  if (speed < walkAbove) return gaits.idleClip;
  const midway = (gaits.walkSpeed + gaits.runSpeed) / 2;
  const runAbove = midway * (playing === gaits.runClip ? 1 - HYSTERESIS : 1);
  return speed < runAbove ? gaits.walkClip : gaits.runClip;
}
