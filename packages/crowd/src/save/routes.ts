import { NO_ENTITY } from '@muster/shared';
import { NO_FIELD, ORDER, WAY } from '../agent.ts';
import { forgetWalls, teleport } from '../characters.ts';
import { type Crowd, isCharacter, wallRadiusOf } from '../crowd.ts';
import type { Point } from '../ground/obstacles.ts';
import { requestRoute } from '../navigation/waiting.ts';
import { planRoutes } from '../phases/plan-routes.ts';
import { isCrossing } from '../queries.ts';

/** How many ticks' budgets of planning a restore may spend. */
const MOST_BUDGETS = 400;

/** Nodes mean nothing in a graph that was built again. Those who need no node walk on, and are planned for last. */
export function forgetRoutes(crowd: Crowd): void {
  const { agents, navigation, world } = crowd;
  navigation.unplanned.clear();
  navigation.unsearched.clear();
  agents.field.fill(NO_FIELD);
  for (const isLost of [true, false]) {
    for (let row = 0; row < world.rowCount; row++) {
      const way = agents.way[row];
      if (isLost === (way === WAY.goal || way === WAY.beside)) continue;
      if (isLost) agents.way[row] = WAY.unknown;
      if (agents.order[row] !== ORDER.none && isCharacter(crowd, row)) requestRoute(crowd, row);
    }
  }
}

/** A later version of the level may have walls where there were none. */
export function leaveWalls(crowd: Crowd): void {
  const { x, z } = crowd.transforms;
  for (let row = 0; row < crowd.world.rowCount; row++) {
    if (!isCharacter(crowd, row) || isCrossing(crowd, row)) continue;
    forgetWalls(crowd, row);
    if (!crowd.obstacles.isClear(x[row], z[row], wallRadiusOf(crowd, row) / 2))
      teleport(crowd, row, x[row], z[row]);
  }
}

/** Finds each destination again by its place. Those whose destination is gone find paths of their own. */
export function rejoinDestinations(crowd: Crowd, fields: Int32Array, saved: readonly (Point | null)[]): void {
  const { field, order } = crowd.agents;
  const keyOf = (place: Point | null | undefined): string => `${place?.x} ${place?.z}`;
  const indices = new Map(crowd.navigation.fields.map((each) => [keyOf(each), each?.index]));
  const translated = saved.map((place) => indices.get(keyOf(place)));
  for (let row = 0; row < fields.length; row++) {
    if (fields[row] === NO_FIELD || field[row] !== NO_FIELD || order[row] !== ORDER.go) continue;
    field[row] = translated[fields[row]] ?? NO_FIELD;
  }
}

/** Before the first tick, or half of a town would stand for some seconds. */
export function planAllRoutes(crowd: Crowd): void {
  const { navigation } = crowd;
  for (let left = MOST_BUDGETS; left > 0; left--) {
    if (navigation.unplanned.size + navigation.unsearched.size === 0 && navigation.searcher === NO_ENTITY)
      return;
    planRoutes(crowd);
  }
}
