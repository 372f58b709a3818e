import type { Crowd } from '../crowd.ts';
import { BODY, NEIGHBOUR_RANGE } from '../neighbour-grid.ts';

/** How far ahead a collision is foreseen, in seconds. */
const HORIZON = 3;
/** The gap that passers-by aim for, in metres. */
const PERSONAL_SPACE = 0.4;
const SIDESTEP_GAIN = 1.8;
/** Keeps the sidestep finite as a collision draws near, in seconds. */
const REACTION_TIME = 0.25;
/** Metres per second for each metre by which two come too close. */
const SEPARATION_GAIN = 4;

/**
 * Sidesteps each neighbour by how narrowly and how soon it would pass. The response grows from zero, because
 * a sudden one makes characters jitter, and jitter costs bandwidth. Those who stand still leave it to the rest.
 */
export function avoidNeighbours({ neighbours, agents }: Crowd): void {
  const { cells, starts, rows, bodies, count } = neighbours;

  for (let place = 0; place < count; place++) {
    const row = rows[place];
    if (agents.speed[row] === 0) continue;
    const body = place * BODY.stride;
    const x = bodies[body + BODY.x];
    const z = bodies[body + BODY.z];
    const left = cells.lineAt(x - NEIGHBOUR_RANGE);
    const right = cells.lineAt(x + NEIGHBOUR_RANGE);
    const lastLine = cells.lineAt(z + NEIGHBOUR_RANGE);
    let steerX = agents.steerX[row];
    let steerZ = agents.steerZ[row];

    for (let line = cells.lineAt(z - NEIGHBOUR_RANGE); line <= lastLine; line++) {
      const end = starts[line * cells.side + right + 1] * BODY.stride;
      for (let other = starts[line * cells.side + left] * BODY.stride; other < end; other += BODY.stride) {
        const toX = bodies[other + BODY.x] - x;
        const toZ = bodies[other + BODY.z] - z;
        const distanceSquared = toX * toX + toZ * toZ;
        if (distanceSquared === 0 || distanceSquared > NEIGHBOUR_RANGE ** 2) continue;
        const berth = bodies[body + BODY.radius] + bodies[other + BODY.radius] + PERSONAL_SPACE;

        if (distanceSquared < berth * berth) {
          const push = (berth / Math.sqrt(distanceSquared) - 1) * SEPARATION_GAIN;
          steerX -= toX * push;
          steerZ -= toZ * push;
        }

        const closingX = bodies[body + BODY.vx] - bodies[other + BODY.vx];
        const closingZ = bodies[body + BODY.vz] - bodies[other + BODY.vz];
        const approach = toX * closingX + toZ * closingZ;
        const closingSquared = closingX * closingX + closingZ * closingZ;
        if (approach <= 0 || approach >= closingSquared * HORIZON) continue;
        const closing = Math.sqrt(closingSquared);
        const miss = (toX * closingZ - toZ * closingX) / closing;
        if (Math.abs(miss) >= berth) continue;

        const seconds = approach / closingSquared;
        const urgency = (1 - seconds / HORIZON) / (seconds + REACTION_TIME);
        const sidestep = ((miss > 0 ? miss - berth : miss + berth) * urgency * SIDESTEP_GAIN) / closing;
        steerX += closingZ * sidestep;
        steerZ -= closingX * sidestep;
      }
    }

    const limit = agents.speed[row];
    const scale = limit / Math.max(limit, Math.sqrt(steerX * steerX + steerZ * steerZ));
    agents.steerX[row] = steerX * scale;
    agents.steerZ[row] = steerZ * scale;
  }
}
