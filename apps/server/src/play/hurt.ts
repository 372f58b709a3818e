import type { Point } from 'muster';
import type { Crowd } from 'muster/server';
import { flinch } from '../blows.ts';

/** What a player's blow or bomb does to one of the crowd. `damage` is out of 100. */
export type Hurt = (crowd: Crowd, row: number, damage: number, source: Point) => void;

export const merelyFlinch: Hurt = (crowd, row) => flinch(crowd, row);
