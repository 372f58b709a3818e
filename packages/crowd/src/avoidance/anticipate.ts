import { BODY, type NeighbourGrid } from '../neighbour-grid.ts';
import { converging, HORIZON, lengths, PERSONAL_SPACE, rowOfBody, walks } from './pairs.ts';

/** Added to the time that is left for a sidestep, in seconds, so that a late one is not a leap. */
const REACTION_TIME = 0.25;
/** Two who would miss by less than this many metres both keep right, so they never mirror each other. */
const KEEP_RIGHT = 0.1;
/** Two who both go slower than this, in metres per second, are in a crush. */
const CRUSH_SPEED = 1.1;

/** Two whose courses pass too close each step aside, fast enough to be clear in time. Bystanders leave it to walkers. */
export function anticipate({ bodies, entities, reactions }: NeighbourGrid): void {
  for (let pair = 0, length = lengths.converging; pair < length; pair += 2) {
    const body = converging[pair];
    const other = converging[pair + 1];
    const vx = bodies[body + BODY.vx];
    const vz = bodies[body + BODY.vz];
    const otherVx = bodies[other + BODY.vx];
    const otherVz = bodies[other + BODY.vz];
    const toX = bodies[other + BODY.x] - bodies[body + BODY.x];
    const toZ = bodies[other + BODY.z] - bodies[body + BODY.z];
    const closingX = vx - otherVx;
    const closingZ = vz - otherVz;
    const perClosing = 1 / Math.sqrt(closingX * closingX + closingZ * closingZ);
    const miss = (toX * closingZ - toZ * closingX) * perClosing;
    const seconds = (toX * closingX + toZ * closingZ) * perClosing * perClosing;
    const berth = bodies[body + BODY.radius] + bodies[other + BODY.radius] + PERSONAL_SPACE;
    const needed = miss + berth * (1 - 2 * Number(miss > -KEEP_RIGHT));
    const share = walks(bodies, body);
    const otherShare = walks(bodies, other);
    // Alone, a walker steps twice as far.
    let scale =
      ((needed * (1 - seconds * (1 / HORIZON))) / (seconds + REACTION_TIME)) * (3 - share - otherShare);

    // In a crush, those who go the same way queue. Were they to swerve round each other, they would tie a knot.
    const freedom = (bodies[body + BODY.speed] + bodies[other + BODY.speed]) * (0.5 / CRUSH_SPEED);
    if (freedom < 1 && vx * otherVx + vz * otherVz > 0) scale *= freedom * freedom;

    const stepX = closingZ * perClosing * scale;
    const stepZ = -closingX * perClosing * scale;
    const row = rowOfBody(entities, body);
    const otherRow = rowOfBody(entities, other);
    reactions.isDisturbed[row] = 1;
    reactions.steerX[row] += stepX * share;
    reactions.steerZ[row] += stepZ * share;
    reactions.isDisturbed[otherRow] = 1;
    reactions.steerX[otherRow] -= stepX * otherShare;
    reactions.steerZ[otherRow] -= stepZ * otherShare;
  }
}
