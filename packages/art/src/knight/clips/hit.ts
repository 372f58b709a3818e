import type { Clip } from '../pose.ts';
import { createTracks, oneShot } from '../tracks.ts';
import { STANCE } from './idle.ts';

const DURATION = 0.5;

/** Seconds at which each beat is reached. */
const JOLT = 0.08;
const REELING = 0.16;
const BRACED = 0.33;

const { track, armTrack, footTrack } = createTracks(DURATION);

const shift = track(
  STANCE.shift,
  [JOLT, [-0.02, -0.045, -0.08]],
  [REELING, [-0.04, -0.085, -0.13]],
  [BRACED, [-0.015, -0.075, -0.05]],
);
const hips = track(STANCE.hips, [REELING - 0.03, [-0.14, -0.26, 0.03]], [BRACED, [0.04, -0.2, 0]]);
const chest = track(
  STANCE.chest,
  [JOLT, [-0.36, -0.34, 0.08]],
  [REELING, [-0.4, -0.42, 0.1]],
  [BRACED, [0.1, -0.2, 0]],
);
// The head is left behind at first, then whips after the chest.
const head = track(
  STANCE.head,
  [0.04, [0.1, 0, 0]],
  [REELING, [-0.55, -0.45, 0.14]],
  [BRACED + 0.03, [0.14, -0.08, 0]],
);

const swordArm = armTrack(
  STANCE.arms.Right,
  [JOLT + 0.04, [-0.24, -0.26, 0.2], [-0.6, -0.2, -0.8], [-0.5, 0.7, 0.5]],
  [BRACED - 0.06, [-0.22, -0.28, 0.14], [-0.5, 0, -1], [-0.5, 0.75, 0.4]],
);
const shieldArm = armTrack(
  STANCE.arms.Left,
  [JOLT + 0.03, [0.1, -0.22, 0.27], [0.9, -0.4, -0.4], [0.05, 1, 0]],
  [BRACED - 0.03, [0.01, -0.16, 0.29], [0.9, -0.5, -0.2], [-0.08, 1, 0]],
);
const leadingFoot = footTrack(STANCE.feet.Left, [REELING, 0, 0, -0.35], [BRACED, 0, 0, 0]);

/** Rocks back from a blow to the chest, braces behind the shield and recovers. The feet keep their places. */
export const hit: Clip = oneShot('Hit', DURATION, {
  shift,
  hips,
  chest,
  head,
  feet: { Left: leadingFoot, Right: () => STANCE.feet.Right },
  arms: { Left: shieldArm, Right: swordArm },
});
