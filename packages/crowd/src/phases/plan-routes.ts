import { grown, NO_ENTITY, rowOf } from '@muster/shared';
import { NO_FIELD, ORDER, WAITING, WAY } from '../agent.ts';
import { type Crowd, metresTo, wallRadiusOf } from '../crowd.ts';
import { endOrder } from '../end-order.ts';
import { type Point, SKIN } from '../ground/obstacles.ts';
import { chooseEscape } from '../navigation/escape.ts';
import { MAX_EDGES } from '../navigation/graph.ts';
import { PATH_PLACES } from '../navigation/navigation.ts';
import { joinRoute, tryGoal, wayAfter } from '../navigation/route.ts';
import { requestRoute, requestSearch } from '../navigation/waiting.ts';

/** A tick's budget, in the steps that `Obstacles.work` counts. Thirty thousand take about a millisecond. */
const WORK_A_TICK = 50_000;
const WORK_A_CHARACTER = 0.6;
/** Those who wait mostly stand, which costs the other phases less. */
const WORK_A_WAITER = 4;
/** The most of the budget that one character's flow field takes before others get a turn. */
const TURN = 8000;

const entries = new Int32Array(MAX_EDGES);
const goal: Point = { x: 0, z: 0 };

/** Finds routes for those who wait for one, first come first served, until the tick's budget is spent. */
export function planRoutes(crowd: Crowd): void {
  const { obstacles, navigation, world, agents } = crowd;
  const { unplanned, unsearched } = navigation;
  const waiters = Math.min(unplanned.size + unsearched.size, crowd.population);
  const budget = WORK_A_TICK + crowd.population * WORK_A_CHARACTER + waiters * WORK_A_WAITER;
  obstacles.work = 0;

  // Straight lines and flow fields are quick, and never wait behind a long search. Nor do they starve it.
  const share = unsearched.size > 0 || navigation.searcher !== NO_ENTITY ? 0.5 : 1;
  while (unplanned.size > 0 && obstacles.work < budget * share) {
    const entity = unplanned.shift();
    if (!world.isAlive(entity)) continue;
    agents.waiting[rowOf(entity)] = WAITING.no;
    plan(crowd, rowOf(entity));
  }

  while (obstacles.work < budget && (isSearching(crowd, navigation.searcher) || startNextSearch(crowd))) {
    if (navigation.pathSearch.step()) takePath(crowd, rowOf(navigation.searcher));
  }
}

function plan(crowd: Crowd, row: number): void {
  const { agents } = crowd;
  if (agents.order[row] === ORDER.none || agents.way[row] === WAY.beside) return;
  if (agents.isCrossing[row] === 1) {
    // No route starts inside a wall. It asks again as it lands.
    agents.way[row] = WAY.unknown;
    return;
  }
  if (agents.order[row] === ORDER.flee) return chooseEscape(crowd, row);

  // Walls come and go, and a target may stand where this character cannot.
  goal.x = agents.askedX[row];
  goal.z = agents.askedZ[row];
  crowd.obstacles.findClearSpot(goal, wallRadiusOf(crowd, row));
  agents.goalX[row] = goal.x;
  agents.goalZ[row] = goal.z;
  agents.routeLength[row] = metresTo(crowd, row, goal.x, goal.z);
  if (tryGoal(crowd, row) || (agents.field[row] !== NO_FIELD && joinField(crowd, row))) return;
  requestSearch(crowd, row);
}

/** Returns false if the field is of no use to this character. */
function joinField(crowd: Crowd, row: number): boolean {
  const { agents, obstacles, transforms } = crowd;
  const { graph, fields } = crowd.navigation;
  const field = fields[agents.field[row]]!;
  const radius = wallRadiusOf(crowd, row) - SKIN;
  const x = transforms.x[row];
  const z = transforms.z[row];
  // It has come as far as the field leads, and its own goal is out of sight.
  if (obstacles.isLineClear(x, z, field.x, field.z, radius)) return false;

  const { search } = field;
  const count = graph.connect(x, z, radius, entries, 0);
  const turnEnds = obstacles.work + TURN;
  let best = -1;
  let least = Infinity;
  for (let index = 0; index < count; index++) {
    const node = entries[index];
    const distance = metresTo(crowd, row, graph.x[node], graph.z[node]);
    while (!search.isSettled(node) && search.bound + distance < least) {
      if (obstacles.work > turnEnds) {
        requestRoute(crowd, row);
        return true;
      }
      search.expand();
    }
    if (!search.isSettled(node) || search.costOf(node) + distance >= least) continue;
    least = search.costOf(node) + distance;
    best = node;
  }
  if (best === -1 || wayAfter(crowd, row, best) === WAY.unknown) return false;
  agents.routeLength[row] = least + Math.hypot(agents.goalX[row] - field.x, agents.goalZ[row] - field.z) * 2;
  return joinRoute(crowd, row, best);
}

function isSearching({ world, agents }: Crowd, entity: number): boolean {
  const row = rowOf(entity);
  return (
    world.isAlive(entity) && agents.waiting[row] === WAITING.forSearch && agents.order[row] !== ORDER.none
  );
}

function startNextSearch(crowd: Crowd): boolean {
  const { navigation, agents, transforms } = crowd;
  navigation.searcher = NO_ENTITY;
  while (navigation.unsearched.size > 0) {
    const entity = navigation.unsearched.shift();
    const row = rowOf(entity);
    if (crowd.world.isAlive(entity)) agents.isQueuedForSearch[row] = 0;
    if (!isSearching(crowd, entity)) continue;
    const radius = wallRadiusOf(crowd, row) - SKIN;
    navigation.pathSearch.start(
      transforms.x[row],
      transforms.z[row],
      agents.goalX[row],
      agents.goalZ[row],
      radius,
    );
    navigation.searcher = entity;
    return true;
  }
  return false;
}

function takePath(crowd: Crowd, row: number): void {
  const { navigation, agents } = crowd;
  const { pathSearch } = navigation;
  navigation.searcher = NO_ENTITY;
  agents.waiting[row] = WAITING.no;
  agents.field[row] = NO_FIELD;
  // Any wall that goes may open a way for one who has none.
  agents.routeLength[row] = pathSearch.reachesGoal ? pathSearch.length : Infinity;

  const paths = (navigation.paths = grown(navigation.paths, crowd.world.capacity * PATH_PLACES));
  const start = row * PATH_PLACES;
  const count = pathSearch.write(paths, start, PATH_PLACES - 1);
  if (count >= PATH_PLACES) paths[start + PATH_PLACES - 1] = WAY.unknown;
  else paths[start + count] = pathSearch.reachesGoal ? WAY.goal : WAY.deadEnd;

  if (count > 0) {
    // It may have walked on during the search, out of sight of the first node.
    if (joinRoute(crowd, row, paths[start])) return;
    agents.way[row] = WAY.unknown;
    requestRoute(crowd, row);
  } else if (agents.order[row] === ORDER.go) {
    endOrder(crowd, row, 'unreachable');
  } else {
    agents.way[row] = WAY.unknown;
  }
}
