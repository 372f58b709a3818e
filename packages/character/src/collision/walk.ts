import { createHit, type Hit } from '@muster/physics';
import { flatLength, PLAYER_STEP_SECONDS } from '@muster/shared';
import { SKIN } from '../capsule.ts';
import type { Step } from '../step.ts';
import { addScaled, copy, createVector, dot, scale, set } from '../vector.ts';
import { aimAtFloor, settle, STEP_TOLERANCE } from './floor.ts';
import { keptShare, reportImpact } from './impact.ts';
import { MAX_CONTACTS, Planes } from './planes.ts';
import { pushOut } from './push-out.ts';
import { stepUp } from './step-up.ts';
import { advance, grazeDepth, hit, MIN_MOVE } from './sweep.ts';

/** All that is in the way of the move, and the part of that which is fixed and so stops the velocity too. */
const obstacles = new Planes();
const walls = new Planes();
const blocker = createHit();
const intended = createVector();
const move = createVector();
const velocity = createVector();
const clipped = createVector();
const ramp = createVector();
const away = createVector();

/**
 * Moves the character over the ground at its level velocity: along slopes, up and down steps, and along walls, which
 * take from the velocity. Returns whether it still has a floor.
 */
export function moveOnGround(step: Step, seconds: number = PLAYER_STEP_SECONDS): boolean {
  const { state, mover } = step;
  obstacles.clear();
  walls.clear();
  scale(intended, set(velocity, state.vx, 0, state.vz), seconds);
  set(ramp, 0, 1, 0);
  set(away, 0, 0, 0);
  let left = 1;
  let mayAim = true;
  for (let contacts = 0; contacts < MAX_CONTACTS; contacts++) {
    obstacles.clip(scale(move, intended, left));
    if (!(flatLength(move.x, move.z) >= MIN_MOVE)) break;
    const isAimed = mayAim && aimAtFloor(step, move);
    if (!isAimed) move.y = -(ramp.x * move.x + ramp.z * move.z) / ramp.y;
    const share = advance(step, state, addScaled(move, away, 1));
    if (share === 1) {
      if (isAimed) return true;
      break;
    }
    left *= 1 - share;
    if (hit.startedInside) {
      if (pushOut(step)) continue;
      state.vx = state.vz = 0;
      return true;
    }
    scale(away, hit.normal, grazeDepth());
    if (hit.normal.y >= mover.minFloorY) {
      if (hit.body?.isSimulated) reportImpact(step);
      copy(ramp, hit.normal);
      mayAim = false;
      continue;
    }

    copyHit(blocker, hit);
    const climbed = stepUp(step, scale(move, move, 1 - share));
    copyHit(hit, blocker);
    if (climbed > 0) {
      if (hit.body?.isSimulated) reportImpact(step);
      left *= 1 - climbed;
      set(away, 0, 0, 0);
      set(ramp, 0, 1, 0);
    } else if (isAimed && Math.abs(hit.normal.y) > 1e-9) {
      // The tilt may be all that took it into a surface that leans, as on the way off a stair.
      mayAim = false;
    } else {
      slideAlong(step);
    }
  }
  const { stepHeight } = mover.settings;
  const descent = flatLength(intended.x, intended.z) * mover.maxGradient;
  return settle(step, Math.max(stepHeight, descent, SKIN) + STEP_TOLERANCE);
}

/** Makes `hit` an upright wall, so that a steep slope or an overhang turns the character and does not lift it. */
function slideAlong(step: Step): void {
  const { state } = step;
  const { normal } = hit;
  // On a ramp a level move also rises, which may be what takes it into the surface.
  const x = normal.x - (normal.y * ramp.x) / ramp.y;
  const z = normal.z - (normal.y * ramp.z) / ramp.y;
  reportImpact(step);
  obstacles.add(x, 0, z);
  const kept = keptShare(step);
  if (kept === 0) {
    step.isBlocked = true;
    walls.add(x, 0, z);
  } else {
    addScaled(velocity, normal, -Math.min(dot(velocity, normal), 0) * (1 - kept)).y = 0;
  }
  walls.clip(copy(clipped, velocity));
  state.vx = clipped.x;
  state.vz = clipped.z;
}

function copyHit(out: Hit, from: Readonly<Hit>): void {
  copy(out.point, from.point);
  copy(out.normal, from.normal);
  out.fraction = from.fraction;
  out.distance = from.distance;
  out.body = from.body;
  out.startedInside = from.startedInside;
}
