import { type EffectKind, type EffectPlace, groundHeightAt, type Point3 } from 'muster';
import type { Crowd } from 'muster/server';
import { clamp } from '../maths.ts';

/** Metres: the highest that an effect may start. */
const HIGHEST = 1000;

/** One tick of a bomb's burning. */
export const FUSE: EffectKind = {
  name: 'fuse',
  range: 60,
  emitters: [
    {
      shape: 'puff',
      count: 1,
      life: [0.5, 0.9],
      speed: [0.1, 0.5],
      gravity: -1.2,
      drag: 2,
      radius: [0.05, 0.22],
      colors: [0x6a6862, 0xb0b2b0],
      opacity: 0.45,
    },
    {
      shape: 'streak',
      count: 5,
      life: [0.12, 0.3],
      speed: [1, 3],
      gravity: 6,
      drag: 2,
      radius: [0.018, 0.01],
      colors: [0, 0],
      glow: 12,
    },
    { shape: 'flare', count: 1, life: [0.06, 0.06], radius: [0.16, 0.12], colors: [0, 0], glow: 12 },
  ],
};

/** An effect's height is counted from the ground. */
export function placeOfEffect({ level }: Crowd, { x, y, z }: Point3): EffectPlace {
  return { x, z, height: clamp(y - groundHeightAt(level.terrain, x, z), 0, HIGHEST) };
}
