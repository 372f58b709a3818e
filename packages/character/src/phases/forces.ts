import { flatLength, PLAYER_STEP_SECONDS } from '@muster/shared';
import { changeMode, FALLING, WALKING } from '../mode.ts';
import type { MoverState } from '../state.ts';
import type { Step } from '../step.ts';
import { set } from '../vector.ts';

/** Newtons or newton seconds. It takes any mass to any speed, and its square is still finite. */
const MAX_PUSH = 1e12;
/** Metres per second upwards for a walker that is thrown sideways, or the ground would brake it at once. */
const LAUNCH_LIFT = 2.5;

/** Newtons, for the next step only: add it before every step to keep it up. One that is not finite is ignored. */
export function addForce(state: MoverState, x: number, y: number, z: number): void {
  const share = usableShare(x, y, z);
  if (share === 0) return;
  state.forceX += x * share;
  state.forceY += y * share;
  state.forceZ += z * share;
}

/** Newton seconds, at the next step. One that is not finite is ignored. */
export function addImpulse(state: MoverState, x: number, y: number, z: number): void {
  const share = usableShare(x, y, z);
  if (share === 0) return;
  state.impulseX += x * share;
  state.impulseY += y * share;
  state.impulseZ += z * share;
}

function usableShare(x: number, y: number, z: number): number {
  if (!Number.isFinite(x) || !Number.isFinite(y) || !Number.isFinite(z)) return 0;
  return MAX_PUSH / Math.max(Math.abs(x), Math.abs(y), Math.abs(z), MAX_PUSH);
}

/** Spends the pending forces and impulses. */
export function addPushes(step: Step): void {
  const { mover, state, pushed } = step;
  const { mass, gravity, launchSpeed } = mover.settings;
  const x = (state.forceX * PLAYER_STEP_SECONDS + state.impulseX) / mass;
  const y = (state.forceY * PLAYER_STEP_SECONDS + state.impulseY) / mass;
  const z = (state.forceZ * PLAYER_STEP_SECONDS + state.impulseZ) / mass;
  state.forceX = state.forceY = state.forceZ = state.impulseX = state.impulseY = state.impulseZ = 0;
  state.vx += x;
  state.vy += y;
  state.vz += z;
  const kept = limitSpeed(step);
  set(pushed, x * kept, y * kept, z * kept);
  if (state.mode !== WALKING) return;

  if (y >= 0 && flatLength(x, z) > launchSpeed) state.vy = Math.max(state.vy, LAUNCH_LIFT);
  else if (state.vy <= gravity * PLAYER_STEP_SECONDS) return;
  state.footing = 0;
  changeMode(mover, state, FALLING, step.events);
}

/** Returns the share of the velocity that is left. */
export function limitSpeed({ mover, state }: Step): number {
  const speed = Math.sqrt(state.vx * state.vx + state.vy * state.vy + state.vz * state.vz);
  if (!(speed > mover.settings.maxSpeed)) return 1;
  const share = mover.settings.maxSpeed / speed;
  state.vx *= share;
  state.vy *= share;
  state.vz *= share;
  return share;
}
