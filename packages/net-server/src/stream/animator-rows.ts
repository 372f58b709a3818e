import { type Animators, PHASE_STEP, RATE_STEP, showsFade, toMilliseconds, toSeconds } from '@muster/shared';

/** Within these, single precision holds every step exactly. */
const MAX_PHASE = 512;
export const MAX_RATE = 65_536;
const MAX_FADE_SECONDS = 3600;
const MAX_SECONDS = 2 ** 40;

export function copyAnimator(source: Animators, row: number, target: Animators, targetRow: number): void {
  target.clip[targetRow] = source.clip[row];
  target.phase[targetRow] = source.phase[row];
  target.anchor[targetRow] = source.anchor[row];
  target.rate[targetRow] = source.rate[row];
  target.loop[targetRow] = source.loop[row];
  target.fromClip[targetRow] = source.fromClip[row];
  target.fromPhase[targetRow] = source.fromPhase[row];
  target.fromAnchor[targetRow] = source.fromAnchor[row];
  target.fromRate[targetRow] = source.fromRate[row];
  target.fromLoop[targetRow] = source.fromLoop[row];
  target.fadeStart[targetRow] = source.fadeStart[row];
  target.fadeDuration[targetRow] = source.fadeDuration[row];
}

/** Copies a row as a client will hold it: in whole steps, and with zero for anything absurd. */
export function roundAnimator(source: Animators, row: number, target: Animators, targetRow: number): void {
  target.clip[targetRow] = source.clip[row];
  target.phase[targetRow] = inSteps(source.phase[row], PHASE_STEP, MAX_PHASE);
  target.anchor[targetRow] = inMilliseconds(source.anchor[row], MAX_SECONDS);
  target.rate[targetRow] = inSteps(source.rate[row], RATE_STEP, MAX_RATE);
  target.loop[targetRow] = Math.min(source.loop[row], 1);
  target.fromClip[targetRow] = source.fromClip[row];
  target.fromPhase[targetRow] = inSteps(source.fromPhase[row], PHASE_STEP, MAX_PHASE);
  target.fromAnchor[targetRow] = inMilliseconds(source.fromAnchor[row], MAX_SECONDS);
  target.fromRate[targetRow] = inSteps(source.fromRate[row], RATE_STEP, MAX_RATE);
  target.fromLoop[targetRow] = Math.min(source.fromLoop[row], 1);
  target.fadeStart[targetRow] = inMilliseconds(source.fadeStart[row], MAX_SECONDS);
  target.fadeDuration[targetRow] = inMilliseconds(source.fadeDuration[row], MAX_FADE_SECONDS);
}

/** Whether two rows give the same pose from `time` on. */
export function isSameAnimator(animators: Animators, a: number, b: number, time: number): boolean {
  const { clip, phase, anchor, rate, loop } = animators;
  if (anchor[a] !== anchor[b] || rate[a] !== rate[b] || phase[a] !== phase[b]) return false;
  if (clip[a] !== clip[b] || loop[a] !== loop[b]) return false;
  const fading = showsFade(animators, a, time);
  if (fading !== showsFade(animators, b, time)) return false;
  const { fromClip, fromPhase, fromAnchor, fromRate, fromLoop, fadeStart, fadeDuration } = animators;
  return (
    !fading ||
    (fromClip[a] === fromClip[b] &&
      fromPhase[a] === fromPhase[b] &&
      fromAnchor[a] === fromAnchor[b] &&
      fromRate[a] === fromRate[b] &&
      fromLoop[a] === fromLoop[b] &&
      fadeStart[a] === fadeStart[b] &&
      fadeDuration[a] === fadeDuration[b])
  );
}

function inSteps(value: number, step: number, limit: number): number {
  return Math.abs(value) <= limit ? Math.floor(value / step + 0.5) * step : 0;
}

function inMilliseconds(seconds: number, limit: number): number {
  return Math.abs(seconds) <= limit ? toSeconds(toMilliseconds(seconds)) : 0;
}
