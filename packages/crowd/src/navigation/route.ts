import { NO_FIELD, WAY } from '../agent.ts';
import { type Crowd, wallRadiusOf } from '../crowd.ts';
import { SKIN } from '../ground/obstacles.ts';
import { PATH_PLACES } from './navigation.ts';
import { ORIGIN } from './search.ts';

/** Those who have a corner on their left take the far side of the way, out to this share of its room. */
const FAR_LANES = 0.8;
/** A short cut passes a corner at this share of the lane's distance, or more. */
const LANE_KEPT = 0.6;
/** Metres along a leg. */
const FURTHEST_MERGE = 9;
const NEAREST_MERGE = 0.3;

export function canWalkTo(crowd: Crowd, row: number, x: number, z: number): boolean {
  const { transforms, obstacles } = crowd;
  return obstacles.isLineClear(transforms.x[row], transforms.z[row], x, z, wallRadiusOf(crowd, row) - SKIN);
}

export function setWay({ agents }: Crowd, row: number, way: number, x: number, z: number): void {
  agents.way[row] = way;
  agents.wayX[row] = x;
  agents.wayZ[row] = z;
  agents.wayLeft[row] = Infinity;
  agents.stalls[row] = agents.bypass[row] = 0;
}

/** Heads straight for the goal, if nothing is in the way. */
export function tryGoal(crowd: Crowd, row: number): boolean {
  const { goalX, goalZ } = crowd.agents;
  if (!canWalkTo(crowd, row, goalX[row], goalZ[row])) return false;
  setWay(crowd, row, WAY.goal, goalX[row], goalZ[row]);
  return true;
}

/**
 * Heads for a node, if nothing is in the way. Each character passes it in a lane of its own, and keeps right, or
 * every path would meet on the corner and the two directions would meet head on.
 */
function tryNode(crowd: Crowd, row: number, node: number): boolean {
  const { graph } = crowd.navigation;
  const toX = graph.x[node] - crowd.transforms.x[row];
  const toZ = graph.z[node] - crowd.transforms.z[row];
  let outX = graph.outX[node];
  let outZ = graph.outZ[node];
  let lane = (Math.imul(crowd.world.entities[row] + 1, 0x9e3779b1) >>> 16) / 0x10000;
  if (outX === 0 && outZ === 0) {
    const distance = Math.sqrt(toX * toX + toZ * toZ) + SKIN;
    outX = -toZ / distance;
    outZ = toX / distance;
  } else if (outZ * toX - outX * toZ > 0) {
    lane = 1 + lane * FAR_LANES;
  }
  const offset = graph.roomAt(node) * lane;
  for (let share = offset > 0 ? 1 : 0; share >= 0; share -= 0.5) {
    const x = graph.x[node] + outX * offset * share;
    const z = graph.z[node] + outZ * offset * share;
    if (!canWalkTo(crowd, row, x, z)) continue;
    setWay(crowd, row, node, x, z);
    return true;
  }
  return false;
}

/** The node after `node` on the character's route, or a `WAY`. */
export function wayAfter({ agents, navigation }: Crowd, row: number, node: number): number {
  if (agents.field[row] !== NO_FIELD) {
    const { search } = navigation.fields[agents.field[row]]!;
    if (!search.isSettled(node)) return WAY.unknown;
    const parent = search.parentOf(node);
    return parent === ORIGIN ? WAY.goal : parent;
  }
  const { paths } = navigation;
  const last = Math.min((row + 1) * PATH_PLACES, paths.length) - 1;
  for (let place = row * PATH_PLACES; place < last && paths[place] >= 0; place++) {
    if (paths[place] === node) return paths[place + 1];
  }
  return WAY.unknown;
}

/** Moves on from the node that it heads for, if it can see what comes next. */
export function tryNextWay(crowd: Crowd, row: number): boolean {
  const { agents } = crowd;
  const next = wayAfter(crowd, row, agents.way[row]);
  // A flow field leads to the destination, and the character's own goal beside it may come into view sooner.
  const mayBeInView = agents.field[row] !== NO_FIELD && next >= 0 && wayAfter(crowd, row, next) === WAY.goal;
  if ((next === WAY.goal || mayBeInView) && tryGoal(crowd, row)) return true;
  return next >= 0 && tryNode(crowd, row, next);
}

/** As `tryNextWay`, from afar. It keeps to its lane, since all who cut a corner would meet on it. */
export function tryShortCut(crowd: Crowd, row: number): boolean {
  const { agents, transforms } = crowd;
  const { graph } = crowd.navigation;
  const node = agents.way[row];
  const spotX = agents.wayX[row];
  const spotZ = agents.wayZ[row];
  const bypass = agents.bypass[row];
  if (!tryNextWay(crowd, row)) return false;
  if (graph.outX[node] === 0 && graph.outZ[node] === 0) return true;

  const toNodeX = graph.x[node] - transforms.x[row];
  const toNodeZ = graph.z[node] - transforms.z[row];
  const legX = agents.wayX[row] - transforms.x[row];
  const legZ = agents.wayZ[row] - transforms.z[row];
  const berthSquared = ((spotX - graph.x[node]) ** 2 + (spotZ - graph.z[node]) ** 2) * LANE_KEPT ** 2;
  const isPast = toNodeX * legX + toNodeZ * legZ <= 0;
  if (isPast || (toNodeX * legZ - toNodeZ * legX) ** 2 >= berthSquared * (legX * legX + legZ * legZ))
    return true;
  setWay(crowd, row, node, spotX, spotZ);
  agents.bypass[row] = bypass;
  return false;
}

/**
 * For one who is at its node but cannot see what comes next: heads for a point on the line between the two, from
 * where it will. Otherwise everyone would have to stand on the node itself.
 */
export function tryMerging(crowd: Crowd, row: number, next: number): boolean {
  const { agents, transforms } = crowd;
  const { x, z } = crowd.navigation.graph;
  const node = agents.way[row];
  const legX = (next === WAY.goal ? agents.goalX[row] : x[next]) - x[node];
  const legZ = (next === WAY.goal ? agents.goalZ[row] : z[next]) - z[node];
  const length = Math.sqrt(legX * legX + legZ * legZ) + SKIN;
  const passed = Math.max(
    0,
    ((transforms.x[row] - x[node]) * legX + (transforms.z[row] - z[node]) * legZ) / length,
  );
  for (let ahead = FURTHEST_MERGE; ahead > NEAREST_MERGE; ahead /= 3) {
    const share = (passed + ahead) / length;
    if (share > 1 || !canWalkTo(crowd, row, x[node] + legX * share, z[node] + legZ * share)) continue;
    setWay(crowd, row, node, x[node] + legX * share, z[node] + legZ * share);
    return true;
  }
  return false;
}

/** Starts on a route at `node`, or as far along it as can be seen. Returns false if none of it can. */
export function joinRoute(crowd: Crowd, row: number, node: number): boolean {
  if (!tryNode(crowd, row, node)) return false;
  for (let skips = 0; skips < PATH_PLACES && crowd.agents.way[row] >= 0; skips++) {
    if (!tryShortCut(crowd, row)) break;
  }
  return true;
}
