import type { Clip } from '../pose.ts';
import { createTracks, oneShot } from '../tracks.ts';
import { STANCE } from './idle.ts';

const DURATION = 1.3;

/** Seconds at which each beat is reached. */
const JOLT = 0.12;
const STAGGER = 0.36;
const BUCKLE = 0.54;
const SEAT = 0.72;
const FLAT = 0.88;
const BOUNCE = 0.98;
const DOWN = 1.09;
const STILL = 1.22;

const { track, armTrack, footTrack } = createTracks();

const shift = track(
  STANCE.shift,
  [JOLT, [-0.01, -0.03, -0.09]],
  [STAGGER, [-0.03, -0.11, -0.25]],
  [BUCKLE, [-0.02, -0.27, -0.41]],
  [SEAT - 0.05, [0, -0.51, -0.57]],
  [SEAT, [0, -0.61, -0.62]],
  [FLAT, [0, -0.652, -0.68]],
  [BOUNCE, [0, -0.635, -0.7]],
  [DOWN, [0, -0.655, -0.7]],
);
const topple = track(
  [0],
  [JOLT, [0.14]],
  [STAGGER, [0.16]],
  [BUCKLE, [0.42]],
  [SEAT, [1.05]],
  [FLAT, [Math.PI / 2]],
);
const hips = track(STANCE.hips, [STAGGER, [0, -0.3, 0.04]], [SEAT, [0, -0.04, 0]], [FLAT, [0, 0, 0.04]]);
const chest = track(
  STANCE.chest,
  [JOLT, [-0.34, -0.34, 0.06]],
  [STAGGER, [-0.05, -0.3, 0.1]],
  [BUCKLE, [0.32, -0.15, 0.06]],
  [SEAT, [0.45, -0.05, 0]],
  [FLAT, [0, 0, -0.04]],
  [BOUNCE, [0.1, 0, -0.05]],
  [DOWN, [0, 0, -0.06]],
);
const head = track(
  STANCE.head,
  [0.05, [0.12, 0, 0]],
  [JOLT + 0.07, [-0.55, -0.3, 0.1]],
  [STAGGER + 0.04, [-0.1, -0.3, 0.2]],
  [SEAT, [0.85, -0.15, 0.05]],
  [FLAT + 0.03, [0.04, -0.3, 0]],
  [BOUNCE + 0.03, [0.22, -0.5, 0]],
  [DOWN + 0.03, [0.02, -0.8, 0]],
  [STILL, [0, -0.95, 0]],
);

// The arms trail the fall, and land after the back does.
const swordArm = armTrack(
  STANCE.arms.Right,
  [JOLT + 0.05, [-0.3, -0.12, 0.22], [-0.5, -0.7, -0.5], [-0.45, 0.85, 0.2]],
  [STAGGER + 0.04, [-0.3, -0.29, 0.12], [-0.4, -0.1, -1], [-0.6, 0.45, 0.65]],
  [SEAT, [-0.28, -0.08, 0.31], [-0.5, -0.8, -0.3], [-0.45, 0.75, 0.45]],
  [FLAT, [-0.38, -0.08, 0.17], [-0.2, -0.9, -0.4], [-0.4, 0.85, 0.35]],
  [BOUNCE + 0.02, [-0.42, -0.1, -0.1], [0, -1, -0.1], [-0.4, 0.9, -0.04]],
  [DOWN, [-0.42, -0.1, -0.07], [0, -1, -0.1], [-0.42, 0.9, 0.02]],
  [STILL - 0.04, [-0.42, -0.1, -0.099], [0, -1, -0.1], [-0.44, 0.9, -0.075]],
);
const shieldArm = armTrack(
  STANCE.arms.Left,
  [JOLT + 0.05, [0.2, -0.16, 0.28], [0.7, -0.6, -0.4], [0.05, 1, 0.1]],
  [STAGGER + 0.04, [0.2, -0.33, 0.16], [0.6, -0.1, -0.8], [0, 0.7, 0.7]],
  [SEAT, [0.22, -0.2, 0.3], [0.8, -0.3, -0.5], [-0.3, 0.7, 0.6]],
  [FLAT, [0.28, -0.3, 0.12], [0.9, 0.3, -0.3], [-0.6, 0, 0.8]],
  [BOUNCE + 0.04, [0.26, -0.35, -0.088], [0.8, 0.6, -0.1], [-0.75, -0.35, 0.5]],
  [DOWN + 0.02, [0.26, -0.35, -0.065], [0.8, 0.6, -0.1], [-0.75, -0.35, 0.5]],
  [STILL, [0.26, -0.35, -0.087], [0.8, 0.6, -0.1], [-0.75, -0.35, 0.5]],
);

const leadingFoot = footTrack(
  STANCE.feet.Left,
  [JOLT, 0, 0, -0.1],
  [STAGGER, 0, 0, -0.35],
  [SEAT - 0.08, 0, 0, -0.5],
  [SEAT, 0.04, 0, -0.8],
  [FLAT + 0.02, 0.24, 0.02, -1.2, 0.1],
  [DOWN - 0.02, 0.015, 0.06, -1.1, 0.19],
  [DOWN, 0, 0.06, -1.1, 0.19],
  [STILL, 0, 0.06, -1.25, 0.19],
);
// It steps back to catch the weight, and fails to.
const trailingFoot = footTrack(
  STANCE.feet.Right,
  [0.06, 0, 0, 0],
  [JOLT, 0.02, 0, 0.2],
  [0.21, 0.07, -0.14, 0.25],
  [STAGGER - 0.07, 0.015, -0.24, 0.2],
  [STAGGER - 0.03, 0, -0.24, 0.1],
  [STAGGER + 0.02, 0, -0.24, 0],
  [BUCKLE + 0.04, 0, -0.24, 0],
  [BUCKLE + 0.08, 0.015, -0.24, -0.1],
  [SEAT, 0.04, -0.04, -0.4],
  [FLAT + 0.04, 0.13, 0.04, -0.9, -0.1],
  [DOWN - 0.03, 0.015, 0.04, -0.7, -0.17],
  [DOWN, 0, 0.04, -0.7, -0.17],
  [STILL, 0, 0.04, -0.85, -0.17],
);

/** Staggers back from a blow, buckles, falls on its back and lies still. */
export const death: Clip = oneShot('Death', DURATION, {
  shift,
  topple,
  hips,
  chest,
  head,
  feet: { Left: leadingFoot, Right: trailingFoot },
  arms: { Left: shieldArm, Right: swordArm },
});
