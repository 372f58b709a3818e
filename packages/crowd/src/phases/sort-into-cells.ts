import { grown } from '@muster/shared';
import type { Crowd } from '../crowd.ts';
import { BODY, NEIGHBOUR_RANGE, NO_SPEED_LIMIT, NOWHERE } from '../neighbour-grid.ts';

/** One who is held up still intends this share of its speed, so that others see where it wants to go. */
const LEAST_INTENT = 0.4;

/** A counting sort. */
export function sortIntoCells(crowd: Crowd): void {
  countCells(crowd);
  addUpCounts(crowd);
  placeBodies(crowd);
}

/** Leaves each character's cell in its `place`. */
function countCells(crowd: Crowd): void {
  const { mask } = crowd;
  const { masks, rowCount } = crowd.world;
  const { cells, starts } = crowd.neighbours;
  const { x, z } = crowd.transforms;
  const { place, solid } = crowd.agents;
  const { side } = cells;
  const last = cells.cellCount - 1;
  let population = 0;

  starts.fill(0);
  for (let row = 0; row < rowCount; row++) {
    place[row] = NOWHERE;
    if ((masks[row] & mask) !== mask) continue;
    population++;
    if (solid[row] === 0) continue;
    const column = (x[row] * (1 / NEIGHBOUR_RANGE) + side / 2) | 0;
    const line = (z[row] * (1 / NEIGHBOUR_RANGE) + side / 2) | 0;
    const cell = Math.max(1, Math.min(line * side + column, last));
    place[row] = cell;
    starts[cell]++;
  }
  crowd.population = population;
}

/** Leaves each cell's end in `starts`. */
function addUpCounts({ neighbours }: Crowd): void {
  const { starts } = neighbours;
  let end = NOWHERE + 1;
  for (let cell = 0; cell < starts.length; cell++) starts[cell] = end += starts[cell];
  neighbours.count = end - 1;
  neighbours.entities = grown(neighbours.entities, end);
  neighbours.cellOf = grown(neighbours.cellOf, end);
  neighbours.teams = grown(neighbours.teams, end);
  neighbours.bodies = grown(neighbours.bodies, end * BODY.stride);
}

/** Each cell fills from its end, which leaves `starts` at the starts. */
function placeBodies(crowd: Crowd): void {
  const { rowCount, entities: entityByRow } = crowd.world;
  const { starts, entities, cellOf, teams, bodies } = crowd.neighbours;
  const { x, z } = crowd.transforms;
  const { place, radius, team, courseX, courseZ, urge, stride, facingX, facingZ } = crowd.agents;

  for (let row = 0; row < rowCount; row++) {
    const cell = place[row];
    if (cell === NOWHERE) continue;
    const at = (place[row] = --starts[cell]);
    entities[at] = entityByRow[row];
    cellOf[at] = cell;
    teams[at] = team[row];
    const speed = stride[row];
    const least = urge[row] * LEAST_INTENT;
    const intent = speed > least && least > 0 ? speed : least;
    const body = at * BODY.stride;
    bodies[body + BODY.x] = x[row];
    bodies[body + BODY.z] = z[row];
    bodies[body + BODY.vx] = courseX[row] * intent;
    bodies[body + BODY.vz] = courseZ[row] * intent;
    bodies[body + BODY.facingX] = facingX[row];
    bodies[body + BODY.facingZ] = facingZ[row];
    bodies[body + BODY.radius] = radius[row];
    bodies[body + BODY.speed] = speed;
    bodies[body + BODY.steerX] = 0;
    bodies[body + BODY.steerZ] = 0;
    bodies[body + BODY.crowding] = 0;
    bodies[body + BODY.speedLimit] = NO_SPEED_LIMIT;
    bodies[body + BODY.shoveX] = 0;
    bodies[body + BODY.shoveZ] = 0;
    bodies[body + BODY.facesBystander] = 0;
    bodies[body + BODY.freedom] = speed / (urge[row] + 1e-3);
  }
}
