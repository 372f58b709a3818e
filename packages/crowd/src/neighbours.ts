import { type Entity, NO_ENTITY, rowOf } from '@muster/shared';
import type { Crowd } from './crowd.ts';
import { BODY, NEIGHBOUR_RANGE } from './neighbour-grid.ts';

// Queries see the solid characters as they stood at the start of this tick, less those despawned since.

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
  const { cells, starts, teams: teamAt, bodies } = crowd.neighbours;
  const left = cells.lineAt(x - range);
  const right = cells.lineAt(x + range);
  let count = 0;
  for (let line = cells.lineAt(z - range); line <= cells.lineAt(z + range); line++) {
    const end = starts[line * cells.side + right + 1];
    for (let place = starts[line * cells.side + left]; place < end && count < out.length; place++) {
      if ((teams & (1 << teamAt[place])) === 0) continue;
      const body = place * BODY.stride;
      const toX = bodies[body + BODY.x] - x;
      const toZ = bodies[body + BODY.z] - z;
      if (toX * toX + toZ * toZ > range * range || !isStillThere(crowd, place)) continue;
      out[count++] = rowOf(crowd.neighbours.entities[place]);
    }
  }
  return count;
}

/** The nearest other character within `range` metres of this one, or `NO_ENTITY`. */
export function findNearest(crowd: Crowd, row: number, range: number, teams = ALL_TEAMS): Entity {
  const { cells, starts, teams: teamAt, bodies, entities } = crowd.neighbours;
  const x = crowd.transforms.x[row];
  const z = crowd.transforms.z[row];
  const furthest = Math.min(range, crowd.level.size * 2);
  // Most answers are close by, so it looks there first.
  for (let reach = NEIGHBOUR_RANGE / 2; ; reach *= 3) {
    if (reach * 2 > furthest) reach = furthest;
    const left = cells.lineAt(x - reach);
    const right = cells.lineAt(x + reach);
    const lastLine = cells.lineAt(z + reach);
    let nearest = NO_ENTITY;
    let least = reach * reach;
    for (let line = cells.lineAt(z - reach); line <= lastLine; line++) {
      const end = starts[line * cells.side + right + 1];
      for (let place = starts[line * cells.side + left]; place < end; place++) {
        if ((teams & (1 << teamAt[place])) === 0) continue;
        const body = place * BODY.stride;
        const toX = bodies[body + BODY.x] - x;
        const toZ = bodies[body + BODY.z] - z;
        const distanceSquared = toX * toX + toZ * toZ;
        if (distanceSquared > least || rowOf(entities[place]) === row || !isStillThere(crowd, place))
          continue;
        least = distanceSquared;
        nearest = entities[place];
      }
    }
    if (nearest !== NO_ENTITY || !(reach < furthest)) return nearest;
  }
}

function isStillThere({ neighbours, world, agents }: Crowd, place: number): boolean {
  const entity = neighbours.entities[place];
  return world.isAlive(entity) && agents.solid[rowOf(entity)] === 1;
}
