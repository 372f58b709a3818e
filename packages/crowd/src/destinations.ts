import { NO_FIELD } from './agent.ts';
import { clearSpotNear } from './characters.ts';
import { type Crowd, isCharacter } from './crowd.ts';
import { SKIN } from './ground/obstacles.ts';
import { type Destination, FlowField } from './navigation/flow-field.ts';
import { MAX_EDGES } from './navigation/graph.ts';
import { requestRoute } from './navigation/waiting.ts';
import { checkPlace } from './queries.ts';

const entries = new Int32Array(MAX_EDGES);

/** A goal for `goVia`. However many go there, the way is searched for once. */
export function createDestination(crowd: Crowd, x: number, z: number): Destination {
  const { graph, fields } = crowd.navigation;
  const spot = clearSpotNear(crowd, x, z, crowd.obstacles.clearance);
  const hole = fields.indexOf(undefined);
  const index = hole === -1 ? fields.length : hole;
  return (fields[index] = new FlowField(graph, index, spot.x, spot.z));
}

/** Frees its memory. Those who are on their way there find paths of their own. */
export function releaseDestination(crowd: Crowd, destination: Destination): void {
  const { index } = fieldOf(crowd, destination);
  const { field } = crowd.agents;
  crowd.navigation.fields[index] = undefined;
  for (let row = field.indexOf(index); row !== -1; row = field.indexOf(index, row + 1)) {
    if (!isCharacter(crowd, row)) continue;
    field[row] = NO_FIELD;
    requestRoute(crowd, row);
  }
}

/** Whether any route leads from a point to a destination. It spreads the field at once, outside the tick's budget. */
export function canReach(crowd: Crowd, destination: Destination, x: number, z: number): boolean {
  checkPlace(x, z);
  const { obstacles, navigation } = crowd;
  const { search } = fieldOf(crowd, destination);
  const radius = obstacles.clearance - SKIN;
  if (obstacles.isLineClear(x, z, destination.x, destination.z, radius)) return true;
  const nodes = entries.subarray(0, navigation.graph.connect(x, z, radius, entries, 0));
  if (nodes.some((node) => search.isSettled(node))) return true;
  while (search.bound < Infinity) if (nodes.includes(search.expand())) return true;
  return false;
}

export function fieldOf({ navigation }: Crowd, destination: Destination): FlowField {
  if (destination instanceof FlowField && navigation.fields[destination.index] === destination) {
    return destination;
  }
  throw new Error('The destination was released, or was not made for this crowd');
}
