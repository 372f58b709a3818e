import { growPinned, pinned } from '@muster/shared';

export const NO_SPEED_LIMIT = 64;

/**
 * What avoidance asks of each character, by row. All zero asks nothing. They are columns and not records, since most
 * pairs write only one or two, and neighbours' rows then share cache lines.
 */
export interface Reactions {
  /** The weighted count of those around it. */
  readonly crowding: Float32Array;
  /** 1 if any of the rest may be set. */
  readonly isDisturbed: Uint8Array;
  /** A velocity to add to its course. */
  readonly steerX: Float32Array;
  readonly steerZ: Float32Array;
  /** `NO_SPEED_LIMIT` less the most metres per second at which it will not run into whoever is ahead. */
  readonly braking: Float32Array;
  readonly shoveX: Float32Array;
  readonly shoveZ: Float32Array;
  /** 1 if someone stands close ahead of it. */
  readonly facesBystander: Uint8Array;
}

const EMPTY = {
  crowding: new Float32Array(0),
  isDisturbed: new Uint8Array(0),
  steerX: new Float32Array(0),
  steerZ: new Float32Array(0),
  braking: new Float32Array(0),
  shoveX: new Float32Array(0),
  shoveZ: new Float32Array(0),
  facesBystander: new Uint8Array(0),
} satisfies Reactions;
const NAMES = Object.keys(EMPTY) as (keyof Reactions)[];

export function createReactions(): Reactions {
  return pinned(EMPTY);
}

export function growReactions(reactions: Reactions, rows: number): void {
  for (const name of NAMES) growPinned(reactions, name, rows);
}

export function clearReactions(reactions: Reactions, firstRow: number, endRow: number): void {
  for (const name of NAMES) reactions[name].fill(0, firstRow, endRow);
}
