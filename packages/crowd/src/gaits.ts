import { clamp, type ClipTable } from '@muster/shared';

const HUMAN_WALK = 1.3;
const HUMAN_RUN = 3.5;
const MIN_RUN_TO_WALK = 1.6;

/** The clips that a model moves with, and the speeds at which they look natural, in metres per second. */
export interface Gaits {
  readonly idleClip: number;
  readonly walkClip: number;
  readonly runClip: number;
  readonly walkSpeed: number;
  readonly runSpeed: number;
}

export function gaitsOf({ clips, roles }: ClipTable): Gaits {
  const idleClip = roles.idle ?? 0;
  const walkClip = roles.walk ?? idleClip;
  const runClip = roles.run ?? walkClip;
  // A clip that stays in place has no speed of its own, and a stand-in for running must still outpace a walk.
  // The limits keep a crowd's pace sensible: the clip then plays faster or slower, and does not slide.
  const walkSpeed = clamp(clips.at(walkClip)?.groundSpeed || HUMAN_WALK, 0.5, 2.5);
  const runSpeed = clamp(clips.at(runClip)?.groundSpeed || HUMAN_RUN, walkSpeed * MIN_RUN_TO_WALK, 6);
  return { idleClip, walkClip, runClip, walkSpeed, runSpeed };
}
