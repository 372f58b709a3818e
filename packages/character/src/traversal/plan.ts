// Fits a move to an obstacle, and checks that there is room for all of it.
import { type Body, type CollisionQuery, createHit } from '@muster/physics';
import { clamp, flatLength, type Point3 } from '@muster/shared';
import { type Capsule, SKIN } from '../capsule.ts';
import type { Obstacle } from '../obstacle/obstacle.ts';
import { addScaled, copy, createVector, set } from '../vector.ts';
import { aheadAt, type TraversalMove, upAt } from './move.ts';
import { placeAt, pointOnPath, riseTimeOf, secondsAt, type TraversalPath } from './path.ts';

/** Metres per second at which the root may rise or drop, on average. A higher obstacle slows the clip. */
const CLIMB_SPEED = 3.8;
/** Metres per second above which the approach keeps its speed, and the fastest rate that it takes for that. */
const RUNNING_SPEED = 2.5;
const MOST_HURRY = 1.9;
/** Metres per second at which a slow character may be drawn across the ground. */
const STRIDE_SPEED = 3.5;
/** Seconds. The ledge is never met sooner. */
const LEAST_REACH_TIME = 0.1;
/** Metres by which the floor at the end may differ from the one that was measured. */
const FLOOR_LEEWAY = 0.3;
/** The least Y of the normal of a place to end on. */
const FLOOR_Y = 0.6;
/** The sphere that stands for a tumbling body, in the capsule's radii. */
const CORE = 0.6;
const PATH_CHECKS = 12;

/** What a traversing character is to the world. */
export interface Traveller {
  readonly collision: CollisionQuery;
  readonly capsule: Capsule;
  readonly channel: string;
}

export interface PathStart {
  readonly feet: Readonly<Point3>;
  /** Level metres per second. */
  readonly speed: number;
  readonly isGrounded: boolean;
  /** Whether to go over the obstacle, and not to stop on it. */
  readonly crosses: boolean;
  /** Seconds into the move, and its rate. */
  readonly time: number;
  readonly rate: number;
  /** Metres to run before the move begins. */
  readonly runUp: number;
}

type PathRefusal = 'no room on top' | 'no room behind' | 'something in the way';

const hit = createHit();
const here = createVector();
const there = createVector();
const centre = createVector();
const delta = createVector();

/** Writes the path, and returns null if it can be followed to a place where the capsule is free. */
export function planPath(
  traveller: Traveller,
  obstacle: Readonly<Obstacle>,
  move: TraversalMove,
  start: PathStart,
  path: TraversalPath,
): PathRefusal | null {
  planApproach(traveller, obstacle, move, start, path);
  if (start.crosses && obstacle.hasBackLedge && move.contacts.back !== undefined) {
    if (!planCrossing(traveller, obstacle, move, start.speed, path)) return 'no room behind';
  } else if (!planTop(traveller, obstacle, move, path)) {
    return 'no room on top';
  }
  const seconds = secondsAt(path, move, path.endTime);
  copy(here, start.feet);
  for (let check = 1; check <= PATH_CHECKS; check++) {
    pointOnPath(path, move, (seconds * check) / PATH_CHECKS, there);
    if (isCoreBlocked(traveller, here, there, obstacle.body)) return 'something in the way';
    copy(here, there);
  }
  return null;
}

/** A clip takes the capsule through the obstacle's edges, so only the middle of the body must keep clear. */
export function isCoreBlocked(
  { collision, capsule, channel }: Traveller,
  from: Readonly<Point3>,
  to: Readonly<Point3>,
  obstacle: Body | null,
): boolean {
  set(centre, from.x, from.y + capsule.centreY, from.z);
  addScaled(copy(delta, to), from, -1);
  return collision.sweepSphere(centre, delta, capsule.radius * CORE, channel, hit, obstacle ?? undefined);
}

function planApproach(
  { collision, capsule, channel }: Traveller,
  { frontLedge, frontNormal, height }: Readonly<Obstacle>,
  move: TraversalMove,
  { feet, speed, isGrounded, time, rate, runUp }: PathStart,
  path: TraversalPath,
): void {
  const { ledge } = move.contacts;
  const [x, z] = [feet.x - frontLedge.x, feet.z - frontLedge.z];
  path.ledgeX = frontLedge.x;
  path.ledgeY = frontLedge.y;
  path.ledgeZ = frontLedge.z;
  path.ledgeYaw = Math.atan2(-frontNormal.x, -frontNormal.z);
  path.startAhead = -(x * frontNormal.x + z * frontNormal.z);
  path.startAside = z * frontNormal.x - x * frontNormal.z;
  path.startUp = feet.y - frontLedge.y;
  path.startSpeed = speed;

  placeAt(path, -capsule.radius, 0, 0, here);
  const hasGround =
    isGrounded && collision.castRay(here, set(delta, 0, -height - FLOOR_LEEWAY, 0), channel, hit);
  path.groundRise = hasGround && !hit.startedInside ? hit.point.y - feet.y : 0;

  const way = flatLength(aheadAt(move, ledge) - path.startAhead, path.startAside);
  path.entryTime = clamp(time, 0, Math.max(ledge - 0.01, 0));
  path.runUpShare = runUp > 0 && speed > 0 ? Math.min(runUp / way, 0.9) : 0;
  const entrySpeed = clamp(((aheadAt(move, time + 0.1) - aheadAt(move, time)) / 0.1) * rate, 0, 1.5 * speed);
  path.runUpSeconds = path.runUpShare && (2 * path.runUpShare * way) / (speed + entrySpeed);

  path.strideRate = path.reachRate = path.crossRate = path.dropRate = rate;
  // For now it ends at the ledge, so that nothing is read of an earlier path.
  path.backTime = path.endTime = ledge;
  path.backAhead = path.endAhead = aheadAt(move, ledge);
  path.backUp = path.endUp = upAt(move, ledge);
  paceApproach(move, path);
}

/** A runner hurries the clip so as to keep its speed, and a long or a high way slows it. */
function paceApproach(move: TraversalMove, path: TraversalPath): void {
  const { startSpeed, entryTime, crossRate } = path;
  const { ledge } = move.contacts;
  const rise = riseTimeOf(path, move);
  const rateOf = (from: number, to: number, leastSeconds: number): number => {
    if (to <= from) return crossRate;
    pointOnPath(path, move, secondsAt(path, move, from), here);
    pointOnPath(path, move, secondsAt(path, move, to), there);
    const metres = flatLength(there.x - here.x, there.z - here.z);
    const isRunning = startSpeed > RUNNING_SPEED && path.runUpShare === 0;
    const hurry = isRunning && metres > 0 ? Math.min((startSpeed * (to - from)) / metres, MOST_HURRY) : 0;
    const climb = Math.abs(there.y - here.y) / CLIMB_SPEED;
    const least = Math.max(climb, metres / Math.max(startSpeed, STRIDE_SPEED), leastSeconds);
    return Math.min(Math.max(crossRate, hurry), (to - from) / least);
  };
  path.strideRate = rateOf(entryTime, rise, 0);
  path.reachRate = rateOf(rise, ledge, LEAST_REACH_TIME);
}

function planTop(
  traveller: Traveller,
  { depth, hasBackLedge }: Readonly<Obstacle>,
  move: TraversalMove,
  path: TraversalPath,
): boolean {
  const { radius } = traveller.capsule;
  const { ledge, back, floor } = move.contacts;
  path.endTime = path.backTime = Math.max(back ?? floor ?? move.duration, ledge);
  const furthest = hasBackLedge ? Math.max(depth - radius, depth / 2) : depth - radius - SKIN;
  path.endAhead = path.backAhead = Math.min(Math.max(aheadAt(move, path.endTime), radius / 2), furthest);
  if (path.endAhead < 0) return false;
  // From just above the top, where a ceiling may be low, and then from higher, where the top may slope up.
  const isFree =
    findRest(traveller, path, SKIN, -FLOOR_LEEWAY) || findRest(traveller, path, 2 * FLOOR_LEEWAY, 0);
  path.backUp = path.endUp;
  return isFree;
}

function planCrossing(
  traveller: Traveller,
  { depth, backLedge, hasBackFloor, backFloor }: Readonly<Obstacle>,
  move: TraversalMove,
  speed: number,
  path: TraversalPath,
): boolean {
  const { capsule } = traveller;
  const { ledge, back = ledge, floor } = move.contacts;
  const top = backLedge.y - path.ledgeY;
  path.backTime = back;
  path.endTime = floor ?? move.duration;
  path.backAhead = Math.max(aheadAt(move, back) - move.depth + depth, aheadAt(move, ledge));
  path.backUp = upAt(move, back) + top;

  const ground = hasBackFloor ? backFloor.y - path.ledgeY : -Infinity;
  const lands = hasBackFloor && floor !== undefined;
  const up = lands ? ground : Math.max(upAt(move, path.endTime) + top, ground, top - capsule.centreY);
  const nearest = depth + capsule.radius + SKIN;
  if (up < path.backUp && path.endTime > back)
    path.dropRate = Math.min(path.crossRate, ((path.endTime - back) * CLIMB_SPEED) / (path.backUp - up));
  // A runner who is faster than the clip flies further.
  const flight = (0.9 * speed * (path.endTime - back)) / path.dropRate;
  const wanted = Math.max(aheadAt(move, path.endTime) - move.depth + depth, path.backAhead + flight, nearest);
  const room = Math.min(
    roomAhead(traveller, path, nearest, wanted, top + SKIN),
    roomAhead(traveller, path, nearest, wanted, Math.max(up, ground + FLOOR_LEEWAY)),
  );
  // The last try is where the search came down.
  for (const share of [1, 0.5, 0]) {
    path.endAhead = nearest + room * share;
    path.backAhead = Math.min(path.backAhead, path.endAhead);
    if (lands) {
      if (findRest(traveller, path, top + SKIN, up - FLOOR_LEEWAY) && path.endUp < up + FLOOR_LEEWAY)
        return true;
    } else if (!sweepDown(traveller, path, top + SKIN, up)) {
      path.endUp = up;
      return true;
    } else if (!hit.startedInside) {
      path.endUp = top + SKIN - hit.distance + SKIN;
      return true;
    }
  }
  // Behind an obstacle that leans, or on a steep bank, the search slid further out.
  if (!hasBackFloor) return false;
  const [x, z] = [backFloor.x - path.ledgeX, backFloor.z - path.ledgeZ];
  path.endAhead = x * Math.sin(path.ledgeYaw) + z * Math.cos(path.ledgeYaw) + SKIN;
  path.endUp = ground + SKIN;
  return !sweepDown(traveller, path, top + SKIN, path.endUp);
}

/** How much of the way from `nearest` to `wanted` metres ahead the capsule can go, at a height. */
function roomAhead(
  traveller: Traveller,
  path: TraversalPath,
  nearest: number,
  wanted: number,
  up: number,
): number {
  const isHit = sweep(
    traveller,
    placeAt(path, nearest, up, 0, here),
    placeAt(path, wanted + SKIN, up, 0, there),
  );
  return isHit ? Math.max(hit.distance - SKIN, 0) : wanted - nearest;
}

/** Sets `endUp` to where the capsule rests at `endAhead`, if that is between two heights. */
function findRest(traveller: Traveller, path: TraversalPath, highest: number, lowest: number): boolean {
  if (!sweepDown(traveller, path, highest, lowest - 2 * SKIN) || hit.startedInside) return false;
  path.endUp = highest - SKIN - hit.distance + SKIN / Math.max(hit.normal.y, FLOOR_Y);
  return hit.normal.y >= FLOOR_Y;
}

function sweepDown(traveller: Traveller, path: TraversalPath, highest: number, lowest: number): boolean {
  const { endAhead } = path;
  return sweep(
    traveller,
    placeAt(path, endAhead, highest, 0, here),
    placeAt(path, endAhead, lowest, 0, there),
  );
}

/** Between two places of the capsule's very bottom. */
function sweep(
  { collision, capsule, channel }: Traveller,
  from: Readonly<Point3>,
  to: Readonly<Point3>,
): boolean {
  const { radius, halfHeight } = capsule;
  set(centre, from.x, from.y + radius + halfHeight, from.z);
  return collision.sweepCapsule(
    centre,
    addScaled(copy(delta, to), from, -1),
    radius,
    halfHeight,
    channel,
    hit,
  );
}
