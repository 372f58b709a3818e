/** How precisely a cell is sent, by its distance from the viewer. */
export interface Tier {
  /** Characters up to this far from the viewpoint, in metres over the ground, get this tier or a finer one. */
  readonly range: number;
  /** The furthest that a client's position may be from the server's, in metres. */
  readonly positionBound: number;
  /** The same for the facing, in radians. */
  readonly yawBound: number;
  /** Metres. */
  readonly positionStep: number;
  /** Metres per second. */
  readonly velocityStep: number;
}

const DEGREE = Math.PI / 180;

export const TIERS: readonly Tier[] = [
  { range: 50, positionBound: 0.05, yawBound: 6 * DEGREE, positionStep: 0.01, velocityStep: 0.02 },
  { range: 150, positionBound: 0.2, yawBound: 15 * DEGREE, positionStep: 0.04, velocityStep: 0.04 },
  { range: Infinity, positionBound: 0.6, yawBound: 30 * DEGREE, positionStep: 0.12, velocityStep: 0.08 },
];

/** An index into `TIERS`. */
export function tierAt(distance: number): number {
  let tier = 0;
  while (distance > TIERS[tier].range) tier++;
  return tier;
}
