import { type CollisionQuery, createHit, type Ledge } from '@muster/physics';
import { flatLength, type Point3 } from '@muster/shared';
import type { Capsule } from '../capsule.ts';
import type { MovementSettings } from '../settings.ts';
import { addScaled, copy, createVector, dot, set } from '../vector.ts';
import { clearObstacle, type Obstacle, type ObstacleReason } from './obstacle.ts';
import { ANY_LEVEL_TOP, pickBackLedge, pickFrontLedge } from './pick-ledges.ts';

// Lengths are in metres.
const STANDING_REACH = 0.75;
const SPRINTING_REACH = 3.5;
/** Between the capsule and a ledge, both out and up. */
const CLEARANCE = 0.02;
/** How far below the back ledge the capsule's centre goes in search of a floor. */
const BACK_FLOOR_DROP = 0.5;
/** The least Y of the normal of ground that the search follows, and the highest step in it. */
const GROUND = Math.SQRT1_2;
const KERB = 0.45;
/** The least Y of the normal of a tilted or rounded top, and by how much the sweep across it is raised at a time. */
const TOP = 0.55;
const TOP_LIFT = 0.1;
/** How far across a top with no opposite ledge the sweep goes. */
const OPEN_TOP = 10;
/** A top that another traversable body leaves less of than this is only a joint in a stack. */
const JOINT = 0.1;
/** Kept from a surface that a sweep goes on from. */
const GAP = 0.002;
const MAX_TRIES = 10;

/** The sweeps of the search that is under way, which all use one capsule. */
const search = { collision: null! as CollisionQuery, capsule: null! as Capsule, channel: '' };
const hit = createHit();
const beyond = createHit();
const heading = createVector();
const start = createVector();
const overFront = createVector();
const overBack = createVector();
const from = createVector();
const to = createVector();
const delta = createVector();

/** How far ahead a character looks for an obstacle, in metres, at a level speed in metres a second. */
export function reachAt({ sprintSpeed }: Pick<MovementSettings, 'sprintSpeed'>, speed: number): number {
  const share = speed > 0 ? Math.min(speed / sprintSpeed, 1) : 0;
  return STANDING_REACH + (SPRINTING_REACH - STANDING_REACH) * share;
}

/** Measures what lies within `reach` metres of a capsule, towards `yaw` (0 is +Z). It changes nothing but `out`. */
export function findObstacle(
  collision: CollisionQuery,
  capsule: Capsule,
  channel: string,
  feet: Readonly<Point3>,
  yaw: number,
  reach: number,
  out: Obstacle,
): Obstacle {
  search.collision = collision;
  search.capsule = capsule;
  search.channel = channel;
  copy(out.feet, feet);
  out.yaw = yaw;
  out.reach = reach;
  set(heading, Math.sin(yaw), 0, Math.cos(yaw));
  set(start, feet.x, feet.y + capsule.centreY, feet.z);
  freeStart();
  clearObstacle(out);
  out.reason = sweepForward(reach) ? measure(out) : 'nothing';
  for (let tries = 0; tries < MAX_TRIES && isUnderAnother(out); tries++) {
    clearObstacle(out);
    out.reason = measure(out);
  }
  return out;
}

/** Measures what `hit` is on. */
function measure(out: Obstacle): ObstacleReason | null {
  const body = (out.body = hit.body);
  if (!body?.isTraversable) return 'not traversable';
  const { feet, frontLedge } = out;
  const front = pickFrontLedge(body.ledges, hit.point, heading, search.capsule.radius, frontLedge);
  if (!front) return 'no ledge';
  copy(out.frontNormal, front.normal);
  out.height = frontLedge.y - feet.y;
  out.distance = flatLength(frontLedge.x - feet.x, frontLedge.z - feet.z);
  placeOver(frontLedge, front, overFront);
  if (!hasRoom(out)) return 'no room';
  out.hasFrontLedge = true;
  sweepAcross(body.ledges, front, out);
  if (out.hasBackLedge) sweepDown(out);
  return null;
}

/** Whether the ledge that was measured is only a joint in a stack or a plinth, with `hit` on what stands there. */
function isUnderAnother({ hasFrontLedge, hasBackLedge, height, depth }: Obstacle): boolean {
  const widest = height <= KERB ? 2 * search.capsule.radius : JOINT;
  return hasFrontLedge && !hasBackLedge && depth < widest && !!hit.body?.isTraversable;
}

/** A sweep that starts in an overlap hits whichever way it goes. */
function freeStart(): void {
  const { collision, capsule, channel } = search;
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    if (!collision.depenetrateCapsule(start, capsule.radius + GAP, capsule.halfHeight, channel, delta))
      return;
    addScaled(start, delta, 1);
  }
}

/** Follows ground that rises, and steps that are walked up, to the first thing that is in the way. */
function sweepForward(reach: number): boolean {
  copy(from, start);
  let [left, gradient] = [reach, 0];
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    set(to, from.x + heading.x * left, from.y + gradient * left, from.z + heading.z * left);
    if (!sweep(from, to)) return false;
    if (hit.startedInside) return true;
    const { normal, point } = hit;
    left *= 1 - hit.fraction;
    addScaled(from, delta, hit.fraction);
    const isSlope = normal.y >= GROUND;
    const rise = point.y - (from.y - toBottom());
    if (!isSlope && (hit.body?.isTraversable || rise > KERB)) return true;
    if (isOnKerb()) {
      from.y += rise + GAP;
      gradient = 0;
    } else if (isSlope) {
      addScaled(from, normal, GAP);
      gradient = -dot(normal, heading) / normal.y;
    } else return true;
  }
  return false;
}

/** Whether `hit` is on an edge with flatter ground just beyond it, which the round foot takes for a slope. */
function isOnKerb(): boolean {
  return hasGroundBeyond(hit.point, heading, 1) && beyond.normal.y > Math.max(hit.normal.y + 0.01, GROUND);
}

/** Whether there is a surface just past a point, at its height. It is written to `beyond`. */
function hasGroundBeyond(point: Readonly<Point3>, way: Readonly<Point3>, sense: 1 | -1): boolean {
  addScaled(set(to, point.x, point.y + CLEARANCE, point.z), way, (sense * CLEARANCE) / 2);
  set(delta, 0, -2 * CLEARANCE, 0);
  return search.collision.castRay(to, delta, search.channel, beyond) && !beyond.startedInside;
}

function hasRoom({ body }: Obstacle): boolean {
  if (!sweep(start, overFront)) return true;
  if (hit.body !== body) return false;
  // The obstacle's own bevel or plinth is passed by rising first.
  set(from, start.x, overFront.y, start.z);
  return !sweep(start, from) && !sweep(from, overFront);
}

function sweepAcross(ledges: readonly Ledge[], front: Ledge, out: Obstacle): void {
  const { frontLedge, frontNormal, backLedge } = out;
  const back = findBackLedge(ledges, front, out);
  if (back) placeOver(backLedge, back, overBack);
  else addScaled(copy(overBack, overFront), frontNormal, -OPEN_TOP);

  let isBlocked = sweep(overFront, overBack);
  const highest = Math.max(front.from.y, front.to.y, back?.from.y ?? -Infinity, back?.to.y ?? -Infinity);
  for (let tries = 0; tries < MAX_TRIES && isBlocked; tries++) {
    if (hit.body !== out.body || (hit.normal.y < TOP && hit.point.y > highest + GAP)) break;
    overFront.y += TOP_LIFT;
    overBack.y += TOP_LIFT;
    isBlocked = sweep(overFront, overBack);
  }
  const end = isBlocked ? hit.point : back ? backLedge : overBack;
  out.depth = Math.max(dot(frontLedge, frontNormal) - dot(end, frontNormal), 0);
  out.hasBackLedge = back !== null && !isBlocked;
  if (back && !isBlocked) copy(out.backNormal, back.normal);
  else set(backLedge, 0, 0, 0);
}

/** A mesh that is made of several parts may go on, level, beyond the end of one. */
function findBackLedge(ledges: readonly Ledge[], front: Ledge, out: Obstacle): Ledge | null {
  const { body, frontLedge, frontNormal, backLedge } = out;
  let back = pickBackLedge(ledges, front.top, frontLedge, frontNormal, backLedge);
  for (let tries = 0; tries < MAX_TRIES && back && body?.shape.kind === 'mesh'; tries++) {
    if (!hasGroundBeyond(backLedge, frontNormal, -1) || beyond.body !== body) break;
    back = pickBackLedge(ledges, ANY_LEVEL_TOP, beyond.point, frontNormal, backLedge);
  }
  return back;
}

function sweepDown(out: Obstacle): void {
  const { backLedge, backFloor } = out;
  const lowest = backLedge.y - BACK_FLOOR_DROP;
  copy(from, overBack);
  set(to, from.x, lowest, from.z);
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    if (!sweep(from, to)) return;
    const { normal } = hit;
    addScaled(from, delta, hit.fraction);
    if (hit.body !== out.body || normal.y >= GROUND) {
      out.hasBackFloor = true;
      out.backLedgeHeight = backLedge.y - hit.point.y;
      set(backFloor, from.x, from.y - toBottom(), from.z);
      return;
    }
    // The obstacle's own back, where it leans, is slid down.
    addScaled(from, normal, GAP);
    const spread = ((from.y - lowest) * normal.y) / (1 - normal.y * normal.y);
    set(to, from.x + normal.x * spread, lowest, from.z + normal.z * spread);
  }
}

function placeOver(point: Readonly<Point3>, { normal }: Ledge, out: Point3): void {
  addScaled(copy(out, point), normal, search.capsule.radius + CLEARANCE);
  out.y += toBottom() + CLEARANCE;
}

/** From the capsule's centre. */
function toBottom(): number {
  return search.capsule.halfHeight + search.capsule.radius;
}

function sweep(centre: Readonly<Point3>, target: Readonly<Point3>): boolean {
  const { collision, capsule, channel } = search;
  addScaled(copy(delta, target), centre, -1);
  return collision.sweepCapsule(centre, delta, capsule.radius, capsule.halfHeight, channel, hit);
}
