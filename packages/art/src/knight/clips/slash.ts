import type { Clip } from '../pose.ts';
import { createTracks, oneShot } from '../tracks.ts';
import { STANCE } from './idle.ts';

const DURATION = 1.1;

/** Seconds at which each beat is reached. */
const COIL = 0.2;
const WOUND = 0.35;
const SWING = 0.435;
const HIT = 0.5;
const THROUGH = 0.58;
const SETTLED = 0.72;
const RETURN = 0.9;

const { track, armTrack, footTrack } = createTracks(DURATION);

const shift = track(
  STANCE.shift,
  [COIL, [-0.07, -0.05, -0.06]],
  [WOUND, [-0.06, -0.025, -0.04]],
  [HIT, [0, -0.125, 0.17]],
  [THROUGH, [0.025, -0.17, 0.22]],
  [SETTLED, [0.01, -0.145, 0.2]],
  [RETURN, [-0.05, -0.045, 0.02]],
);
const hips = track(
  STANCE.hips,
  [WOUND - 0.05, [-0.05, -0.42, 0.03]],
  [HIT, [0.12, 0.12, 0]],
  [THROUGH, [0.16, 0.26, 0]],
  [SETTLED, [0.13, 0.24, 0]],
);
const chest = track(
  STANCE.chest,
  [COIL, [-0.1, -0.6, -0.04]],
  [WOUND, [-0.2, -0.8, -0.1]],
  [SWING, [0, -0.35, -0.1]],
  [HIT, [0.24, 0.3, -0.05]],
  [THROUGH, [0.33, 0.78, 0]],
  [SETTLED, [0.3, 0.82, 0]],
);
const head = track(
  STANCE.head,
  [WOUND, [-0.02, -0.16, -0.05]],
  [THROUGH, [0.2, 0.16, 0]],
  [SETTLED, [0.14, 0.13, 0]],
);

const swordArm = armTrack(
  STANCE.arms.Right,
  [COIL, [-0.25, 0.05, 0.17], [-0.6, -0.8, -0.2], [-0.15, 0.9, -0.2]],
  [WOUND, [-0.27, 0.25, 0.05], [-1, -0.5, 0.4], [0.05, 0.5, -0.85]],
  [SWING, [-0.25, 0.2, 0.28], [-0.7, -0.7, 0], [-0.4, 0.8, -0.4]],
  [HIT, [-0.1, 0.06, 0.43], [-0.7, -0.7, 0], [-0.42, 0.65, 0.65]],
  [THROUGH, [0.15, -0.08, 0.41], [-0.7, -0.7, -0.1], [0.02, 0.3, 0.95]],
  [SETTLED, [0.18, -0.11, 0.39], [-0.7, -0.6, -0.2], [0.08, 0.22, 0.97]],
  [RETURN, [-0.07, -0.32, 0.24], [-0.5, -0.1, -0.8], [-0.05, 0.42, 0.9]],
);

const shieldArm = armTrack(
  STANCE.arms.Left,
  [WOUND, [0.07, -0.13, 0.3], [0.9, -0.5, -0.1], [-0.05, 1, 0.05]],
  [HIT, [0.11, -0.26, 0.14], [0.6, -0.2, -0.8], [-0.02, 1, 0.1]],
  [THROUGH, [0.14, -0.27, 0.06], [0.5, -0.1, -0.9], [0, 1, 0.15]],
  [SETTLED, [0.13, -0.28, 0.08], [0.5, -0.1, -0.9], [0, 1, 0.15]],
);

// The leading foot moves along the ground only while it is off it.
const leadingFoot = footTrack(
  STANCE.feet.Left,
  [0.13, 0, 0, 0],
  [COIL, 0, 0, 0.25],
  [COIL + 0.04, 0.03, 0, 0.3],
  [WOUND, 0.12, 0.1, 0.1],
  [HIT - 0.05, 0.035, 0.38, -0.3],
  [HIT - 0.02, 0, 0.38, -0.25],
  [HIT + 0.03, 0, 0.38, 0],
  [SETTLED + 0.04, 0, 0.38, 0],
  [SETTLED + 0.08, 0.025, 0.38, -0.1],
  [RETURN, 0.07, 0.15, 0.1],
  [DURATION - 0.11, 0.02, 0, 0.2],
  [DURATION - 0.07, 0, 0, 0.12],
);
const trailingFoot = footTrack(
  STANCE.feet.Right,
  [WOUND, 0, 0, 0],
  [THROUGH, 0, 0, 0.55],
  [SETTLED, 0, 0, 0.45],
  [RETURN, 0, 0, 0],
);

/** Coils back, steps in with a diagonal cut, follows through and recovers. */
export const slash: Clip = {
  ...oneShot('Slash', DURATION, {
    shift,
    hips,
    chest,
    head,
    feet: { Left: leadingFoot, Right: trailingFoot },
    arms: { Left: shieldArm, Right: swordArm },
  }),
  events: [{ name: 'strike', time: HIT }],
};
