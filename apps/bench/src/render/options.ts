import { QUALITIES } from '@muster/renderer';
import type { SceneName } from '@muster/server';
import type { CameraName } from './cameras.ts';

/** `reference` is not timed: it is the picture at full detail that `muster`'s is compared with. */
export const ROW_NAMES = ['muster', 'reference', 'plain', 'three', 'three-clones'] as const;
export const QUALITY_NAMES = Object.keys(QUALITIES) as (keyof typeof QUALITIES)[];

export type RowName = (typeof ROW_NAMES)[number];

/** `field` is the benchmark's own: an even crowd on open ground. */
export type StageName = SceneName | 'field';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface RenderBenchOptions {
  readonly crowd?: readonly number[];
  readonly scene?: readonly StageName[];
  /** Default: the built-in knight. */
  readonly character?: string;
  readonly rows?: readonly RowName[];
  readonly camera?: readonly CameraName[];
  /** The folder for the pictures. */
  readonly out: string;
  readonly size?: Size;
  readonly quality: (typeof QUALITY_NAMES)[number];
  /** The most that a row measures. A slow one measures fewer. */
  readonly frames: number;
  /** The rows that a packet changes. Default: as many as the fullest of a real stream's. */
  readonly changes?: number;
}

/** What every row of a run shares. */
export interface Settings extends Pick<RenderBenchOptions, 'out' | 'quality' | 'frames'> {
  readonly size: Size;
  readonly cameras: readonly CameraName[];
}
