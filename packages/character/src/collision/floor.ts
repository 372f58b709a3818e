import { flatLength, type Point3 } from '@muster/shared';
import { SKIN } from '../capsule.ts';
import type { Step } from '../step.ts';
import { createVector, set } from '../vector.ts';
import { pushOut } from './push-out.ts';
import { advance, hit, probe, probed, sweep } from './sweep.ts';

/** Metres. A step of exactly `stepHeight` must pass, though it is measured in single precision. */
export const STEP_TOLERANCE = 0.004;
/** Metres from its resting height within which a character stays exactly where it is. */
const REST_TOLERANCE = 0.005;
/** The capsule hovers higher over a steeper contact, to keep its skin, but by no more than this many skins. */
const MAX_HOVER = 4;
/** The share of its radius by which the capsule is narrowed to look past a steep face. */
const NARROWING = 0.25;
/** Metres past an edge, and above it, from which to look down for the face that it belongs to. */
const RIM_INSET = 0.008;
const RIM_LIFT = 0.05;

/** What the latest `isFloor` or `findFloor` found. */
export const floor = {
  /** Where the feet would rest. `isFloor` does not set it. */
  restY: 0,
  /** Of the point that bears the capsule. */
  height: 0,
  /** Whether that is an edge, under the side of the capsule's foot. */
  isRim: false,
};

const from = createVector();
const delta = createVector();

/** Whether `hit` can be stood on: a gentle slope, or the edge of one. */
export function isFloor(step: Step): boolean {
  const { normal, point } = hit;
  const { minFloorY } = step.mover;
  floor.height = point.y;
  floor.isRim = false;
  if (normal.y >= minFloorY) return true;
  if (normal.y < 1e-6 || hit.body?.shape.kind === 'sphere') return false;

  const inset = RIM_INSET / flatLength(normal.x, normal.z);
  set(from, point.x - normal.x * inset, point.y + RIM_LIFT, point.z - normal.z * inset);
  if (!probe(step, from, set(delta, 0, -2 * RIM_LIFT, 0)) || probed.startedInside) return false;
  floor.height = probed.point.y;
  floor.isRim = true;
  return probed.normal.y >= minFloorY;
}

/** Looks for a floor up to `reach` metres below `feet`. If there is none, `hit.startedInside` says if they overlap. */
export function findFloor(step: Step, feet: Readonly<Point3>, reach: number): boolean {
  hit.startedInside = false;
  if (!sweep(step, feet, set(delta, 0, -(reach + MAX_HOVER * SKIN), 0)) || hit.startedInside) return false;
  const drop = hit.distance - SKIN / Math.max(hit.normal.y, 1 / MAX_HOVER);
  floor.restY = feet.y - drop;
  return drop <= reach && isFloor(step);
}

/** As `findFloor`, but looks past a steep face, which the capsule may brush while it stands at its foot. */
export function findFooting(step: Step, reach: number): boolean {
  const { state, mover } = step;
  floor.restY = -Infinity;
  if (findFloor(step, state, reach)) return true;
  if (state.y - floor.restY > reach) return false;

  const inset = mover.settings.radius * NARROWING;
  floor.restY = Math.min(floor.restY, state.y);
  set(from, state.x, floor.restY, state.z);
  return sweep(step, from, set(delta, 0, -(2 * inset + MAX_HOVER * SKIN), 0), inset) && isFloor(step);
}

/**
 * Rests the character on a floor up to `reach` metres below its feet, and returns whether there is one. One that
 * already rests there does not move at all.
 */
export function settle(step: Step, reach: number): boolean {
  const { state } = step;
  if (!findFooting(step, reach)) {
    if (!hit.startedInside) return false;
    // Wedged in with no way out, it waits.
    if (!pushOut(step)) return true;
    if (!findFooting(step, reach)) return false;
  }
  if (floor.isRim && isLeavingCliff(step)) return false;
  const rise = floor.restY - state.y;
  if (rise < -REST_TOLERANCE) state.y = floor.restY;
  else if (rise > REST_TOLERANCE) advance(step, state, set(delta, 0, rise, 0));
  return true;
}

/** The round foot follows an edge down to the next stair. With no stair to come, that would be a lurch. */
function isLeavingCliff(step: Step): boolean {
  const { state, mover } = step;
  const { radius, stepHeight } = mover.settings;
  const { x, z } = hit.normal;
  if (state.vx * x + state.vz * z <= 0) return false;
  const out = (radius + SKIN) / flatLength(x, z);
  set(from, hit.point.x + x * out, floor.height, hit.point.z + z * out);
  return !sweep(step, from, set(delta, 0, -(stepHeight + STEP_TOLERANCE + SKIN), 0));
}

/**
 * Tilts a level `move` to end at rest on the ground, found with one ray, and returns whether it could. If the move
 * then meets nothing, the character needs no sweep for its floor, which halves the cost of most steps.
 */
export function aimAtFloor(step: Step, move: Point3): boolean {
  const { state, mover } = step;
  const { radius, stepHeight } = mover.settings;
  // A move that rose by much could pass over the edge of a step that is too high.
  const most = Math.min(flatLength(move.x, move.z) * mover.maxGradient, stepHeight / 2) + REST_TOLERANCE;
  set(from, state.x + move.x, state.y + most + SKIN, state.z + move.z);
  if (!probe(step, from, set(delta, 0, -2 * (most + SKIN) - radius, 0)) || probed.startedInside) return false;
  if (probed.normal.y < mover.minFloorY) return false;
  const rise = probed.point.y + (radius + SKIN) * (1 / probed.normal.y - 1) - state.y;
  if (Math.abs(rise) > most) return false;
  move.y = Math.abs(rise) < REST_TOLERANCE / 10 ? 0 : rise;
  return true;
}
