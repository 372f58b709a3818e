import type { Clip } from '../pose.ts';
import { createTracks, oneShot } from '../tracks.ts';
import { STANCE } from './idle.ts';

const DURATION = 0.4;

/** Seconds at which each beat is reached. */
const STRETCHED = 0.09;
const TUCKED = 0.27;

const { track, armTrack, footTrack } = createTracks();

// The fade into the first pose is all the anticipation there is time for.
const shift = track(
  [0, -0.13, -0.02],
  [STRETCHED, [0, 0.02, 0.02]],
  [TUCKED, [0, -0.01, 0]],
  [DURATION, [0, -0.02, 0]],
);
const hips = track(
  [0.22, -0.1, 0],
  [STRETCHED, [0.04, -0.12, 0.02]],
  [TUCKED, [0.02, -0.2, 0.07]],
  [DURATION, [0.04, -0.14, 0.04]],
);
const chest = track(
  [0.36, -0.05, 0],
  [STRETCHED + 0.03, [-0.08, 0.1, -0.03]],
  [TUCKED + 0.03, [0.16, 0.16, -0.05]],
  [DURATION, [0.14, 0.06, -0.02]],
);
const head = track([0.14, 0, 0], [STRETCHED + 0.07, [-0.2, 0, 0]], [DURATION, [0.16, 0, 0]]);

const swordArm = armTrack(
  { wrist: [-0.16, -0.37, 0.02], elbow: [-0.4, 0, -1], weapon: [-0.3, 0.5, 0.8] },
  [STRETCHED + 0.03, [-0.2, -0.08, 0.3], [-0.6, -0.7, -0.4], [-0.3, 0.85, 0.4]],
  [TUCKED, [-0.28, 0.17, 0.2], [-0.6, -0.8, -0.2], [-0.15, 0.9, -0.35]],
  [DURATION, [-0.37, 0.03, 0.15], [-0.4, -0.55, -0.75], [-0.32, 0.92, -0.12]],
);
const shieldArm = armTrack(
  { wrist: [0.12, -0.27, 0.16], elbow: [0.8, -0.2, -0.7], weapon: [-0.05, 1, -0.1] },
  [STRETCHED + 0.04, [0.17, -0.2, 0.2], [0.8, -0.3, -0.6], [-0.1, 1, 0]],
  [TUCKED + 0.02, [0.29, -0.2, 0.05], [0.7, -0.2, -0.8], [-0.3, 1, 0.1]],
  [DURATION, [0.31, -0.14, 0.14], [0.7, -0.2, -0.8], [-0.35, 1, 0]],
);

const leadingFoot = footTrack(
  STANCE.feet.Left,
  [0.035, 0, 0, 0.3],
  [STRETCHED, 0.07, 0.02, 0.65],
  [TUCKED - 0.03, 0.33, 0.24, 0.4, 0.02],
  [DURATION, 0.19, 0.2, 0.2, 0.06],
);
const trailingFoot = footTrack(
  STANCE.feet.Right,
  [0.04, 0, 0, 0.35],
  [STRETCHED - 0.02, 0.008, 0, 0.75],
  [STRETCHED + 0.07, 0.1, -0.25, 1.3, 0.04],
  [TUCKED + 0.03, 0.28, -0.31, 1.5, 0.03],
  [DURATION, 0.2, -0.2, 1.15, -0.02],
);
const updraft = track([0], [STRETCHED + 0.03, [-1]], [TUCKED - 0.04, [-0.6]], [DURATION, [1]]);

/** Springs from a slight crouch and drives a knee up. It has no rise: the character's movement gives that. */
export const jump: Clip = oneShot('Jump', DURATION, {
  shift,
  hips,
  chest,
  head,
  feet: { Left: leadingFoot, Right: trailingFoot },
  arms: { Left: shieldArm, Right: swordArm },
  updraft,
});
