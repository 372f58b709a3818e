import { grown } from '@muster/shared';
import { type Crowd, isCharacter } from '../crowd.ts';
import { BODY } from '../neighbour-grid.ts';

/** A counting sort. */
export function sortIntoCells(crowd: Crowd): void {
  const { neighbours, world } = crowd;
  const { cells, starts } = neighbours;
  const { x, z } = crowd.transforms;
  const { vx, vz } = crowd.motions;

  starts.fill(0);
  for (let row = 0; row < world.rowCount; row++) {
    if (isCharacter(crowd, row)) starts[cells.cellAt(x[row], z[row])]++;
  }
  for (let cell = 1; cell < starts.length; cell++) starts[cell] += starts[cell - 1];

  neighbours.count = starts[starts.length - 1];
  const rows = (neighbours.rows = grown(neighbours.rows, neighbours.count));
  const bodies = (neighbours.bodies = grown(neighbours.bodies, neighbours.count * BODY.stride));

  // Each cell fills from its end, which leaves `starts` at the starts.
  for (let row = 0; row < world.rowCount; row++) {
    if (!isCharacter(crowd, row)) continue;
    const place = --starts[cells.cellAt(x[row], z[row])];
    const body = place * BODY.stride;
    rows[place] = row;
    bodies[body + BODY.x] = x[row];
    bodies[body + BODY.z] = z[row];
    bodies[body + BODY.vx] = vx[row];
    bodies[body + BODY.vz] = vz[row];
    bodies[body + BODY.radius] = crowd.agents.radius[row];
  }
}
