import { InputError, type Point3 } from '@muster/shared';
import type { Mover } from './mover.ts';

/** All that a step reads of the past. It is flat, so `{ ...state }` saves it. A mode may declare more fields. */
export interface MoverState {
  [field: string]: number;
  /** The feet, in metres. */
  x: number;
  y: number;
  z: number;
  /** Metres per second. A walker's `vy` is 0, even on a slope. */
  vx: number;
  vy: number;
  vz: number;
  /** Radians about +Y. At 0 the character faces +Z. */
  yaw: number;
  /** An index into the mover's `modes`. */
  mode: number;
  /** 0 or 1. */
  crouched: number;
  /** @internal Those of the last step's input. */
  buttons: number;
  /** @internal Steps left in which it counts as having ground to jump from. */
  footing: number;
  /** @internal Steps left in which a press of jump still counts. */
  jumpBuffer: number;
  /** @internal Newtons, for the next step. */
  forceX: number;
  /** @internal */
  forceY: number;
  /** @internal */
  forceZ: number;
  /** @internal Newton seconds, for the next step. */
  impulseX: number;
  /** @internal */
  impulseY: number;
  /** @internal */
  impulseZ: number;
  /** @internal 0, or 1 more than an index into `ACTIONS`. */
  action: number;
  /** @internal Steps since the action began. */
  actionSteps: number;
  /** @internal An index into `POSES`: what it is seen to do, whichever clip shows that. */
  pose: number;
  /** An index into the model's clips. 0 with no model. */
  clip: number;
  /** From 0 to 1. */
  phase: number;
  /** 1 plays the clip as authored. */
  rate: number;
  /** 0 or 1. */
  loop: number;
  /** Counts every start of a clip. */
  plays: number;
  /** Seconds to blend into the latest start. */
  fade: number;
}

export const BLANK_STATE: Readonly<MoverState> = {
  x: 0,
  y: 0,
  z: 0,
  vx: 0,
  vy: 0,
  vz: 0,
  yaw: 0,
  mode: 0,
  crouched: 0,
  buttons: 0,
  footing: 0,
  jumpBuffer: 0,
  forceX: 0,
  forceY: 0,
  forceZ: 0,
  impulseX: 0,
  impulseY: 0,
  impulseZ: 0,
  action: 0,
  actionSteps: 0,
  pose: 0,
  clip: 0,
  phase: 0,
  rate: 1,
  loop: 1,
  plays: 0,
  fade: 0,
};

/** A character that stands with its feet at a place. It falls at its first step if there is no ground there. */
export function createMoverState(
  mover: Mover,
  { x = 0, y = 0, z = 0, yaw = 0 }: Partial<Point3 & { yaw: number }> = {},
): MoverState {
  if (![x, y, z, yaw].every(Number.isFinite))
    throw new InputError(`A character must start at a finite place and yaw, not ${x}, ${y}, ${z} and ${yaw}`);
  return { ...mover.initialState, x, y, z, yaw };
}
