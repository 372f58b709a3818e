import { NO_ENTITY } from '@muster/shared';
import { WAITING } from '../agent.ts';
import type { Crowd } from '../crowd.ts';

/** Asks for a new route. The character keeps to its old one meanwhile. */
export function requestRoute({ agents, navigation, world }: Crowd, row: number): void {
  if (agents.waiting[row] === WAITING.forPlan) return;
  agents.waiting[row] = WAITING.forPlan;
  if (navigation.searcher === world.entities[row]) navigation.searcher = NO_ENTITY;
  navigation.unplanned.push(world.entities[row]);
}

/** Unlike `requestRoute`, this lets a search that is under way finish. */
export function replan(crowd: Crowd, row: number): void {
  if (crowd.agents.waiting[row] === WAITING.no) requestRoute(crowd, row);
}

/** A character keeps its place in the queue, however often it asks. */
export function requestSearch({ agents, navigation, world }: Crowd, row: number): void {
  agents.waiting[row] = WAITING.forSearch;
  if (agents.isQueuedForSearch[row] === 0) navigation.unsearched.push(world.entities[row]);
  agents.isQueuedForSearch[row] = 1;
}
