import { once } from '../once.ts';
import { packTile, tileNoise } from '../tiles/paint.ts';

const SIDE = 256;

/** Red is thickness. Green and blue are its slopes, and alpha is finer wisps. */
export const paintClouds = once(() =>
  packTile(SIDE, {
    first: tileNoise(SIDE, 21, { 4: 0.2, 8: 0.26, 16: 0.26, 32: 0.15, 64: 0.08 }),
    relief: tileNoise(SIDE, 21, { 4: 0.2, 8: 0.26, 16: 0.26, 32: 0.13, 64: 0.04 }),
    steepness: 22,
    last: tileNoise(SIDE, 22, { 16: 0.4, 32: 0.35, 64: 0.25, 128: 0.15 }),
  }),
);
