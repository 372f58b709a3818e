import { rowOf } from '@muster/shared';
import { BODY, BODY_BITS, type NeighbourGrid } from '../neighbour-grid.ts';

/** Lists of pairs are this long, so that they stay in the first-level cache. Each pair is where two bodies start. */
export const PAIR_LIST_LENGTH = 2048;

/** Those of the latest batch whose courses pass too close, and those who are close already. */
export const converging = new Int32Array(PAIR_LIST_LENGTH);
export const close = new Int32Array(PAIR_LIST_LENGTH);
/** How much of each list is filled. */
export const lengths = { converging: 0, close: 0, obstructed: 0, intruding: 0 };

/** How far ahead a collision is foreseen, in seconds. */
export const HORIZON = 3;
/** Bodies further apart than this, in metres, need not mind each other's speed. */
const CLOSE = 1;

/** The room that two characters like between their bodies, in metres. */
export const PERSONAL_SPACE = 0.25;

export function rowOfBody(entities: NeighbourGrid['entities'], body: number): number {
  return rowOf(entities[body >> BODY_BITS]);
}

/** 1 for a walker and 0 for a bystander. */
export function walks(bodies: Float32Array, body: number): number {
  return Number(Math.abs(bodies[body + BODY.vx]) + Math.abs(bodies[body + BODY.vz]) > 0);
}

/** Fills `converging` and `close` from a batch of the grid's pairs. Most are in neither. */
export function sortPairs({ bodies, pairs }: NeighbourGrid, start: number, end: number): void {
  let convergingLength = 0;
  let closeLength = 0;
  for (let pair = start; pair < end; pair += 2) {
    const body = (close[closeLength] = converging[convergingLength] = pairs[pair]);
    const other = (close[closeLength + 1] = converging[convergingLength + 1] = pairs[pair + 1]);
    const toX = bodies[other + BODY.x] - bodies[body + BODY.x];
    const toZ = bodies[other + BODY.z] - bodies[body + BODY.z];
    const contact = bodies[body + BODY.radius] + bodies[other + BODY.radius];
    closeLength += Number(toX * toX + toZ * toZ < (contact + CLOSE) * (contact + CLOSE)) << 1;

    const closingX = bodies[body + BODY.vx] - bodies[other + BODY.vx];
    const closingZ = bodies[body + BODY.vz] - bodies[other + BODY.vz];
    const closingSquared = closingX * closingX + closingZ * closingZ;
    const across = toX * closingZ - toZ * closingX;
    const berth = contact + PERSONAL_SPACE;
    const midway = closingSquared * (HORIZON / 2);
    const isSoon = Math.abs(toX * closingX + toZ * closingZ - midway) < midway;
    convergingLength += (Number(isSoon) & Number(across * across < berth * berth * closingSquared)) << 1;
  }
  lengths.converging = convergingLength;
  lengths.close = closeLength;
}
