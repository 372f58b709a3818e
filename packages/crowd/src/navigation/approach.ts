import { TICK_SECONDS } from '@muster/shared';
import { NO_FIELD, ORDER, WAITING, WAY } from '../agent.ts';
import { type Crowd, metresTo } from '../crowd.ts';
import { endOrder } from '../end-order.ts';
import { approachLink } from '../links/approach.ts';
import { isTurnOf } from '../turns.ts';
import { LINK_END } from './graph.ts';
import { setWay, tryMerging, tryNextWay, wayAfter } from './route.ts';
import { replan, requestRoute } from './waiting.ts';

/** A character looks for the next leg from this many metres before its spot, and a walker once in so many ticks. */
export const CORNER_REACH = 0.8;
const CORNER_TICKS = 4;
/** Nearer to a node than this, in metres, it can get no better view. */
const AT_NODE = 0.08;
/** It slows for its goal over this many seconds, but not to less than a stroll, in metres per second. */
export const BRAKING_SECONDS = 0.7;
const STROLL = 1.5;

/** For a character near its spot: rounds the corner, or brakes and arrives. */
export function approach(crowd: Crowd, row: number): void {
  const { agents } = crowd;
  const distance = metresTo(crowd, row, agents.wayX[row], agents.wayZ[row]);
  if (agents.way[row] >= 0) {
    if (crowd.navigation.graph.linkEnds[agents.way[row]] === LINK_END.start && approachLink(crowd, row))
      return;
    if (distance < Math.max(CORNER_REACH, agents.speed[row] * TICK_SECONDS * 2))
      roundCorner(crowd, row, distance);
  } else if (agents.order[row] === ORDER.flee) {
    if (distance < CORNER_REACH) requestRoute(crowd, row);
  } else if (agents.order[row] === ORDER.go && distance <= agents.within[row]) {
    endOrder(crowd, row, 'arrived');
  } else {
    const braked = Math.max(STROLL, (distance - agents.within[row]) / BRAKING_SECONDS);
    // However small the target, no step goes past it.
    agents.urge[row] = Math.min(agents.urge[row], braked, distance / (4 * TICK_SECONDS));
  }
}

function roundCorner(crowd: Crowd, row: number, distance: number): void {
  const { agents } = crowd;
  const isAtSpot = distance < AT_NODE + agents.stride[row] * TICK_SECONDS;
  if (!isAtSpot && agents.speed[row] <= STROLL && !isTurnOf(crowd.age, row, CORNER_TICKS)) return;
  if (tryNextWay(crowd, row)) return;
  const { x, z } = crowd.navigation.graph;
  const node = agents.way[row];
  const next = wayAfter(crowd, row, node);
  agents.urge[row] = Math.min(agents.urge[row], STROLL);

  if (next === WAY.deadEnd) {
    if (agents.order[row] === ORDER.go) endOrder(crowd, row, 'unreachable');
    else agents.way[row] = WAY.unknown;
  } else if (next === WAY.unknown || agents.waiting[row] !== WAITING.no) {
    replan(crowd, row);
  } else if (next === WAY.goal && agents.field[row] !== NO_FIELD) {
    // The field has led it as far as it can, and its own goal is out of sight.
    agents.field[row] = NO_FIELD;
    replan(crowd, row);
  } else if (!tryMerging(crowd, row, next) && isAtSpot) {
    if (agents.wayX[row] === x[node] && agents.wayZ[row] === z[node]) replan(crowd, row);
    else setWay(crowd, row, node, x[node], z[node]);
  }
}
