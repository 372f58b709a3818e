import { type Crowd, face, perform } from '@muster/crowd';
import { type Asset, type ClipRole, STRIKE } from '@muster/shared';
import { bearingOf, distanceBetween } from './geometry.ts';

/** Metres between two bodies: where a fighter likes to stand, and the furthest that a blow lands. */
export const GAP = { fighting: 0.9, reach: 1.6 };

export function gapBetween(crowd: Crowd, row: number, other: number): number {
  return distanceBetween(crowd, row, other) - crowd.agents.radius[row] - crowd.agents.radius[other];
}

/** Whether a character has a clip of its own for a role. A stand-in makes a poor flinch, and no fall. */
export function canPlay(crowd: Crowd, row: number, role: ClipRole): boolean {
  return !assetOf(crowd, row).standIns?.includes(role);
}

/** Turns on another and attacks. Returns the seconds that it takes. */
export function swingAt(crowd: Crowd, row: number, other: number): number {
  face(crowd, row, bearingOf(crowd, row, other));
  perform(crowd, row, 'attack');
  const { clips, roles } = assetOf(crowd, row);
  return clips[roles.attack!].duration;
}

/** Whether a clip's event is the moment that an attack lands: its strike, or its end if it has none. */
export function isBlow(crowd: Crowd, row: number, event: string): boolean {
  const { clips, roles } = assetOf(crowd, row);
  if (crowd.animators.clip[row] !== roles.attack) return false;
  return event === STRIKE || (event === 'end' && !clips[roles.attack].events?.some(isStrike));
}

export function flinch(crowd: Crowd, row: number): void {
  if (canPlay(crowd, row, 'hit')) perform(crowd, row, 'hit');
}

function isStrike({ name }: { readonly name: string }): boolean {
  return name === STRIKE;
}

function assetOf({ assets, models }: Crowd, row: number): Asset {
  return assets[models.asset[row]];
}
