import { clamp, type Clip, flatLength, type TraversalMarks } from '@muster/shared';
import { SKIN } from '../capsule.ts';

/** Metres from the ledge at which a clip's hands are left. Any further, and the root is moved to bring them in. */
const GRIP = 0.06;
/** Metres that the root rises before it counts as off the ground. */
const LIFT_OFF = 0.03;

/** A way over an obstacle, as it was animated. Times are in seconds into it. */
export interface TraversalMove {
  /** An index into the model's clips, or -1 for a move that has none. */
  readonly clip: number;
  readonly duration: number;
  readonly entry: TraversalMarks['entry'];
  readonly contacts: TraversalMarks['contacts'];
  /** When the root leaves the ground. */
  readonly liftOff: number;
  /** Of the obstacle, in metres. */
  readonly depth: number;
  /** The root at evenly spaced times, in metres beyond the front ledge and above it. */
  readonly ahead: readonly number[];
  readonly up: readonly number[];
}

/** Null for a clip that has no marks. */
export function moveOfClip(clips: readonly Clip[], index: number): TraversalMove | null {
  const { traversal, rootMotion, duration } = clips[index];
  if (!traversal) return null;
  const { entry, contacts, obstacle, rise, hands } = traversal;
  const move = {
    clip: index,
    duration,
    entry,
    contacts,
    liftOff:
      (Math.max(rise.findIndex((y) => y > rise[0] + LIFT_OFF) - 1, 0) * duration) /
      Math.max(rise.length - 1, 1),
    depth: obstacle.depth,
    ahead: rise.map((_, frame) => (rootMotion?.[frame * 2 + 1] ?? 0) - obstacle.distance),
    up: rise.map((y) => y - obstacle.height),
  };
  if (hands.length === 0) return move;

  const meanOf = (axis: number): number => hands.reduce((sum, hand) => sum + hand[axis], 0) / hands.length;
  const over = upAt(move, contacts.ledge) + meanOf(1);
  const beyond = aheadAt(move, contacts.ledge) + meanOf(2);
  const excess = Math.max(1 - GRIP / flatLength(over, beyond), 0);
  return {
    ...move,
    ahead: move.ahead.map((metres) => metres - beyond * excess),
    up: move.up.map((metres) => metres - over * excess),
  };
}

/** The ways in which a leap ends: on the floor behind, in the air behind, or on top. */
export const LEAP = { hurdle: 0, vault: 1, mantle: 2 } as const;
/** Metres per second. */
export const LEAP_SPEED = 3;

/** Moves for a model with no clips. The capsule rises clear of the ledge before it goes over. */
export function createLeaps(radius: number): TraversalMove[] {
  const [frames, duration, ledge, back, height] = [41, 1, 0.35, 0.65, 1];
  const clear = radius + SKIN;
  const times = Array.from({ length: frames }, (_, frame) => (frame * duration) / (frames - 1));
  const ahead = times.map((time) =>
    time <= ledge
      ? (time - ledge) * LEAP_SPEED - clear
      : Math.min((time - ledge) / (back - ledge), 1) * 2 * clear -
        clear +
        Math.max(time - back, 0) * LEAP_SPEED,
  );
  const up = times.map((time) => {
    if (time <= ledge) return -height * (1 - time / ledge) ** 1.5;
    if (time <= back) return 0.4 * ((time - ledge) / (back - ledge)) * (1 - (time - ledge) / (back - ledge));
    return -height * ((time - back) / (duration - back)) ** 1.5;
  });
  const leap = { clip: -1, duration, entry: [0, 0] as const, liftOff: 0, depth: 0, ahead, up };
  const cutAt = (time: number) => {
    const kept = Math.round((time / duration) * (frames - 1)) + 1;
    return { ...leap, duration: time, ahead: ahead.slice(0, kept), up: up.slice(0, kept) };
  };
  return [
    { ...leap, contacts: { ledge, back, floor: duration } },
    { ...cutAt(back + 0.1), contacts: { ledge, back } },
    { ...cutAt(back), contacts: { ledge, floor: back } },
  ];
}

export function aheadAt(move: TraversalMove, time: number): number {
  return sample(move.ahead, time / move.duration);
}

export function upAt(move: TraversalMove, time: number): number {
  return sample(move.up, time / move.duration);
}

function sample(curve: readonly number[], phase: number): number {
  const position = clamp(phase, 0, 1) * (curve.length - 1);
  const before = curve[Math.floor(position)];
  return before + (curve[Math.ceil(position)] - before) * (position % 1);
}
