import { type Component, type Entity, NO_ENTITY, type Row, rowOf } from '@muster/shared';
import type { Crowd } from './crowd.ts';
import { BODY, BODY_BITS, gatherPlaces, NEIGHBOUR_RANGE } from './neighbour-grid.ts';
import { checkPlace, checkPlaced } from './queries.ts';

// Queries see the solid characters as they stood at the start of this tick. A newcomer takes up to four ticks to show.

/** A set of teams has bit `1 << team` for each. */
export const ALL_TEAMS = -1;

/** Fills `out` with the rows within `range` metres of a point, in no order, until it is full. Returns how many. */
export function findNeighbours(
  crowd: Crowd,
  x: number,
  z: number,
  range: number,
  out: Int32Array,
  teams = ALL_TEAMS,
): number {
  checkPlace(x, z);
  checkRange(range);
  const { entities, gathered } = crowd.neighbours;
  const most = gatherPlaces(crowd.neighbours, x, z, range, teams);
  let count = 0;
  for (let index = 0; index < most && count < out.length; index++) {
    if (isStillThere(crowd, entities[gathered[index]])) out[count++] = rowOf(entities[gathered[index]]);
  }
  return count;
}

/** The rows within `range` metres of a point, in no order, as a new list. */
export function findNearby(crowd: Crowd, x: number, z: number, range: number): Row[] {
  const { gathered } = crowd.neighbours;
  // Each row is written at or before the place that it was read from.
  return Array.from(gathered.subarray(0, findNeighbours(crowd, x, z, range, gathered)));
}

/** The rows of all the characters, or of those with a component, as a new list. */
export function findCharacters(crowd: Crowd, component?: Component): Row[] {
  const { world, mask } = crowd;
  const wanted = component ? mask | world.maskOf(component) : mask;
  const rows: number[] = [];
  for (let row = 0; row < world.rowCount; row++) if ((world.masks[row] & wanted) === wanted) rows.push(row);
  return rows;
}

/**
 * The nearest other character within `range` metres of this one, or `NO_ENTITY`. `among` is a function that accepts
 * or rejects a row, or a set of teams, with bit `1 << team` for each. Default: anyone.
 */
export function findNearest(
  crowd: Crowd,
  row: Row,
  range: number,
  among: number | ((other: Row) => boolean) = ALL_TEAMS,
): Entity {
  checkPlaced(crowd, row);
  checkRange(range);
  const { bodies, entities, gathered } = crowd.neighbours;
  const x = crowd.transforms.x[row];
  const z = crowd.transforms.z[row];
  const furthest = Math.min(range, crowd.level.size * 2);
  // Most answers are close by, so it looks there first.
  for (let reach = NEIGHBOUR_RANGE / 2; ; reach *= 3) {
    if (reach * 2 > furthest) reach = furthest;
    let nearest = NO_ENTITY;
    let least = Infinity;
    const count = gatherPlaces(crowd.neighbours, x, z, reach, typeof among === 'number' ? among : ALL_TEAMS);
    // The game's function may make a query of its own.
    const places = typeof among === 'number' ? gathered : gathered.slice(0, count);
    for (let index = count - 1; index >= 0; index--) {
      const body = places[index] << BODY_BITS;
      const entity = entities[places[index]];
      const distanceSquared = (bodies[body + BODY.x] - x) ** 2 + (bodies[body + BODY.z] - z) ** 2;
      if (distanceSquared >= least || rowOf(entity) === row || !isStillThere(crowd, entity)) continue;
      if (typeof among !== 'number' && !among(rowOf(entity))) continue;
      least = distanceSquared;
      nearest = entity;
    }
    if (nearest !== NO_ENTITY || !(reach < furthest)) return nearest;
  }
}

function checkRange(range: number): void {
  if (!(range >= 0)) throw new RangeError(`A range must be 0 m or more, not ${range}`);
}

export function isStillThere({ world, agents }: Crowd, entity: Entity): boolean {
  return world.isAlive(entity) && agents.solid[rowOf(entity)] === 1;
}
