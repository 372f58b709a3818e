import type { Crowd } from '../crowd.ts';
import { BODY, BODY_BITS, gatherPlaces } from '../neighbour-grid.ts';
import { ALL_TEAMS } from '../neighbours.ts';
import { canWalkTo } from './route.ts';

/** The angles by which a character may leave its course, in radians, with those to the right positive. */
const ANGLES = [0, 0.45, -0.45, 0.9, -0.9, 1.35, -1.35];
export const BYPASS_COS = Float32Array.from(ANGLES, Math.cos);
export const BYPASS_SIN = Float32Array.from(ANGLES, Math.sin);
export const NO_BYPASS = 0;

/** Metres: how far it looks, how far to each side of a bearing, and how far that must be free of walls. */
const SIGHT = 4;
const HALF_WIDTH = 0.8;
const WALL_SIGHT = 2.5;
/** Costs count people who stand in the way. These are for turning square to the course, for going left, and for a change. */
const TURNING_COST = 3;
const LEFT_COST = 0.5;
const CHANGE_COST = 0.4;

/** A bypass leads into the open. From one crush into another, it would only stir the queue. */
const MOST_HINDRANCE = 1.5;

const costs = new Float32Array(ANGLES.length);

/**
 * Picks the bearing on which the fewest stand or come the other way. Avoidance sees one neighbour at a time, and
 * left to it, a knot of people would grow while the ground beside it lay empty.
 */
export function chooseBypass(crowd: Crowd, row: number): void {
  const { agents, transforms } = crowd;
  const x = transforms.x[row];
  const z = transforms.z[row];
  const toX = agents.wayX[row] - x;
  const toZ = agents.wayZ[row] - z;
  const distance = Math.sqrt(toX * toX + toZ * toZ);
  const had = agents.bypass[row];
  agents.bypass[row] = NO_BYPASS;
  if (distance < WALL_SIGHT) return;
  const aheadX = toX / distance;
  const aheadZ = toZ / distance;

  costs.fill(0);
  addHindrances(crowd, row);
  for (let index = 0; index < costs.length; index++) {
    const side = BYPASS_SIN[index] < 0 ? LEFT_COST : 0;
    if (index !== NO_BYPASS && costs[index] > MOST_HINDRANCE) costs[index] = Infinity;
    costs[index] += (1 - BYPASS_COS[index]) * TURNING_COST + side + (index === had ? 0 : CHANGE_COST);
  }

  for (;;) {
    let best = NO_BYPASS;
    for (let index = 1; index < costs.length; index++) if (costs[index] < costs[best]) best = index;
    if (best === NO_BYPASS) return;
    const alongX = aheadX * BYPASS_COS[best] - aheadZ * BYPASS_SIN[best];
    const alongZ = aheadZ * BYPASS_COS[best] + aheadX * BYPASS_SIN[best];
    if (canWalkTo(crowd, row, x + alongX * WALL_SIGHT, z + alongZ * WALL_SIGHT)) {
      agents.bypass[row] = best;
      return;
    }
    costs[best] = Infinity;
  }
}

function addHindrances({ agents, transforms, neighbours }: Crowd, row: number): void {
  const { bodies, gathered } = neighbours;
  const x = transforms.x[row];
  const z = transforms.z[row];
  const distance = Math.sqrt((agents.wayX[row] - x) ** 2 + (agents.wayZ[row] - z) ** 2);
  const aheadX = (agents.wayX[row] - x) / distance;
  const aheadZ = (agents.wayZ[row] - z) / distance;
  const perSpeed = 1 / agents.speed[row];

  for (let left = gatherPlaces(neighbours, x, z, SIGHT, ALL_TEAMS); left > 0; left--) {
    const body = gathered[left - 1] << BODY_BITS;
    const toX = bodies[body + BODY.x] - x;
    const toZ = bodies[body + BODY.z] - z;
    const ahead = toX * aheadX + toZ * aheadZ;
    const nearness = 1 - (toX * toX + toZ * toZ) / SIGHT ** 2;
    if (ahead <= 0) continue;
    const aside = toZ * aheadX - toX * aheadZ;
    // One who walks the same way as fast is no hindrance, and one who wants to come the other way is twice one.
    const onward = bodies[body + BODY.facingX] * aheadX + bodies[body + BODY.facingZ] * aheadZ;
    const opposes = bodies[body + BODY.vx] * aheadX + bodies[body + BODY.vz] * aheadZ < 0;
    const weight = nearness * (opposes ? 2 : Math.max(0, 1 - onward * bodies[body + BODY.speed] * perSpeed));
    for (let index = 0; index < costs.length; index++) {
      const across = aside * BYPASS_COS[index] - ahead * BYPASS_SIN[index];
      const along = ahead * BYPASS_COS[index] + aside * BYPASS_SIN[index];
      if (along > 0 && Math.abs(across) < HALF_WIDTH)
        costs[index] += weight * (1 - (across / HALF_WIDTH) ** 2);
    }
  }
}
