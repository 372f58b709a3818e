import { flatLength } from '@muster/shared';
import { BUTTONS } from '../input.ts';
import type { Step } from '../step.ts';
import { set } from '../vector.ts';

/** Less input than this is none, so that no length is too small to divide by. */
export const MIN_INPUT = 0.001;

/** Turns the input from the camera's frame to the world's. A diagonal is no faster than a straight line. */
export function accelerateFromInput(step: Step): void {
  const { right, forward, up, yaw } = step.input;
  const { acceleration } = step.mover.settings;
  const length = flatLength(right, forward);
  const share = length < MIN_INPUT ? 0 : 1 / Math.max(length, 1);
  const sin = Math.sin(yaw) * share;
  const cos = Math.cos(yaw) * share;
  const x = right * cos - forward * sin;
  const z = -right * sin - forward * cos;
  const speed = gaitSpeedOf(step);
  set(step.acceleration, x * acceleration, up * acceleration, z * acceleration);
  set(step.wanted, x * speed, 0, z * speed);
}

function gaitSpeedOf({ mover: { settings }, state, input }: Step): number {
  const share = state.action ? settings.actionSpeedShare : 1;
  if (state.crouched) return settings.crouchSpeed * share;
  if (input.buttons & BUTTONS.sprint) return settings.sprintSpeed * share;
  return (input.buttons & BUTTONS.walk ? settings.walkSpeed : settings.runSpeed) * share;
}
