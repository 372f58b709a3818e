import { type Asset, clamp, roundTo } from '@muster/shared';
import { DEFAULT_RADIUS } from './agent.ts';
import type { Crowd } from './crowd.ts';

/** The built-in knight's, with its sword and shield, in metres. Its body has the crowd's default radius. */
const KNIGHT_FOOTPRINT = 0.49;
const RADII = { least: 0.15, most: 0.6, step: 0.05 };

/** The kinds of character among a game's assets. */
export function kindsAmong(assets: readonly Asset[]): Asset[] {
  return assets.filter(({ kind }) => kind === 'animated');
}

export function radiusOf({ footprint }: Asset): number {
  const radius = roundTo((DEFAULT_RADIUS * footprint) / KNIGHT_FOOTPRINT, RADII.step);
  return clamp(radius, RADII.least, RADII.most);
}

export function widestRadiusOf(assets: readonly Asset[]): number {
  return Math.max(...kindsAmong(assets).map(radiusOf));
}

/** The speed at which a character's walk looks natural, in metres per second. */
export function walkSpeedOf(crowd: Crowd, row: number): number {
  return crowd.gaits[crowd.models.asset[row]].walkSpeed;
}

/** The speed at which a character's run looks natural, in metres per second. */
export function runSpeedOf(crowd: Crowd, row: number): number {
  return crowd.gaits[crowd.models.asset[row]].runSpeed;
}
