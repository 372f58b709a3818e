import type { Body } from '@muster/physics';
import { flatLength, type Point3 } from '@muster/shared';
import { SKIN } from '../capsule.ts';
import type { Step } from '../step.ts';
import { addScaled, copy, createVector, set } from '../vector.ts';
import { findFloor, findFooting, floor, STEP_TOLERANCE } from './floor.ts';
import { advance, hit, probe } from './sweep.ts';

/** In radii: how near its axis an edge must be for the capsule to rest on it. */
const PERCH = 0.96;
/** In radii: how far in to look for the top of a step whose face leans back. */
const BEVEL = 0.5;
/** The sine of the least angle to a step at which it is climbed, and not walked along. */
const MIN_APPROACH = 0.01;

const inward = createVector();
const raised = createVector();
const feet = createVector();
const delta = createVector();

/** A ball, or whatever is lighter than the character, is pushed and not climbed. */
function canStepOnto({ mover }: Step, body: Body | null): boolean {
  return !body?.isSimulated || (body.shape.kind !== 'sphere' && body.mass >= mover.settings.mass);
}

/**
 * Lifts the character onto what `hit` says has stopped its level `move`: up, forward and down. Returns the share of
 * the move that it made, which is 0 if that is no step. It overwrites `hit`.
 */
export function stepUp(step: Step, move: Readonly<Point3>): number {
  const { state, mover } = step;
  const { radius, stepHeight } = mover.settings;
  const length = flatLength(move.x, move.z);
  const across = flatLength(hit.normal.x, hit.normal.z);
  if (hit.normal.y < -0.5 || !canStepOnto(step, hit.body)) return 0;
  set(inward, -hit.normal.x / across, 0, -hit.normal.z / across);
  const approach = (move.x * inward.x + move.z * inward.z) / length;
  const gap = (hit.point.x - state.x) * inward.x + (hit.point.z - state.z) * inward.z;
  if (!(approach > MIN_APPROACH) || isTall(step, gap)) return 0;
  const leansBack = hit.normal.y > 0.05;

  // The height counts from the point that bears it, which on an edge is above the feet.
  const base = findFooting(step, stepHeight) ? floor.height : state.y;
  const highest = base + stepHeight + STEP_TOLERANCE;
  advance(step, copy(raised, state), set(delta, 0, Math.max(highest - state.y, 0), 0));

  // No further than a radius, or a fast character would clear a thin wall without being measured against it.
  const share = Math.min(radius / length, 1);
  const ahead = length * share * approach;
  const short = Math.max(gap - radius * PERCH - ahead, 0);
  const isUp =
    tryTread(step, move, share, short, highest) ||
    (leansBack && ahead < radius * BEVEL && tryTread(step, move, share, radius * BEVEL - ahead, highest));
  return isUp ? share : 0;
}

/** Tells most walls from steps with one ray. */
function isTall(step: Step, gap: number): boolean {
  const { state, mover } = step;
  const { radius, stepHeight, crouchHeight } = mover.settings;
  const height = stepHeight + radius + SKIN;
  if (height > crouchHeight) return false;
  const reach = Math.min(gap, radius + SKIN) + SKIN;
  set(feet, state.x, state.y + height, state.z);
  return probe(step, feet, set(delta, inward.x * reach, 0, inward.z * reach));
}

/** `extra` metres inwards get a slow or glancing move far enough over the edge to rest on it. */
function tryTread(
  step: Step,
  move: Readonly<Point3>,
  share: number,
  extra: number,
  highest: number,
): boolean {
  const { state } = step;
  addScaled(set(delta, move.x * share, 0, move.z * share), inward, extra);
  const went = advance(step, copy(feet, raised), delta);
  if (went === 0 || !findFloor(step, feet, feet.y - state.y + SKIN)) return false;
  if (floor.height > highest || !canStepOnto(step, hit.body)) return false;
  if (went < 1 && floor.restY < state.y + SKIN) return false;
  set(state, feet.x, Math.min(floor.restY, feet.y), feet.z);
  return true;
}
