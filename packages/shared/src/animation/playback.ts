import { roundTo } from '../math.ts';
import { toMilliseconds, toSeconds } from '../tick.ts';
import { NO_CLIP, PHASE_STEP, RATE_STEP } from '../world/components.ts';
import type { Clip } from './clip.ts';
import { type Animators, currentPhase } from './sample.ts';

/** A GPU multiplies the time since an anchor in single precision, so no anchor is left to grow older. */
const MAX_ANCHOR_SECONDS = 600;

export interface ClipRequest {
  clip: number;
  /** 1 plays the clip as authored. */
  rate: number;
  /** A clip that does not loop holds its last frame. */
  loop: boolean;
  /** Seconds to blend from the present pose. Zero cuts. */
  fade: number;
  /** Where to start, from 0 to 1. */
  phase: number;
}

// Everything written here is rounded as the stream rounds it, so that a client's state equals the server's.

/**
 * Plays a clip with no jump in the pose. A loop that is already playing carries on at the new rate. During a
 * fade, a request for the loop being left turns the fade back, and any other waits for `advancePlayback`.
 */
export function playClip(
  animators: Animators,
  row: number,
  clips: readonly Clip[],
  time: number,
  request: Readonly<ClipRequest>,
): void {
  const { clip, rate, loop, fade, phase } = request;
  if (!(clip in clips)) throw new RangeError(`There is no clip ${clip}: the model has ${clips.length}`);
  animators.queuedClip[row] = NO_CLIP;

  if (loop && animators.loop[row] && animators.clip[row] === clip) {
    setRate(animators, row, clips, time, rate);
  } else if (fade === 0 || !isFading(animators, row, time)) {
    startFade(animators, row, time, request);
  } else if (loop && animators.fromLoop[row] && animators.fromClip[row] === clip) {
    reverseFade(animators, row, time);
    setRate(animators, row, clips, time, rate);
  } else {
    animators.queuedClip[row] = clip;
    animators.queuedRate[row] = rate;
    animators.queuedLoop[row] = Number(loop);
    animators.queuedFade[row] = fade;
    animators.queuedPhase[row] = phase;
  }
}

/** Changes the speed of the current clip from `time` on, and leaves its phase at that instant alone. */
export function setRate(
  animators: Animators,
  row: number,
  clips: readonly Clip[],
  time: number,
  rate: number,
): void {
  const rounded = roundTo(rate, RATE_STEP);
  if (rounded === animators.rate[row]) return;
  moveAnchor(animators, row, clips, time);
  animators.rate[row] = rounded;
}

const dequeued: ClipRequest = { clip: 0, rate: 1, loop: true, fade: 0, phase: 0 };

/** Call it once a tick. It starts a request that was waiting, and keeps the anchor recent. */
export function advancePlayback(
  animators: Animators,
  row: number,
  clips: readonly Clip[],
  time: number,
): void {
  if (isFading(animators, row, time)) return;
  if (animators.queuedClip[row] !== NO_CLIP) {
    dequeued.clip = animators.queuedClip[row];
    dequeued.rate = animators.queuedRate[row];
    dequeued.loop = animators.queuedLoop[row] === 1;
    dequeued.fade = animators.queuedFade[row];
    dequeued.phase = animators.queuedPhase[row];
    playClip(animators, row, clips, time, dequeued);
  } else if (time - animators.anchor[row] > MAX_ANCHOR_SECONDS) {
    moveAnchor(animators, row, clips, time);
    animators.fadeDuration[row] = 0;
  }
}

export function isFading(animators: Animators, row: number, time: number): boolean {
  return toMilliseconds(time - animators.fadeStart[row]) < toMilliseconds(animators.fadeDuration[row]);
}

/** `playClip` without its care for a fade that is under way. */
export function startFade(
  animators: Animators,
  row: number,
  time: number,
  request: Readonly<ClipRequest>,
): void {
  swapTracks(animators, row);
  animators.clip[row] = request.clip;
  animators.phase[row] = roundTo(request.phase, PHASE_STEP);
  animators.anchor[row] = wholeMilliseconds(time);
  animators.rate[row] = roundTo(request.rate, RATE_STEP);
  animators.loop[row] = Number(request.loop);
  animators.fadeStart[row] = wholeMilliseconds(time);
  animators.fadeDuration[row] = wholeMilliseconds(request.fade);
}

function reverseFade(animators: Animators, row: number, time: number): void {
  const remaining = animators.fadeStart[row] + animators.fadeDuration[row] - time;
  swapTracks(animators, row);
  animators.fadeStart[row] = wholeMilliseconds(time - remaining);
}

function swapTracks(animators: Animators, row: number): void {
  swap(animators.clip, animators.fromClip, row);
  swap(animators.phase, animators.fromPhase, row);
  swap(animators.anchor, animators.fromAnchor, row);
  swap(animators.rate, animators.fromRate, row);
  swap(animators.loop, animators.fromLoop, row);
}

function swap<T extends Record<number, number>>(first: T, second: T, row: number): void {
  const value = first[row];
  first[row] = second[row];
  second[row] = value;
}

function moveAnchor(animators: Animators, row: number, clips: readonly Clip[], time: number): void {
  const anchor = wholeMilliseconds(time);
  animators.phase[row] = roundTo(currentPhase(animators, row, clips, anchor), PHASE_STEP);
  animators.anchor[row] = anchor;
}

function wholeMilliseconds(seconds: number): number {
  return toSeconds(toMilliseconds(seconds));
}
