import { groundHeightAt, NO_CLIP, rowOf, smoothstep, TICK_SECONDS } from '@muster/shared';
import { WAITING, WAY } from '../agent.ts';
import { type Crowd, metresTo } from '../crowd.ts';
import { canWalkTo, wayAfter } from '../navigation/route.ts';
import { replan, requestRoute } from '../navigation/waiting.ts';
import { BODY, BODY_BITS, gatherPlaces } from '../neighbour-grid.ts';
import { ALL_TEAMS } from '../neighbours.ts';
import { clipsOf, hasPlayed, isOccupied } from '../playing.ts';
import { chooseMove, ledgeDistanceAt } from './entry.ts';
import { alongOf, asideOf, gapTo, type PlacedLink } from './link.ts';
import { planTrack } from './track.ts';

/** Metres before a link's start and to either side, within which a character may set off with no run-up. */
const AT_START = { before: 0.2, aside: 0.35 };
/** The metres to the side that a run-up makes good in each of its own. */
const CONVERGENCE = 0.4;
/** The cosine of the widest angle to a link at which a character sets off: with no run-up, and with one. */
const LINED_UP = { standing: 0.55, running: 0.8 };
/** Metres: of walking that a link in use is worth avoiding, and from its start at which the next in line waits. */
const BUSY = { detour: 2.5, waitAt: 1.1 };
/** Metres past its end that a clip may land, and between the bodies of two who cross side by side. */
const RUN_OUT = 1;
const ELBOW_ROOM = 0.1;
/** Metres per second at which it comes up to a link that it has not run at. */
const STEPPING_UP = 1.5;

/**
 * For one who is near a link's start: picks that link or a free one beside it, waits for its turn, lines up and sets
 * off. Returns false if its route only passes the place.
 */
export function approachLink(crowd: Crowd, row: number): boolean {
  const { agents, navigation } = crowd;
  const node = agents.way[row];
  const endNode = navigation.graph.across[node];
  if (wayAfter(crowd, row, node) !== endNode) return false;
  const planned = navigation.links.get(node)!;
  if (canWalkTo(crowd, row, planned.end.x, planned.end.z)) return false;
  if (isOccupied(crowd, row)) return true;
  const link = chooseLink(crowd, row, planned);
  if (!link) {
    agents.urge[row] = 0;
    replan(crowd, row);
    return true;
  }
  agents.wayX[row] = link.start.x;
  agents.wayZ[row] = link.start.z;

  const along = alongOf(link, crowd.transforms.x[row], crowd.transforms.z[row]);
  const aside = asideOf(link, crowd.transforms.x[row], crowd.transforms.z[row]);
  const distance = metresTo(crowd, row, link.start.x, link.start.z);
  if (!isFree(crowd, row, link, true)) {
    if (distance < BUSY.waitAt + agents.stride[row] * 4 * TICK_SECONDS) standFacing(crowd, row, link);
    return true;
  }

  const facing = agents.facingX[row] * link.aheadX + agents.facingZ[row] * link.aheadZ;
  const move = chooseMove(crowd, row, link, link.obstacle.distance - along);
  const isAtStart = along > -AT_START.before && Math.abs(aside) < AT_START.aside;
  const isReady = isAtStart
    ? facing > LINED_UP.standing
    : facing > LINED_UP.running && canRunUp(crowd, row, link, move, along, aside);
  const canChangeClip = hasPlayed(crowd, row, crowd.animators.fadeDuration[row]);
  if (isReady && canChangeClip) setOff(crowd, row, link, endNode, move);
  else if (isAtStart) standFacing(crowd, row, link);
  else if (distance < BUSY.waitAt) agents.urge[row] = Math.min(agents.urge[row], STEPPING_UP);
  return true;
}

function chooseLink(crowd: Crowd, row: number, planned: PlacedLink): PlacedLink | null {
  const { x, z } = crowd.transforms;
  let best = null;
  let least = Infinity;
  for (const link of planned.shutBy === 0 ? planned.choices : []) {
    const { start, end } = link;
    // It goes on from the planned link's end, which keeps it to that one unless it is busy.
    const stray = Math.sqrt((end.x - planned.end.x) ** 2 + (end.z - planned.end.z) ** 2) / 4;
    let cost = metresTo(crowd, row, start.x, start.z) + stray + link.cost;
    if (link.shutBy > 0 || cost >= least) continue;
    if (!isFree(crowd, row, link, false)) cost += BUSY.detour;
    if (cost >= least || alongOf(link, x[row], z[row]) > link.obstacle.distance) continue;
    if (!canWalkTo(crowd, row, start.x, start.z)) continue;
    least = cost;
    best = link;
  }
  return best;
}

/** Whether it would meet nobody who is crossing. If it `asks`, whoever is in the way lets it go next. */
function isFree(crowd: Crowd, row: number, link: PlacedLink, asks: boolean): boolean {
  const { radius } = crowd.agents;
  let isClear = link.crossing === null && !(link.yieldsUntil > crowd.age);
  for (const { crossing } of link.near) {
    if (!crossing || crossing.link === link) continue;
    const { x, z, tick, entity } = crossing;
    const gap = gapTo(link, 0, link.length + RUN_OUT, x[tick], z[tick], x.at(-1)!, z.at(-1)!);
    if (gap > radius[row] + radius[rowOf(entity)] + ELBOW_ROOM) continue;
    isClear = false;
    crossing.holdsUpOthers ||= asks;
    if (asks) link.yieldsUntil = 0;
  }
  return isClear;
}

function standFacing({ agents }: Crowd, row: number, link: PlacedLink): void {
  agents.urge[row] = 0;
  agents.wantedYaw[row] = link.yaw;
  agents.isTurning[row] = 1;
}

/** Whether its clip can be entered this far from the ledge, with nobody in between. */
function canRunUp(
  crowd: Crowd,
  row: number,
  link: PlacedLink,
  move: number,
  along: number,
  aside: number,
): boolean {
  if (move === NO_CLIP || Math.abs(aside) > AT_START.aside - along * CONVERGENCE) return false;
  const clip = clipsOf(crowd, row)[move];
  if (link.obstacle.distance - along > ledgeDistanceAt(clip, clip.traversal!.entry[0])) return false;

  const { neighbours, agents, transforms } = crowd;
  const { bodies, gathered, entities } = neighbours;
  const reach = link.obstacle.distance - along + agents.radius[row];
  for (
    let left = gatherPlaces(neighbours, transforms.x[row], transforms.z[row], reach, ALL_TEAMS);
    left > 0;
    left--
  ) {
    if (rowOf(entities[gathered[left - 1]]) === row) continue;
    const body = gathered[left - 1] << BODY_BITS;
    const x = bodies[body + BODY.x];
    const z = bodies[body + BODY.z];
    const width = agents.radius[row] + bodies[body + BODY.radius] + Math.abs(aside) / 2;
    if (alongOf(link, x, z) > along && Math.abs(asideOf(link, x, z) - aside / 2) < width) return false;
  }
  return true;
}

function setOff(crowd: Crowd, row: number, link: PlacedLink, endNode: number, move: number): void {
  const { agents, transforms, level } = crowd;
  const { start, aheadX, aheadZ } = link;
  const from = alongOf(link, transforms.x[row], transforms.z[row]);
  const aside = asideOf(link, transforms.x[row], transforms.z[row]);
  const { along, y, cues } = planTrack(crowd, row, link, move, from);
  // It comes on to the link's line by the time that it is over the ledge.
  const over = along.findIndex((each) => each >= link.obstacle.distance);
  const asides = along.map(
    (_, tick) => aside * (1 - smoothstep(0, over > 0 ? over : along.length - 1, tick)),
  );
  const x = along.map((each, tick) => start.x + aheadX * each + aheadZ * asides[tick]);
  const z = along.map((each, tick) => start.z + aheadZ * each - aheadX * asides[tick]);
  const heights = y.map((each, tick) => {
    const height = each - groundHeightAt(level.terrain, x[tick], z[tick]);
    return tick === 0 || tick === y.length - 1 || height < 0.01 ? 0 : height;
  });
  const entity = crowd.world.entities[row];
  link.crossing = {
    entity,
    link,
    endNode,
    x,
    z,
    heights,
    cues,
    yaw: transforms.yaw[row],
    tick: 0,
    nextRise: 0,
    holdsUpOthers: false,
  };
  crowd.navigation.crossings.push(link.crossing);
  agents.isCrossing[row] = 1;
  agents.isTurning[row] = 0;
  agents.way[row] = WAY.across;
  agents.wayX[row] = x.at(-1)!;
  agents.wayZ[row] = z.at(-1)!;
  // A search that is under way would give it a route from this side.
  if (agents.waiting[row] === WAITING.forSearch) requestRoute(crowd, row);
}
