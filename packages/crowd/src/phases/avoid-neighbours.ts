import type { Crowd } from '../crowd.ts';
import { DENSITY_RANGE } from '../density.ts';
import { BODY, NEIGHBOUR_RANGE } from '../neighbour-grid.ts';

/** How far ahead a collision is foreseen, in seconds. */
const HORIZON = 3;
/** Added to the time that is left for a sidestep, in seconds, so that a late one is not a leap. */
const REACTION_TIME = 0.25;
/** The room that two characters like between their bodies, in metres. */
const PERSONAL_SPACE = 0.25;
/** Metres per second of turning away, for each metre inside that room. */
const SEPARATION_GAIN = 1.5;
/** Two who would miss by less than this many metres both keep right, so they never mirror each other. */
const KEEP_RIGHT = 0.1;
/** How much more those ahead count towards density than those beside, and those behind less. */
const FORWARD_BIAS = 1;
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

/** Visits each pair once, and leaves in both bodies what they should do about each other. */
export function avoidNeighbours({ neighbours }: Crowd): void {
  const { starts, cellOf, bodies, count } = neighbours;
  const { side } = neighbours.cells;

  for (let place = 1; place <= count; place++) {
    const body = place * BODY.stride;
    const cell = cellOf[place];
    const x = bodies[body + BODY.x];
    const z = bodies[body + BODY.z];
    // The rest of its own cell and the next, then the three in the next line. The others have visited it.
    const firstEnd = starts[cell + 2];
    const skipped = starts[cell + side - 1] - firstEnd;
    const end = starts[cell + side + 2] - skipped;

    for (let index = place + 1; index < end; index++) {
      const other = (index + (skipped & ((firstEnd - 1 - index) >> 31))) * BODY.stride;
      const toX = bodies[other + BODY.x] - x;
      const toZ = bodies[other + BODY.z] - z;
      const distanceSquared = toX * toX + toZ * toZ;
      if (distanceSquared >= NEIGHBOUR_RANGE ** 2) continue;
      anticipate(bodies, body, other);
      if (
        distanceSquared < DENSITY_RANGE ** 2 ||
        bodies[body + BODY.radius] + bodies[other + BODY.radius] > 1
      ) {
        keepApart(bodies, body, other);
      }
    }
  }
}

/** If their courses pass too close, each steps aside fast enough to be clear in time. Bystanders leave it to walkers. */
function anticipate(bodies: Float32Array, body: number, other: number): void {
  const toX = bodies[other + BODY.x] - bodies[body + BODY.x];
  const toZ = bodies[other + BODY.z] - bodies[body + BODY.z];
  const closingX = bodies[body + BODY.vx] - bodies[other + BODY.vx];
  const closingZ = bodies[body + BODY.vz] - bodies[other + BODY.vz];
  const approach = toX * closingX + toZ * closingZ;
  const closingSquared = closingX * closingX + closingZ * closingZ;
  const across = toX * closingZ - toZ * closingX;
  const berth = bodies[body + BODY.radius] + bodies[other + BODY.radius] + PERSONAL_SPACE;
  // Most pairs fail one of three tests, at random, and one branch is mispredicted less than three.
  const isTooClose = across * across < berth * berth * closingSquared;
  if (!(Number(approach > 0) & Number(approach < closingSquared * HORIZON) & Number(isTooClose))) return;

  const closing = Math.sqrt(closingSquared);
  const miss = across / closing;
  const seconds = approach / closingSquared;
  const urgency = (1 - seconds / HORIZON) / (seconds + REACTION_TIME);
  const sidestep = ((miss > -KEEP_RIGHT ? miss - berth : miss + berth) * urgency) / closing;
  const share = weightOf(bodies, body);
  const otherShare = weightOf(bodies, other);
  // In a crush, those who go the same way queue. Were they to swerve round each other, they would tie a knot.
  const together =
    bodies[body + BODY.vx] * bodies[other + BODY.vx] + bodies[body + BODY.vz] * bodies[other + BODY.vz];
  const freedom = together > 0 ? Math.min(1, bodies[body + BODY.freedom], bodies[other + BODY.freedom]) : 1;
  // Alone, a walker steps twice as far.
  const scale = sidestep * freedom * freedom * (3 - share - otherShare);
  bodies[body + BODY.steerX] += closingZ * scale * share;
  bodies[body + BODY.steerZ] -= closingX * scale * share;
  bodies[other + BODY.steerX] -= closingZ * scale * otherShare;
  bodies[other + BODY.steerZ] += closingX * scale * otherShare;
}

/** What two do at close quarters: slow for the crush, turn away, keep their distance and, failing that, shove. */
function keepApart(bodies: Float32Array, body: number, other: number): void {
  let toX = bodies[other + BODY.x] - bodies[body + BODY.x];
  let toZ = bodies[other + BODY.z] - bodies[body + BODY.z];
  if (toX === 0 && toZ === 0) {
    toX = Math.sin(body + other * 7) * 1e-3;
    toZ = Math.cos(body + other * 7) * 1e-3;
  }
  const distanceSquared = toX * toX + toZ * toZ;
  const distance = Math.sqrt(distanceSquared);
  const contact = bodies[body + BODY.radius] + bodies[other + BODY.radius];
  const ahead = toX * bodies[body + BODY.facingX] + toZ * bodies[body + BODY.facingZ];
  const otherAhead = -toX * bodies[other + BODY.facingX] - toZ * bodies[other + BODY.facingZ];

  const weight = Math.max(0, 1 - distanceSquared / DENSITY_RANGE ** 2);
  const bias = (weight * FORWARD_BIAS) / distance;
  bodies[body + BODY.crowding] += weight + bias * ahead;
  bodies[other + BODY.crowding] += weight + bias * otherAhead;

  // The other is in the way if it lies ahead, and less far aside than the two are wide.
  const clear = Math.max(0, distanceSquared - contact * contact);
  if (ahead * Math.abs(ahead) > clear) limitSpeed(bodies, body, other);
  if (otherAhead * Math.abs(otherAhead) > clear) limitSpeed(bodies, other, body);

  const intrusion = contact + PERSONAL_SPACE - distance;
  if (intrusion <= 0) return;
  const share = weightOf(bodies, body);
  const otherShare = weightOf(bodies, other);
  const turn = (intrusion * SEPARATION_GAIN) / distance;
  bodies[body + BODY.steerX] -= toX * turn * share;
  bodies[body + BODY.steerZ] -= toZ * turn * share;
  bodies[other + BODY.steerX] += toX * turn * otherShare;
  bodies[other + BODY.steerZ] += toZ * turn * otherShare;
  if (ahead > 0 && otherShare === 0) bodies[body + BODY.facesBystander] = 1;
  if (otherAhead > 0 && share === 0) bodies[other + BODY.facesBystander] = 1;

  const shove = ((contact - GIVE - distance) * SHOVE_GAIN) / distance;
  if (shove <= 0) return;
  bodies[body + BODY.shoveX] -= toX * shove;
  bodies[body + BODY.shoveZ] -= toZ * shove;
  bodies[other + BODY.shoveX] += toX * shove;
  bodies[other + BODY.shoveZ] += toZ * shove;
}

/** A character waits behind one who is going its way. It edges past anyone else, so that no two wait for each other. */
function limitSpeed(bodies: Float32Array, body: number, leader: number): void {
  const toX = bodies[leader + BODY.x] - bodies[body + BODY.x];
  const toZ = bodies[leader + BODY.z] - bodies[body + BODY.z];
  const facingX = bodies[body + BODY.facingX];
  const facingZ = bodies[body + BODY.facingZ];
  const contact = bodies[body + BODY.radius] + bodies[leader + BODY.radius];
  const aside = toX * facingZ - toZ * facingX;
  const depth = Math.sqrt(Math.max(0, contact * contact - aside * aside));
  const gap = toX * facingX + toZ * facingZ - depth;
  const alignment = facingX * bodies[leader + BODY.facingX] + facingZ * bodies[leader + BODY.facingZ];
  const safe = gap / HEADWAY + Math.max(0, alignment) * bodies[leader + BODY.speed] * TRUST;

  const leads = toX * bodies[leader + BODY.vx] + toZ * bodies[leader + BODY.vz] > 0;
  const follows = toX * bodies[body + BODY.vx] + toZ * bodies[body + BODY.vz] > 0;
  // Little of the speed goes into a glancing touch.
  const squareness = Math.max(depth / contact, MOST_GLANCING);
  const limit = Math.max(safe, leads && follows && alignment > SAME_WAY ? 0 : CREEP) / squareness;
  if (limit < bodies[body + BODY.speedLimit]) bodies[body + BODY.speedLimit] = limit;
}

/** 1 for a walker and 0 for a bystander. */
function weightOf(bodies: Float32Array, body: number): number {
  return bodies[body + BODY.vx] !== 0 || bodies[body + BODY.vz] !== 0 ? 1 : 0;
}
