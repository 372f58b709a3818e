import type { ArmPose, Clip } from '../pose.ts';
import { createTracks, oneShot } from '../tracks.ts';
import { AIRBORNE } from './fall.ts';
import { STANCE } from './idle.ts';

const DURATION = 0.45;

/** Seconds at which each beat is reached. */
const FLAT = 0.04;
const DEEPEST = 0.11;
const RISEN = 0.34;

const { track, armTrack, footTrack } = createTracks();
const atEase = ({ wrist, elbow, weapon }: ArmPose) => [wrist, elbow, weapon] as const;

const shift = track(
  [0, -0.05, 0],
  [FLAT, [0, -0.16, -0.02]],
  [DEEPEST, [-0.01, -0.25, -0.05]],
  [RISEN, [0, -0.045, -0.005]],
  [DURATION, STANCE.shift],
);
const hips = track([0.05, -0.14, 0], [DEEPEST + 0.01, [0.3, -0.18, 0]], [DURATION, STANCE.hips]);
// The chest, the head and the arms each go on down a little longer.
const chest = track(
  AIRBORNE.chest,
  [DEEPEST + 0.03, [0.52, -0.08, 0.03]],
  [RISEN + 0.02, [0.02, -0.1, 0]],
  [DURATION, STANCE.chest],
);
const head = track(
  AIRBORNE.head,
  [FLAT, [0.1, 0, 0]],
  [DEEPEST + 0.06, [0.42, 0, 0]],
  [DURATION, STANCE.head],
);

const swordArm = armTrack(
  AIRBORNE.arms.Right,
  [DEEPEST + 0.04, [-0.27, -0.28, 0.18], [-0.5, 0, -1], [-0.6, 0.65, 0.45]],
  [DEEPEST + 0.11, [-0.22, -0.31, 0.18], [-0.5, 0, -1], [-0.55, 0.55, 0.62]],
  [DURATION, ...atEase(STANCE.arms.Right)],
);
const shieldArm = armTrack(
  AIRBORNE.arms.Left,
  [DEEPEST + 0.05, [0.2, -0.22, 0.24], [0.8, -0.2, -0.6], [-0.25, 1, -0.1]],
  [DURATION, ...atEase(STANCE.arms.Left)],
);

const trailingFoot = footTrack(STANCE.feet.Right, [DEEPEST, 0, 0, 0.25], [RISEN, 0, 0, 0]);
const updraft = track([1], [DEEPEST, [0.6]], [DEEPEST + 0.11, [-1]], [RISEN + 0.02, [0.15]], [DURATION, [0]]);

/** From the touch of the feet, sinks into the knees and rises to the idle stance. */
export const land: Clip = oneShot('Land', DURATION, {
  shift,
  hips,
  chest,
  head,
  feet: { Left: () => STANCE.feet.Left, Right: trailingFoot },
  arms: { Left: shieldArm, Right: swordArm },
  updraft,
});
