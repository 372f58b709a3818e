import { flatLength, PLAYER_STEP_SECONDS, wrapAngle } from '@muster/shared';
import type { MoverState } from '../state.ts';
import type { Step } from '../step.ts';

/** Radians. A yaw that is this near its aim stays as it is, and costs no bytes. */
const SETTLED = 1e-6;
/** Held to less than this share of its wanted speed by a wall, it faces the wall and not the way that it slides. */
const SLIDING_SHARE = 0.25;

export function turn(step: Step): void {
  const { mover, state, input, wanted } = step;
  const mode = mover.modes[state.mode];
  const most = mover.settings.turnRate * PLAYER_STEP_SECONDS;
  if (mode.turn) {
    mode.turn(step);
  } else if (state.action) {
    // It has turned all the way by the strike, however soon that is.
    const stepsLeft = mover.repertoire.actions[state.action - 1].strikeStep - state.actionSteps;
    const aim = input.yaw + Math.PI;
    if (stepsLeft > 0)
      turnTowards(state, aim, Math.max(most, Math.abs(wrapAngle(aim - state.yaw)) / stepsLeft));
  } else if (wanted.x !== 0 || wanted.z !== 0) {
    // Only input turns it, so a knock sends it backwards.
    const isSliding =
      step.isBlocked &&
      state.vx * wanted.x + state.vz * wanted.z > 0 &&
      flatLength(state.vx, state.vz) > flatLength(wanted.x, wanted.z) * SLIDING_SHARE;
    turnTowards(state, isSliding ? Math.atan2(state.vx, state.vz) : Math.atan2(wanted.x, wanted.z), most);
  }
}

/** The shorter way round, by at most `most` radians. */
export function turnTowards(state: MoverState, yaw: number, most: number): void {
  const change = wrapAngle(yaw - state.yaw);
  if (Math.abs(change) < SETTLED) return;
  state.yaw = wrapAngle(Math.abs(change) <= most ? yaw : state.yaw + Math.sign(change) * most);
}
