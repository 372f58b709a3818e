import { listPairs } from '../avoidance/list-pairs.ts';
import type { Crowd } from '../crowd.ts';
import { BODY, BODY_BITS, type NeighbourGrid, NOWHERE, quickCellAt, vacatePlace } from '../neighbour-grid.ts';

/** One who is held up still intends this share of its speed, so that others see where it wants to go. */
const LEAST_INTENT = 0.4;
/** Two who are out of range at one sort are still far from touching at the next, unless they close at 16 m/s. */
const SORT_TICKS = 4;
/** It sorts sooner if newcomers are over this share of the crowd. */
const MOST_UNSORTED = 0.01;

/** Brings every body up to date. Their order and the list of pairs change slowly, and are renewed less often. */
export function sortIntoCells(crowd: Crowd): void {
  const { neighbours } = crowd;
  crowd.population = crowd.world.countWith(crowd.mask);
  const isDue =
    ++neighbours.ticksSinceSort >= SORT_TICKS || neighbours.unsorted > crowd.population * MOST_UNSORTED;
  if (isDue) {
    countCells(crowd);
    neighbours.count = addUpCounts(neighbours);
    takePlaces(crowd);
    neighbours.ticksSinceSort = neighbours.unsorted = neighbours.drift = 0;
  }
  copyBodies(crowd);
  if (isDue) listPairs(neighbours);
}

/** The first step of a counting sort. It leaves each row's cell in `places`. */
function countCells({ mask, world, neighbours, transforms, agents }: Crowd): void {
  const { masks, rowCount } = world;
  const { starts, places } = neighbours;
  const { side } = neighbours.cells;
  const { x, z } = transforms;
  const { solid } = agents;

  starts.fill(0);
  for (let row = 0; row < rowCount; row++) {
    if ((masks[row] & mask) !== mask || solid[row] === 0) places[row] = NOWHERE;
    else starts[(places[row] = quickCellAt(side, x[row], z[row]))]++;
  }
}

/** Leaves each cell's end in `starts`, and returns the last. */
function addUpCounts({ starts }: NeighbourGrid): number {
  let end = 0;
  for (let cell = 0; cell < starts.length; cell++) starts[cell] = end = (end + starts[cell]) | 0;
  return end;
}

/** Turns each row's cell into its place. Each cell fills from its end, which leaves `starts` at the starts. */
function takePlaces({ world, neighbours, agents }: Crowd): void {
  const { rowCount, entities: entityByRow } = world;
  const { starts, places, entities, teams } = neighbours;
  const { team } = agents;
  for (let row = 0; row < rowCount; row++) {
    if (places[row] === NOWHERE) continue;
    const place = (places[row] = --starts[places[row]]);
    entities[place] = entityByRow[row];
    teams[place] = team[row];
  }
}

function copyBodies({ mask, world, neighbours, transforms, agents }: Crowd): void {
  const { masks, rowCount } = world;
  const { bodies, places } = neighbours;
  const { x, z } = transforms;
  const { radius, solid, courseX, courseZ, urge, stride, facingX, facingZ } = agents;

  for (let row = 0; row < rowCount; row++) {
    if (places[row] === NOWHERE) continue;
    if ((masks[row] & mask) !== mask || solid[row] === 0) {
      vacatePlace(neighbours, row);
      continue;
    }
    const speed = stride[row];
    const least = urge[row] * LEAST_INTENT;
    const intent = speed < least || urge[row] < speed * LEAST_INTENT ? least : speed;
    const body = places[row] << BODY_BITS;
    bodies[body + BODY.x] = x[row];
    bodies[body + BODY.z] = z[row];
    bodies[body + BODY.vx] = courseX[row] * intent;
    bodies[body + BODY.vz] = courseZ[row] * intent;
    bodies[body + BODY.facingX] = facingX[row];
    bodies[body + BODY.facingZ] = facingZ[row];
    bodies[body + BODY.radius] = radius[row];
    bodies[body + BODY.speed] = speed;
  }
}
