import { TIERS } from '@muster/shared';

/**
 * By level of shedding, then by tier: the metres that the tier goes to. A level drops whole tiers, since each tier in use
 * costs a pass over its characters. No cell is given up, since keeping track of its members would cost more.
 */
export const TIER_RANGES: readonly (readonly number[])[] = [
  TIERS.map(({ range }) => range),
  [50, 150, 150, 150, Infinity],
  [50, 50, 50, 50, Infinity],
  [20, 20, 20, 20, Infinity],
];

export const MAX_SHED_LEVEL = TIER_RANGES.length - 1;
