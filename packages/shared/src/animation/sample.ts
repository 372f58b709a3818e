import { clamp } from '../math.ts';
import type { ColumnsOf } from '../world/component.ts';
import type { Animator } from '../world/components.ts';
import type { Row } from '../world/entity.ts';
import type { Clip } from './clip.ts';

export type Animators = ColumnsOf<typeof Animator>;

export interface TrackSample {
  clip: number;
  /** From 0 to 1 through the clip. */
  phase: number;
  /** Counted from the clip's own first frame. */
  frame: number;
  nextFrame: number;
  ratio: number;
}

/** A character's pose: a clip, the clip that it fades from, and the weight between them. */
export interface AnimationSample {
  readonly current: TrackSample;
  readonly from: TrackSample;
  /** The share of `current` in the pose: 1 outside a fade. */
  weight: number;
}

/** A sample for `sampleAnimation` to write to. Reuse it. */
export function createAnimationSample(): AnimationSample {
  const track = { clip: 0, phase: 0, frame: 0, nextFrame: 0, ratio: 0 };
  return { current: { ...track }, from: { ...track }, weight: 1 };
}

/** The pose of one row at `time`, a pure function of its state. The renderer does the same on the GPU. */
export function sampleAnimation(
  animators: Animators,
  row: Row,
  clips: readonly Clip[],
  time: number,
  out: AnimationSample,
): AnimationSample {
  sampleTrack(clips, animators.clip[row], currentPhase(animators, row, clips, time), out.current);
  sampleTrack(clips, animators.fromClip[row], fromPhase(animators, row, clips, time), out.from);
  out.weight = fadeWeight(fadeProgress(animators, row, time));
  return out;
}

/** Smoothstep is symmetric, which lets a fade turn back without a jump. */
export function fadeWeight(progress: number): number {
  return progress * progress * (3 - 2 * progress);
}

export function currentPhase(
  animators: Animators,
  row: number,
  clips: readonly Clip[],
  time: number,
): number {
  const { clip, phase, anchor, rate, loop } = animators;
  return advancePhase(phase[row], (time - anchor[row]) * rate[row], clips[clip[row]].duration, loop[row]);
}

function fromPhase(animators: Animators, row: number, clips: readonly Clip[], time: number): number {
  const played = (time - animators.fromAnchor[row]) * animators.fromRate[row];
  const { duration } = clips[animators.fromClip[row]];
  return advancePhase(animators.fromPhase[row], played, duration, animators.fromLoop[row]);
}

/** From 0 to 1, and 1 outside a fade. */
function fadeProgress(animators: Animators, row: number, time: number): number {
  const duration = animators.fadeDuration[row];
  return duration > 0 ? clamp((time - animators.fadeStart[row]) / duration, 0, 1) : 1;
}

function advancePhase(phase: number, playedSeconds: number, duration: number, loop: number): number {
  if (duration === 0) return 1;
  const advanced = phase + playedSeconds / duration;
  return loop ? advanced - Math.floor(advanced) : clamp(advanced, 0, 1);
}

function sampleTrack(clips: readonly Clip[], clip: number, phase: number, out: TrackSample): void {
  const lastFrame = clips[clip].frameCount - 1;
  const position = phase * lastFrame;
  out.clip = clip;
  out.phase = phase;
  out.frame = Math.floor(position);
  out.nextFrame = Math.min(out.frame + 1, lastFrame);
  out.ratio = position - out.frame;
}
