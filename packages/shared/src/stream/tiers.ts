import { DEGREE } from '../math.ts';

/** How far a client's copy of a character may be from the server's. */
export interface Bound {
  /** Metres over the ground. */
  readonly position: number;
  /** Radians. */
  readonly facing: number;
  /** Zero where the pose is exact. Otherwise the clip may be this many ticks late, and its phase is the client's. */
  readonly clipLag: number;
}

/** The bound of a cell that the client does not follow: who is there, and where, may be out of date. */
export const NO_BOUND: Bound = { position: Infinity, facing: Math.PI, clipLag: Infinity };

/** How precisely a cell is sent. */
export interface Tier {
  readonly bound: Bound;
  /** While the budget allows, characters up to this many metres from the viewpoint get this tier or a finer one. */
  readonly range: number;
  /** Metres. */
  readonly positionStep: number;
  /** Metres per second. */
  readonly speedStep: number;
  /** The bits of a heading: there are 2 to this power. */
  readonly headingBits: number;
  /** The step of the angle between the facing and the heading, in radians. */
  readonly twistStep: number;
  /** The orders of the codes for a change of heading and of speed. */
  readonly headingOrder: number;
  readonly speedOrder: number;
}

/** From fine to coarse. Only a budget or an overloaded room brings the last two into use. */
export const TIERS: readonly Tier[] = [
  {
    bound: { position: 0.05, facing: 10 * DEGREE, clipLag: 0 },
    range: 50,
    positionStep: 0.03,
    speedStep: 0.03,
    headingBits: 7,
    twistStep: 10 * DEGREE,
    headingOrder: 2,
    speedOrder: 2,
  },
  {
    bound: { position: 0.2, facing: 25 * DEGREE, clipLag: 0 },
    range: 150,
    positionStep: 0.12,
    speedStep: 0.06,
    headingBits: 6,
    twistStep: 25 * DEGREE,
    headingOrder: 2,
    speedOrder: 2,
  },
  {
    bound: { position: 0.6, facing: 45 * DEGREE, clipLag: 0 },
    range: Infinity,
    positionStep: 0.36,
    speedStep: 0.09,
    headingBits: 6,
    twistStep: 45 * DEGREE,
    headingOrder: 3,
    speedOrder: 2,
  },
  {
    bound: { position: 2, facing: 90 * DEGREE, clipLag: 8 },
    range: Infinity,
    positionStep: 1.2,
    speedStep: 0.18,
    headingBits: 5,
    twistStep: 90 * DEGREE,
    headingOrder: 3,
    speedOrder: 1,
  },
  {
    bound: { position: 6, facing: 180 * DEGREE, clipLag: 64 },
    range: Infinity,
    positionStep: 2.5,
    speedStep: 0.3,
    headingBits: 5,
    twistStep: 90 * DEGREE,
    headingOrder: 3,
    speedOrder: 1,
  },
];

/** In place of an index into `TIERS`, for a cell that a client does not follow. */
export const NO_TIER = TIERS.length;

/** The tier at which a character is sighted in a cell that is not followed. */
export const SIGHTING_TIER = 2;

/** An index into `TIERS`. */
export function tierAt(distance: number): number {
  let tier = 0;
  while (distance > TIERS[tier].range) tier++;
  return tier;
}

/** Whether a client that goes from one tier to the other already has the animation state. */
export function sharePoses(tier: number, other: number): boolean {
  return TIERS[tier].bound.clipLag === 0 && TIERS[other].bound.clipLag === 0;
}
