import { flatLength } from '@muster/shared';
import { FLYING, WALKING } from '../mode.ts';
import type { Step } from '../step.ts';
import { entryPhase } from './entry.ts';
import { advancePhase, startClip } from './playback.ts';
import { isGait, POSE } from './repertoire.ts';

/** Seconds to blend into a pose that loops, and into one that is played once. */
const LOOP_FADE = 0.18;
const ONCE_FADE = 0.07;
/** Metres per second. It stands below the first, and sets off again above the second. */
const STOPPING_SPEED = 0.05;
const STARTING_SPEED = 0.15;
/** A gait holds on this share past its threshold, so that a speed near it does not flicker. */
const HYSTERESIS = 0.12;
/** Metres per second. A softer landing is not shown. */
const LANDING_SPEED = 4;
/** With no clip for falling, the jump's is held here, where a whole jump is in the air. */
const MID_JUMP = 0.5;
/** With neither, a stride is drawn out at this rate. */
const AIRBORNE_RATE = 0.25;

/** Chooses the pose and its clip, and advances the phase. */
export function animate(step: Step): void {
  const { mover, state } = step;
  const mode = mover.modes[state.mode];
  const actionPose = POSE.slash + state.action - 1;
  if (state.action && mover.repertoire.poses[actionPose].duration > 0) {
    if (state.actionSteps === 1 || state.pose !== actionPose) playOnce(step, actionPose);
  } else if (mode.animate) {
    mode.animate(step);
  } else if (state.mode === WALKING || state.footing > 0) {
    animateOnGround(step);
  } else {
    animateInAir(step);
  }
  advancePhase(mover, state);
}

export function animateOnGround(step: Step): void {
  const { mover, state, wanted } = step;
  const { poses } = mover.repertoire;
  const speed = flatLength(state.vx, state.vz);
  const pose = groundPose(step, speed, flatLength(wanted.x, wanted.z));
  if (pose === POSE.idle && poses[POSE.land].duration > 0) {
    if (step.landingSpeed > LANDING_SPEED) return playOnce(step, POSE.land);
    if (state.pose === POSE.land && state.phase < 1) return;
  }
  playLoop(step, pose);
  const { groundSpeed, rate } = poses[pose];
  const paced = groundSpeed > 0 ? speed / groundSpeed : rate;
  // Rounding moves a steady speed in its last digits, which would cost bytes.
  if (Math.abs(paced - state.rate) > 1e-9) state.rate = paced;
}

function groundPose(step: Step, speed: number, wantedSpeed: number): number {
  const { mover, state } = step;
  const isStriding = isGait(state.pose);
  // It goes straight to the gait that it is speeding up to, and keeps its gait while it stops.
  const pace = step.isBlocked || wantedSpeed === 0 ? speed : wantedSpeed;
  const isLanding = wantedSpeed === 0 && (state.pose === POSE.land || step.landingSpeed > LANDING_SPEED);
  if (isLanding || pace < (isStriding ? STOPPING_SPEED : STARTING_SPEED))
    return state.crouched ? POSE.crouch : POSE.idle;
  if (state.crouched) return POSE.sneak;
  if (wantedSpeed === 0 && isStriding && state.pose !== POSE.sneak) return state.pose;

  const { walkSpeed, runSpeed, sprintSpeed } = mover.settings;
  const sprintAbove = ((runSpeed + sprintSpeed) / 2) * (state.pose === POSE.sprint ? 1 - HYSTERESIS : 1);
  if (pace > Math.max(sprintAbove, runSpeed * 1.01)) return POSE.sprint;
  const runAbove = ((walkSpeed + runSpeed) / 2) * (state.pose === POSE.run ? 1 - HYSTERESIS : 1);
  return pace > runAbove ? POSE.run : POSE.walk;
}

export function animateInAir(step: Step): void {
  const { mover, state } = step;
  const { poses } = mover.repertoire;
  const canJump = poses[POSE.jump].duration > 0;
  const canFall = poses[POSE.fall].duration > 0;
  if (step.hasJumped && canJump) return playOnce(step, POSE.jump);
  if (state.pose === POSE.jump && state.phase < (canFall ? 1 : MID_JUMP)) return;

  if (canFall) {
    playLoop(step, POSE.fall);
    state.rate = 1;
  } else if (canJump) {
    if (state.clip !== poses[POSE.jump].clip)
      startClip(state, poses[POSE.jump].clip, { phase: MID_JUMP, fade: LOOP_FADE });
    state.pose = POSE.fall;
    state.rate = 0;
  } else {
    const isStriding = state.mode < FLYING && flatLength(state.vx, state.vz) > STARTING_SPEED;
    const borrowed = isStriding ? POSE.run : POSE.idle;
    if (state.pose !== POSE.fall) {
      playLoop(step, borrowed);
      state.rate = poses[borrowed].groundSpeed > 0 ? AIRBORNE_RATE : poses[borrowed].rate;
    }
    state.pose = POSE.fall;
  }
}

function playOnce({ mover, state }: Step, pose: number): void {
  startClip(state, mover.repertoire.poses[pose].clip, { fade: ONCE_FADE });
  state.pose = pose;
}

/** Only a change of clip is searched for, so a steady gait costs nothing. */
function playLoop(step: Step, pose: number): void {
  const { mover, state } = step;
  const { clip } = mover.repertoire.poses[pose];
  if (clip !== state.clip || !state.loop) {
    startClip(state, clip, { phase: entryPhase(step, pose), loop: true, fade: LOOP_FADE });
  }
  state.pose = pose;
}
