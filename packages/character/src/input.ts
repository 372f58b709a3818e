import { clamp, wrapAngle } from '@muster/shared';

/** The bits of `MoveInput.buttons`. */
export const BUTTONS = { jump: 1, crouch: 2, sprint: 4, walk: 8, slash: 16, throw: 32, fly: 64 } as const;

/** The bits above those of `BUTTONS`, up to this, are free for a game's own modes. */
const MAX_BUTTONS = 0xffff;
/** Radians. Wrapping a larger angle gives noise. */
const MAX_YAW = 1e9;

/** What a player asks for in one step. */
export interface MoveInput {
  /** From -1 to 1, to the camera's right. */
  right: number;
  /** From -1 to 1, away from the camera. */
  forward: number;
  /** From -1 to 1. Walking and falling ignore it. */
  up: number;
  /** The camera's turn about +Y, in radians. At 0 it looks along -Z. */
  yaw: number;
  /** The camera's tilt in radians, positive when it looks up. */
  pitch: number;
  /** The `BUTTONS` that are held. The mover finds the presses. */
  buttons: number;
}

export function createMoveInput(): MoveInput {
  return { right: 0, forward: 0, up: 0, yaw: 0, pitch: 0, buttons: 0 };
}

/** Brings every field into its range. What is not a finite number means no input. */
export function copySanitized(input: Readonly<MoveInput>, out: MoveInput): MoveInput {
  const { yaw, buttons } = input;
  out.right = within(input.right, 1);
  out.forward = within(input.forward, 1);
  out.up = within(input.up, 1);
  out.yaw = Number.isFinite(yaw) && Math.abs(yaw) < MAX_YAW ? wrapYaw(yaw) : 0;
  out.pitch = within(input.pitch, Math.PI / 2);
  out.buttons = Number.isInteger(buttons) && buttons > 0 && buttons <= MAX_BUTTONS ? buttons : 0;
  return out;
}

/** Leaves an angle that is in range alone, so that a second pass changes nothing. */
function wrapYaw(yaw: number): number {
  return Math.abs(yaw) <= Math.PI ? yaw : within(wrapAngle(yaw), Math.PI);
}

function within(value: number, limit: number): number {
  return Number.isFinite(value) ? clamp(value, -limit, limit) : 0;
}
