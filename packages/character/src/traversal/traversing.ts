import { createHit } from '@muster/physics';
import { flatLength, PLAYER_STEP_SECONDS, type Point3, wrapAngle } from '@muster/shared';
import { animateInAir, animateOnGround } from '../animation/animate.ts';
import { startClip } from '../animation/playback.ts';
import { settle } from '../collision/floor.ts';
import { pushOut } from '../collision/push-out.ts';
import { moveOnGround } from '../collision/walk.ts';
import { BUTTONS } from '../input.ts';
import { changeMode, FALLING, type MovementMode, TRAVERSING, WALKING } from '../mode.ts';
import { turnTowards } from '../phases/turn.ts';
import type { MoverState } from '../state.ts';
import type { Step } from '../step.ts';
import { addScaled, copy, createVector, lengthOf, set } from '../vector.ts';
import { attemptTraversal, travellerOf } from './attempt.ts';
import { aheadAt, type TraversalMove } from './move.ts';
import {
  clipRateAt,
  clipTimeAt,
  createPath,
  placeAt,
  pointOnPath,
  secondsAt,
  type TraversalPath,
} from './path.ts';
import { isCoreBlocked } from './plan.ts';

/** By a state's `pathStage`. A mode that was entered with no path is in the first, and so just falls. */
const STAGE = { escape: 0, runUp: 1, follow: 2, recover: 3 } as const;
/** Seconds to blend into a clip, and before the ledge in which the character turns square to it. */
const FADE = 0.1;
const TURN_TIME = 0.35;
/** Metres per second that a push must add in one step to knock a character off its path. */
const KNOCK_SPEED = 2;
/** Metres per second at which it slides out of whatever it was left in, and the seconds that it may take. */
const ESCAPE_SPEED = 5;
const ESCAPE_TIME = 0.5;
/** Metres. The sphere that feels for the ledge. */
const FINGER = 0.1;
const DOWN_TO_LEDGE: Readonly<Point3> = { x: 0, y: -2 * FINGER, z: 0 };
/** Those that cut a clip's end short. */
const OWN_BUTTONS = BUTTONS.crouch | BUTTONS.slash | BUTTONS.throw;

const BLANK = { ...createPath(), pathMove: 0, pathStage: 0, pathSeconds: 0 };
const planned = createPath();
const hit = createHit();
const next = createVector();
const way = createVector();

/** Crosses an obstacle along a path that is planned once, at the press. */
export const traversing: MovementMode = {
  name: 'traversing',
  fields: BLANK,
  canAct: false,
  takeJump(step) {
    const pathMove = attemptTraversal(step, planned);
    if (pathMove < 0) return false;
    // The search has found room to stand.
    Object.assign(step.state, planned, { pathMove, pathStage: STAGE.runUp, pathSeconds: 0, crouched: 0 });
    return true;
  },
  exit(state) {
    Object.assign(state, BLANK);
  },
  move(step) {
    const { state } = step;
    if (state.pathStage !== STAGE.escape && lengthOf(step.pushed) > KNOCK_SPEED) letGo(state);
    state.pathSeconds += PLAYER_STEP_SECONDS;
    if (state.pathStage === STAGE.escape) escape(step);
    else if (state.pathStage === STAGE.recover) recover(step);
    else follow(step);
  },
  turn(step) {
    const { state } = step;
    if (state.pathStage === STAGE.escape) return;
    const move = moveOf(step);
    const left = secondsAt(pathOf(state), move, move.contacts.ledge) - state.pathSeconds;
    if (left > TURN_TIME) {
      const most = step.mover.settings.turnRate * PLAYER_STEP_SECONDS;
      if (state.pathStage === STAGE.runUp) turnTowards(state, Math.atan2(state.vx, state.vz), most);
      return;
    }
    const steps = Math.max(left / PLAYER_STEP_SECONDS, 1);
    turnTowards(state, state.ledgeYaw, Math.abs(wrapAngle(state.ledgeYaw - state.yaw)) / steps);
  },
  animate(step) {
    const { state } = step;
    const move = moveOf(step);
    if (state.pathStage === STAGE.runUp) return animateOnGround(step);
    if (state.pathStage === STAGE.escape || move.clip < 0) return animateInAir(step);
    const time = clipTimeAt(pathOf(state), move, state.pathSeconds);
    state.rate = clipRateAt(pathOf(state), move, time);
    // The step goes on to advance it.
    state.phase = (time - state.rate * PLAYER_STEP_SECONDS) / move.duration;
  },
};

function follow(step: Step): void {
  const { state } = step;
  const [path, move] = [pathOf(state), moveOf(step)];
  const time = clipTimeAt(path, move, state.pathSeconds);
  // The last step ends at the path's end, and is timed so as to keep its speed.
  const overrun = Math.max(state.pathSeconds - secondsAt(path, move, path.endTime), 0);
  pointOnPath(path, move, state.pathSeconds, next);
  const isHeld = isLedgeThere(step);
  if (
    (!isHeld && time <= path.backTime) ||
    isCoreBlocked(travellerOf(step), state, next, isHeld ? hit.body : null)
  ) {
    letGo(state);
    return escape(step);
  }
  if (state.pathStage === STAGE.runUp && state.pathSeconds > path.runUpSeconds) {
    state.pathStage = STAGE.follow;
    if (move.clip < 0) step.hasJumped = true;
    else startClip(state, move.clip, { fade: FADE });
  }
  if (overrun < PLAYER_STEP_SECONDS / 2) setVelocity(state, next, PLAYER_STEP_SECONDS - overrun);
  copy(state, next);
  if (time >= path.endTime) arrive(step, overrun);
}

function arrive(step: Step, secondsLeft: number): void {
  const { mover, state, collision, events } = step;
  const { radius, halfHeight, centreY } = mover.standing;
  const move = moveOf(step);
  const isOnTop = state.endTime === state.backTime;
  const pace = flatLength(state.vx, state.vz);
  const speed = isOnTop
    ? Math.min(pace, mover.settings.runSpeed)
    : Math.max(Math.min(pace, mover.settings.runSpeed), state.startSpeed);
  state.vx = Math.sin(state.ledgeYaw) * speed;
  state.vz = Math.cos(state.ledgeYaw) * speed;
  state.vy = Math.min(state.vy, 0);
  set(next, state.x, state.y + centreY, state.z);
  if (collision.depenetrateCapsule(next, radius, halfHeight, mover.settings.channel, way))
    return letGo(state);
  if (!settle(step, FINGER)) return changeMode(mover, state, FALLING, events);

  state.vy = 0;
  const isSteered = wantsControl(step);
  // With no key held, it must not slide off a narrow top.
  if (isOnTop && !isSteered) state.vx = state.vz = 0;
  if (!moveOnGround(step, secondsLeft)) changeMode(mover, state, FALLING, events);
  else if (isSteered || move.clip < 0) changeMode(mover, state, WALKING, events);
  else state.pathStage = STAGE.recover;
}

/** The rest of the clip plays on the real ground, until the player wants something else. */
function recover(step: Step): void {
  const { mover, state, events } = step;
  const move = moveOf(step);
  const time = clipTimeAt(pathOf(state), move, state.pathSeconds);
  const before = time - state.dropRate * PLAYER_STEP_SECONDS;
  const speed = (aheadAt(move, time) - aheadAt(move, before)) / PLAYER_STEP_SECONDS;
  // A running clip would run on, where a player who has let go expects to stop.
  if (
    wantsControl(step) ||
    time >= move.duration ||
    speed > mover.settings.walkSpeed ||
    !hasFloorAhead(step)
  ) {
    changeMode(mover, state, WALKING, events);
    return mover.modes[state.mode].move(step);
  }
  state.vx = Math.sin(state.ledgeYaw) * speed;
  state.vz = Math.cos(state.ledgeYaw) * speed;
  if (!moveOnGround(step) && state.mode === TRAVERSING) changeMode(mover, state, FALLING, events);
}

/** Slides the capsule out of what it overlaps, with no jump, and then lets it fall with the velocity that it has. */
function escape(step: Step): void {
  const { mover, state, events } = step;
  copy(next, state);
  pushOut(step);
  const metres = lengthOf(addScaled(copy(way, state), next, -1));
  const most = ESCAPE_SPEED * PLAYER_STEP_SECONDS;
  if (metres > most && state.pathSeconds < ESCAPE_TIME) {
    addScaled(copy(state, next), way, most / metres);
    return;
  }
  changeMode(mover, state, FALLING, events);
  if (metres === 0) mover.modes[state.mode].move(step);
}

function letGo(state: MoverState): void {
  state.pathStage = STAGE.escape;
  state.pathSeconds = 0;
}

/** It may have been switched off, broken or carried away. `hit.body` is then whatever bears the ledge. */
function isLedgeThere({ mover, state, collision }: Step): boolean {
  placeAt(pathOf(state), 0, 2 * FINGER, 0, way);
  return collision.sweepSphere(way, DOWN_TO_LEDGE, FINGER, mover.settings.channel, hit);
}

function hasFloorAhead({ mover, state, collision }: Step): boolean {
  const { radius, channel } = mover.settings;
  set(
    next,
    state.x + (Math.sin(state.yaw) * radius) / 2,
    state.y + radius,
    state.z + (Math.cos(state.yaw) * radius) / 2,
  );
  return collision.castRay(next, set(way, 0, -2 * radius, 0), channel, hit);
}

function wantsControl({ state, wanted, input }: Step): boolean {
  return wanted.x !== 0 || wanted.z !== 0 || state.jumpBuffer > 0 || (input.buttons & OWN_BUTTONS) !== 0;
}

function setVelocity(state: MoverState, to: Readonly<Point3>, seconds: number): void {
  state.vx = (to.x - state.x) / seconds;
  state.vy = (to.y - state.y) / seconds;
  state.vz = (to.z - state.z) / seconds;
}

function moveOf({ mover, state }: Step): TraversalMove {
  return mover.traversals.moves[state.pathMove];
}

/** The mode declares every field of a path. */
function pathOf(state: MoverState): TraversalPath {
  return state as unknown as TraversalPath;
}
