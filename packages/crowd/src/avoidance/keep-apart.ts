import { BODY, type NeighbourGrid } from '../neighbour-grid.ts';
import { NO_SPEED_LIMIT } from '../reactions.ts';
import { DENSITY_RANGE } from './density.ts';
import { close, lengths, PAIR_LIST_LENGTH, PERSONAL_SPACE, rowOfBody, walks } from './pairs.ts';

/** Metres per second of turning away, for each metre inside their personal space. */
const SEPARATION_GAIN = 1.5;
/** The seconds that a character keeps between itself and whoever is in its way. */
const HEADWAY = 0.45;
/** The share of a leader's speed that its follower counts on. */
const TRUST = 0.8;
/** Metres per second at which a character edges past someone who is not going to make way. */
const CREEP = 0.2;
/** The cosine of the angle within which two go the same way, and the least that a touch is counted at. */
const SAME_WAY = 0.5;
const MOST_GLANCING = 0.25;
/** Bodies give this many metres before they push back, with this many metres per second for each more. */
const GIVE = 0.02;
const SHOVE_GAIN = 5;

/** Each pair is a character and then whoever is in its way, so it may be listed both ways round. */
const obstructed = new Int32Array(PAIR_LIST_LENGTH * 2 + 2);
const intruding = new Int32Array(PAIR_LIST_LENGTH + 2);

/** What two do at close quarters: slow for the crush, keep their distance, turn away and, failing that, shove. */
export function keepApart(grid: NeighbourGrid): void {
  weighCrowding(grid, lengths.close);
  limitSpeeds(grid, lengths.obstructed);
  separate(grid, lengths.intruding);
}

/** Someone straight ahead counts twice, and someone straight behind not at all. It also picks the next two lists. */
function weighCrowding({ bodies, entities, reactions }: NeighbourGrid, length: number): void {
  let obstructedLength = 0;
  let intrudingLength = 0;
  for (let pair = 0; pair < length; pair += 2) {
    const body = close[pair];
    const other = close[pair + 1];
    const toX = bodies[other + BODY.x] - bodies[body + BODY.x];
    const toZ = bodies[other + BODY.z] - bodies[body + BODY.z];
    const distanceSquared = toX * toX + toZ * toZ;
    const ahead = toX * bodies[body + BODY.facingX] + toZ * bodies[body + BODY.facingZ];
    const otherAhead = -toX * bodies[other + BODY.facingX] - toZ * bodies[other + BODY.facingZ];
    const nearness = 1 - distanceSquared * (1 / DENSITY_RANGE ** 2);
    const weight = (nearness + Math.abs(nearness)) / 2;
    const bias = weight / (Math.sqrt(distanceSquared) + 1e-3);
    reactions.crowding[rowOfBody(entities, body)] += weight + bias * ahead;
    reactions.crowding[rowOfBody(entities, other)] += weight + bias * otherAhead;

    // The other is in the way if it lies ahead, and less far aside than the two are wide.
    const contact = bodies[body + BODY.radius] + bodies[other + BODY.radius];
    const clear = distanceSquared - contact * contact;
    obstructed[obstructedLength] = body;
    obstructed[obstructedLength + 1] = other;
    obstructedLength += 2 * (Number(ahead > 0) & Number(ahead * ahead > clear));
    obstructed[obstructedLength] = other;
    obstructed[obstructedLength + 1] = body;
    obstructedLength += 2 * (Number(otherAhead > 0) & Number(otherAhead * otherAhead > clear));
    intruding[intrudingLength] = body;
    intruding[intrudingLength + 1] = other;
    intrudingLength += 2 * Number(distanceSquared < (contact + PERSONAL_SPACE) * (contact + PERSONAL_SPACE));
  }
  lengths.obstructed = obstructedLength;
  lengths.intruding = intrudingLength;
}

/** A character waits behind one who is going its way. It edges past anyone else, so that no two wait for each other. */
function limitSpeeds({ bodies, entities, reactions }: NeighbourGrid, length: number): void {
  for (let pair = 0; pair < length; pair += 2) {
    const body = obstructed[pair];
    const leader = obstructed[pair + 1];
    const toX = bodies[leader + BODY.x] - bodies[body + BODY.x];
    const toZ = bodies[leader + BODY.z] - bodies[body + BODY.z];
    const facingX = bodies[body + BODY.facingX];
    const facingZ = bodies[body + BODY.facingZ];
    const contact = bodies[body + BODY.radius] + bodies[leader + BODY.radius];
    const aside = toX * facingZ - toZ * facingX;
    const depth = Math.sqrt(Math.abs(contact * contact - aside * aside));
    const gap = toX * facingX + toZ * facingZ - depth;
    const alignment = facingX * bodies[leader + BODY.facingX] + facingZ * bodies[leader + BODY.facingZ];
    let safe =
      gap * (1 / HEADWAY) + (alignment + Math.abs(alignment)) * bodies[leader + BODY.speed] * (TRUST / 2);

    if (safe < CREEP) {
      const leads = toX * bodies[leader + BODY.vx] + toZ * bodies[leader + BODY.vz] > 0;
      const follows = toX * bodies[body + BODY.vx] + toZ * bodies[body + BODY.vz] > 0;
      safe = leads && follows && alignment > SAME_WAY ? Math.max(0, safe) : CREEP;
    }
    // Little of the speed goes into a glancing touch.
    const braking =
      NO_SPEED_LIMIT - (depth > contact * MOST_GLANCING ? (safe * contact) / depth : safe / MOST_GLANCING);
    const row = rowOfBody(entities, body);
    if (braking <= reactions.braking[row]) continue;
    reactions.braking[row] = braking;
    reactions.isDisturbed[row] = 1;
  }
}

function separate({ bodies, entities, reactions }: NeighbourGrid, length: number): void {
  for (let pair = 0; pair < length; pair += 2) {
    const body = intruding[pair];
    const other = intruding[pair + 1];
    const row = rowOfBody(entities, body);
    const otherRow = rowOfBody(entities, other);
    let toX = bodies[other + BODY.x] - bodies[body + BODY.x];
    let toZ = bodies[other + BODY.z] - bodies[body + BODY.z];
    if (toX === 0 && toZ === 0) {
      // Any direction parts two on one spot, as long as pairs differ.
      toX = (((row + otherRow * 3) % 17) - 8.5) * 1e-4;
      toZ = (((row * 5 + otherRow) % 13) - 6.5) * 1e-4;
    }
    const distance = Math.sqrt(toX * toX + toZ * toZ);
    const overlap = bodies[body + BODY.radius] + bodies[other + BODY.radius] - distance;
    const share = walks(bodies, body);
    const otherShare = walks(bodies, other);
    const turn = ((overlap + PERSONAL_SPACE) * SEPARATION_GAIN) / distance;
    reactions.isDisturbed[row] = reactions.isDisturbed[otherRow] = 1;
    reactions.steerX[row] -= toX * turn * share;
    reactions.steerZ[row] -= toZ * turn * share;
    reactions.steerX[otherRow] += toX * turn * otherShare;
    reactions.steerZ[otherRow] += toZ * turn * otherShare;
    if (share > otherShare && toX * bodies[body + BODY.vx] + toZ * bodies[body + BODY.vz] > 0) {
      reactions.facesBystander[row] = 1;
    } else if (otherShare > share && toX * bodies[other + BODY.vx] + toZ * bodies[other + BODY.vz] < 0) {
      reactions.facesBystander[otherRow] = 1;
    }

    if (overlap <= GIVE) continue;
    const shove = ((overlap - GIVE) * SHOVE_GAIN) / distance;
    reactions.shoveX[row] -= toX * shove;
    reactions.shoveZ[row] -= toZ * shove;
    reactions.shoveX[otherRow] += toX * shove;
    reactions.shoveZ[otherRow] += toZ * shove;
  }
}
