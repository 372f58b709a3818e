import type { Asset, ClipRole } from 'muster';
import { type Crowd, face, perform, startEffect } from 'muster/server';
import { bearingOf, distanceBetween } from './geometry.ts';

/** Metres between two bodies: where a fighter likes to stand, and the furthest that a blow lands. */
export const GAP = { fighting: 0.9, reach: 1.6 };

/** The clip's event at which a blow lands. */
const STRIKE = 'strike';
/** Metres above the ground at which a blow lands. */
const BLOW_HEIGHT = 1.2;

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
  return durationOf(crowd, row, 'attack');
}

/** Whether a clip's event is the moment that an attack lands: its strike, or its end if it has none. */
export function isBlow(crowd: Crowd, row: number, event: string): boolean {
  const { clips, roles } = assetOf(crowd, row);
  if (crowd.animators.clip[row] !== roles.attack) return false;
  return event === STRIKE || (event === 'end' && !clips[roles.attack].events?.some(isStrike));
}

/** Where a blow lands, `ahead` metres in front of whoever deals it. They fly off to the side, as the blade does. */
export function strikeSparks(crowd: Crowd, row: number, ahead: number, size = 1): void {
  const { x, z, yaw } = crowd.transforms;
  startEffect(crowd, 'sparks', {
    x: x[row] + Math.sin(yaw[row]) * ahead,
    z: z[row] + Math.cos(yaw[row]) * ahead,
    height: BLOW_HEIGHT,
    yaw: yaw[row] + Math.PI / 2,
    size,
  });
}

/** From one's centre to just short of another's body, in metres. */
export function reachTo(crowd: Crowd, row: number, other: number): number {
  return gapBetween(crowd, row, other) + crowd.agents.radius[row] * 0.6;
}

/** Seconds. */
export function durationOf(crowd: Crowd, row: number, role: ClipRole): number {
  const { clips, roles } = assetOf(crowd, row);
  return clips[roles[role]!].duration;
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
