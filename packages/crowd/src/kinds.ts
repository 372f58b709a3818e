import { type Asset, clamp, roundTo, type Row } from '@muster/shared';
import { DEFAULT_RADIUS } from './agent.ts';
import type { Crowd } from './crowd.ts';

/** The built-in knight's, with its sword and shield, in metres. Its body has the crowd's default radius. */
const KNIGHT_FOOTPRINT = 0.49;
const RADII = { least: 0.15, most: 0.6, step: 0.05 };

/** The radius that suits a character with this model, from 0.15 to 0.6 m, as `defineGame` gives it. */
export function bodyRadiusOf({ footprint }: Asset): number {
  const radius = roundTo((DEFAULT_RADIUS * footprint) / KNIGHT_FOOTPRINT, RADII.step);
  return clamp(radius, RADII.least, RADII.most);
}

/** The speed at which a character's walk looks natural, in metres per second. */
export function walkSpeedOf(crowd: Crowd, row: Row): number {
  return crowd.gaits[crowd.models.asset[row]].walkSpeed;
}

/** The speed at which a character's run looks natural, in metres per second. */
export function runSpeedOf(crowd: Crowd, row: Row): number {
  return crowd.gaits[crowd.models.asset[row]].runSpeed;
}
