import type { Crowd } from '../crowd.ts';
import { BODY, type NeighbourGrid, quickCellAt } from '../neighbour-grid.ts';

/** One who is held up still intends this share of its speed, so that others see where it wants to go. */
const LEAST_INTENT = 0.4;
const NOWHERE = -1;

/** A counting sort. */
export function sortIntoCells(crowd: Crowd): void {
  crowd.population = countCells(crowd);
  crowd.neighbours.count = addUpCounts(crowd.neighbours);
  takePlaces(crowd);
  copyBodies(crowd);
}

/** Leaves each row's cell in `picked`, and returns how many characters there are. */
function countCells(crowd: Crowd): number {
  const { picked: cellOf } = crowd.scratch;
  const { mask } = crowd;
  const { masks, rowCount } = crowd.world;
  const { starts } = crowd.neighbours;
  const { side } = crowd.neighbours.cells;
  const { x, z } = crowd.transforms;
  const { solid } = crowd.agents;
  let population = 0;

  starts.fill(0);
  for (let row = 0; row < rowCount; row++) {
    const isCharacter = (masks[row] & mask) === mask;
    population += Number(isCharacter);
    if (isCharacter && solid[row] === 1) starts[(cellOf[row] = quickCellAt(side, x[row], z[row]))]++;
    else cellOf[row] = NOWHERE;
  }
  return population;
}

/** Leaves each cell's end in `starts`, and returns the last. */
function addUpCounts({ starts }: NeighbourGrid): number {
  let end = 0;
  for (let cell = 0; cell < starts.length; cell++) starts[cell] = end = (end + starts[cell]) | 0;
  return end;
}

/** Turns each row's cell into its place. Each cell fills from its end, which leaves `starts` at the starts. */
function takePlaces(crowd: Crowd): void {
  const {
    world,
    neighbours,
    agents: { team },
  } = crowd;
  const { picked: byRow } = crowd.scratch;
  const { rowCount, entities: entityByRow } = world;
  const { starts, entities, teams } = neighbours;
  for (let row = 0; row < rowCount; row++) {
    if (byRow[row] === NOWHERE) continue;
    const place = (byRow[row] = --starts[byRow[row]]);
    entities[place] = entityByRow[row];
    teams[place] = team[row];
  }
}

function copyBodies(crowd: Crowd): void {
  const { picked: placeOf } = crowd.scratch;
  const { rowCount } = crowd.world;
  const { bodies } = crowd.neighbours;
  const { x, z } = crowd.transforms;
  const { radius, courseX, courseZ, urge, stride, facingX, facingZ } = crowd.agents;

  for (let row = 0; row < rowCount; row++) {
    if (placeOf[row] === NOWHERE) continue;
    const speed = stride[row];
    const least = urge[row] * LEAST_INTENT;
    const intent = speed < least || urge[row] < speed * LEAST_INTENT ? least : speed;
    const body = placeOf[row] * BODY.stride;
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
