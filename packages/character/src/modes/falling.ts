import { flatLength, PLAYER_STEP_SECONDS } from '@muster/shared';
import { moveUntilLanding } from '../collision/slide.ts';
import { moveOnGround } from '../collision/walk.ts';
import { changeMode, FALLING, type MovementMode, WALKING } from '../mode.ts';
import { limitSpeed } from '../phases/forces.ts';
import type { Step } from '../step.ts';
import { createVector, scale, set } from '../vector.ts';

const delta = createVector();

export const falling: MovementMode = {
  name: 'falling',
  canCrouch: true,
  move(step) {
    const { mover, state } = step;
    const { vy } = state;
    steerInAir(step);
    state.vy -= mover.settings.gravity * PLAYER_STEP_SECONDS;
    const kept = limitSpeed(step);
    const fallSpeed = -state.vy;
    // The mean of the two speeds gives the exact parabola, so a jump is as high as its setting.
    set(delta, state.vx, (vy * kept + state.vy) / 2, state.vz);
    const left = moveUntilLanding(step, scale(delta, delta, PLAYER_STEP_SECONDS));
    // `onImpact` may have chosen another mode.
    if (state.mode !== FALLING) return;

    if (left >= 0) land(step, fallSpeed, left * PLAYER_STEP_SECONDS);
    // It may jump out of a crevice, which it could otherwise never leave.
    else state.footing = isWedged(step, vy) ? mover.fullFooting : Math.max(state.footing - 1, 0);
  },
};

/** It walks for what is left of the step, so a landing costs no ground. */
function land(step: Step, speed: number, seconds: number): void {
  const { mover, state, events } = step;
  step.landingSpeed = Math.max(speed, 0);
  state.vy = 0;
  state.footing = mover.fullFooting;
  if (moveOnGround(step, seconds) && state.mode === FALLING) changeMode(mover, state, WALKING, events);
}

/** Whether it is held to half the speed that one steep face alone would let it gain in a step. */
function isWedged({ mover, state, isBlocked }: Step, vyBefore: number): boolean {
  const least = (mover.settings.gravity * PLAYER_STEP_SECONDS * (1 - mover.minFloorY ** 2)) / 2;
  return isBlocked && vyBefore < least && Math.abs(state.vy) < least;
}

/** Input turns a fall and brings it up to the gait's speed. Nothing brakes it. */
function steerInAir({ mover, state, acceleration, wanted }: Step): void {
  if (acceleration.x === 0 && acceleration.z === 0) return;
  const most = Math.max(flatLength(state.vx, state.vz), flatLength(wanted.x, wanted.z));
  const seconds = mover.settings.airControl * PLAYER_STEP_SECONDS;
  const x = state.vx + acceleration.x * seconds;
  const z = state.vz + acceleration.z * seconds;
  const speed = flatLength(x, z);
  const share = speed > most ? most / speed : 1;
  state.vx = x * share;
  state.vz = z * share;
}
