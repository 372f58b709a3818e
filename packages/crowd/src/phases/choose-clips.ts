import {
  advancePlayback,
  type Clip,
  type ClipRequest,
  currentPhase,
  NO_CLIP,
  playClip,
  RATE_STEP,
  setRate,
  type Tick,
  TICKS_PER_SECOND,
} from '@muster/shared';
import { type Crowd, isCharacter } from '../crowd.ts';
import type { Gaits } from '../gaits.ts';
import { groundSpeedOf, hasPlayed } from '../playing.ts';

const GAIT_FADE_SECONDS = 0.25;
const ACTION_FADE_SECONDS = 0.15;
/** A character that is stopping stands below this share of its walking speed. */
const SLOWEST_WALK = 0.2;
/** One that is on its way holds on for longer, since every fade drags the feet. */
const SLOWEST_SHUFFLE = 0.05;
/** A gait holds on this share past its threshold, so a character near one does not flicker. */
const HYSTERESIS = 0.12;
/** Each new rate costs bytes, so one that is off by this share of the pace waits for the next review. */
const RATE_TOLERANCE = 0.3;
const REVIEWED_RATE_TOLERANCE = 0.03;
const REVIEW_TICKS = TICKS_PER_SECOND;

const gait: ClipRequest = { clip: 0, rate: 1, loop: true, fade: GAIT_FADE_SECONDS, phase: 0 };
const action: ClipRequest = { clip: 0, rate: 1, loop: false, fade: ACTION_FADE_SECONDS, phase: 0 };

/** Starts the action asked for, or else stands, walks or runs at the rate that gives the character's pace. */
export function chooseClips(crowd: Crowd, { time }: Tick): void {
  const { animators, agents } = crowd;

  for (let row = 0; row < crowd.world.rowCount; row++) {
    if (!isCharacter(crowd, row)) continue;
    const { clips } = crowd.assets[crowd.models.asset[row]];
    advancePlayback(animators, row, clips, time);

    if (agents.nextAction[row] !== NO_CLIP) {
      action.clip = agents.nextAction[row];
      if (tryToStart(crowd, row, clips, time, action)) agents.nextAction[row] = NO_CLIP;
    } else if (animators.loop[row] || hasPlayed(crowd, row, clips[animators.clip[row]].duration)) {
      chooseGait(crowd, row, clips, time);
    }
  }
}

function chooseGait(crowd: Crowd, row: number, clips: readonly Clip[], time: number): void {
  const { animators, agents } = crowd;
  const gaits = crowd.gaits[crowd.models.asset[row]];
  const playing = animators.clip[row];
  const looping = animators.loop[row] === 1;
  const striding = looping && clips[playing].groundSpeed > 0;
  // With no pace at all, as against a wall, the feet stop at once and not over a fade.
  if (striding && agents.pace[row] === 0) setRate(animators, row, clips, time, 0);
  if (agents.pace[row] < slowestPace(gaits, playing, agents.speed[row])) agents.pace[row] = 0;

  const pace = agents.pace[row];
  const clip = gaitClip(gaits, playing, pace);
  const groundSpeed = groundSpeedOf(crowd, row, clips[clip]);
  // A model with no idle clip stands in its walk, held still.
  const rate = groundSpeed > 0 ? Math.max(pace / groundSpeed, pace > 0 ? RATE_STEP : 0) : 1;

  if (clip === playing && looping) {
    const reviewed = agents.clipTicks[row] % REVIEW_TICKS === 0;
    const tolerance = rate * (reviewed ? REVIEWED_RATE_TOLERANCE : RATE_TOLERANCE);
    if (Math.abs(rate - animators.rate[row]) > tolerance) setRate(animators, row, clips, time, rate);
  } else {
    gait.clip = clip;
    gait.rate = rate;
    // Walking and running share their phase, so the feet stay in step through the fade.
    gait.phase = striding && groundSpeed > 0 ? currentPhase(animators, row, clips, time) : 0;
    tryToStart(crowd, row, clips, time, gait);
  }
}

function slowestPace({ walkSpeed, idleClip }: Gaits, playing: number, ordered: number): number {
  const slowest = ordered > 0 ? Math.min(walkSpeed, ordered) * SLOWEST_SHUFFLE : walkSpeed * SLOWEST_WALK;
  return slowest * (playing === idleClip ? 1 + HYSTERESIS : 1 - HYSTERESIS);
}

function gaitClip(gaits: Gaits, playing: number, pace: number): number {
  if (pace === 0) return gaits.idleClip;
  const midway = (gaits.walkSpeed + gaits.runSpeed) / 2;
  const runAbove = midway * (playing === gaits.runClip ? 1 - HYSTERESIS : 1);
  return pace < runAbove ? gaits.walkClip : gaits.runClip;
}

/** It cannot during a fade, since two tracks cannot blend three poses. */
function tryToStart(
  crowd: Crowd,
  row: number,
  clips: readonly Clip[],
  time: number,
  request: ClipRequest,
): boolean {
  if (!hasPlayed(crowd, row, crowd.animators.fadeDuration[row])) return false;
  playClip(crowd.animators, row, clips, time, request);
  crowd.agents.clipTicks[row] = 0;
  return true;
}
