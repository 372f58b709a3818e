import { flatLength, PLAYER_STEP_SECONDS, type Point3 } from '@muster/shared';
import type { Step } from '../step.ts';
import { addScaled, copy, createVector, dot, lengthOf, scale, set } from '../vector.ts';
import { floor, isFloor } from './floor.ts';
import { keptShare, reportImpact } from './impact.ts';
import { MAX_CONTACTS, Planes } from './planes.ts';
import { pushOut } from './push-out.ts';
import { advance, grazeDepth, hit, MIN_MOVE } from './sweep.ts';

/** The least Y of the normal at which an edge catches the capsule's round foot. */
const MIN_CATCH_Y = 0.15;

/** All that is in the way of the move, and the part of that which is fixed and so stops the velocity too. */
const obstacles = new Planes();
const walls = new Planes();
const intended = createVector();
const move = createVector();
const velocity = createVector();
const clipped = createVector();
const away = createVector();

/**
 * Moves the character by `delta`, or by a step of its velocity, along whatever is in the way. That takes from the
 * velocity too.
 */
export function moveAndSlide(step: Step, delta?: Readonly<Point3>): void {
  const { vx, vy, vz } = step.state;
  if (delta) copy(intended, delta);
  else scale(intended, set(intended, vx, vy, vz), PLAYER_STEP_SECONDS);
  const length = lengthOf(intended);
  if (length >= MIN_MOVE && length < Infinity) slide(step, false);
  else pushOut(step);
}

/** As `moveAndSlide`, but stops on a floor. Returns the share of the move that was then left, or -1 if it met none. */
export function moveUntilLanding(step: Step, delta: Readonly<Point3>): number {
  copy(intended, delta);
  return slide(step, true);
}

function slide(step: Step, lands: boolean): number {
  const { state } = step;
  obstacles.clear();
  walls.clear();
  set(velocity, state.vx, state.vy, state.vz);
  set(away, 0, 0, 0);
  let left = 1;
  for (let contacts = 0; contacts < MAX_CONTACTS; contacts++) {
    obstacles.clip(scale(move, intended, left));
    if (lands) forbidClimb(step, move, intended.y * left);
    if (!(lengthOf(move) >= MIN_MOVE)) break;
    const share = advance(step, state, addScaled(move, away, 1));
    if (share === 1) break;
    left *= 1 - share;
    if (hit.startedInside) {
      if (pushOut(step)) continue;
      state.vx = state.vy = state.vz = 0;
      break;
    }
    scale(away, hit.normal, grazeDepth());
    reportImpact(step);
    if (lands && isLanding(step)) return left;
    slideAlong(step, lands);
  }
  return -1;
}

/** An edge catches only a character that is coming down, and not one that is on its way off it. */
function isLanding(step: Step): boolean {
  const { state } = step;
  if (hit.normal.y < MIN_CATCH_Y || !isFloor(step)) return false;
  return !floor.isRim || (state.vy <= 0 && state.vx * hit.normal.x + state.vz * hit.normal.z <= 0);
}

function slideAlong(step: Step, isFalling: boolean): void {
  const { state } = step;
  const { normal } = hit;
  const kept = keptShare(step);
  if (isFalling && normal.y > 0) {
    // A steep slope stops level motion as a wall would, or a jump would carry the character up it.
    stopAgainst(intended, normal);
    if (kept === 0) stopAgainst(velocity, normal);
  }
  obstacles.add(normal.x, normal.y, normal.z);
  // Speed that is kept against a prop underneath would build up for as long as it bears the character.
  if (kept === 0 || normal.y > 0.2) {
    step.isBlocked = true;
    walls.add(normal.x, normal.y, normal.z);
  } else {
    addScaled(velocity, normal, -Math.min(dot(velocity, normal), 0) * (1 - kept));
  }
  walls.clip(copy(clipped, velocity));
  if (isFalling) forbidClimb(step, clipped, velocity.y);
  state.vx = clipped.x;
  state.vy = clipped.y;
  state.vz = clipped.z;
}

/** A crease between two faces could turn a fall upwards, more steeply than anything can be walked. */
function forbidClimb({ mover }: Step, vector: Point3, ownRise: number): void {
  const most = Math.max(ownRise, 0);
  if (vector.y > most && vector.y > flatLength(vector.x, vector.z) * mover.maxGradient)
    scale(vector, vector, most / vector.y);
}

function stopAgainst(vector: Point3, { x, z }: Readonly<Point3>): void {
  const into = Math.min(vector.x * x + vector.z * z, 0) / flatLength(x, z) ** 2;
  if (!(into < 0)) return;
  vector.x -= x * into;
  vector.z -= z * into;
}
