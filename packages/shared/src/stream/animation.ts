import type { Clip } from '../animation/clip.ts';
import { type ClipRequest, isFading, setRate, startFade } from '../animation/playback.ts';
import { type Animators, currentPhase } from '../animation/sample.ts';
import { TICK_MS, toMilliseconds, toSeconds } from '../tick.ts';
import { PHASE_STEP, RATE_STEP } from '../world/components.ts';
import { type BitReader, type BitWriter, StreamError } from './bits.ts';

// `time` is the tick's, in seconds. What is written here must already be in whole steps.

/** How an animator changed. A client repeats the first two with the functions that the server used. */
export const ANIMATION_EVENT = { rate: 0, play: 1, whole: 2 } as const;

/** Where a new clip starts: at its beginning, at the phase of the clip before it, or elsewhere. */
const START = { beginning: 0, inStep: 1, elsewhere: 2 } as const;

const MAX_SHORT_TICKS = 2 ** 20;
const CLIP_ORDER = 1;
const RATE_ORDER = 5;
const RATE_CHANGE_ORDER = 3;
const PHASE_ORDER = 14;
const AGE_ORDER = 4;
const FADE_ORDER = 3;

export function writeRateEvent(writer: BitWriter, before: number, after: number): void {
  writer.unary(ANIMATION_EVENT.rate);
  writer.signed((after - before) / RATE_STEP, RATE_CHANGE_ORDER);
}

/** The clip being left may change its rate by `rateChange` first, as one that stops short does. */
export function writePlayEvent(
  writer: BitWriter,
  request: Readonly<ClipRequest>,
  rateChange: number,
  inStep: boolean,
): void {
  writer.unary(ANIMATION_EVENT.play);
  if (writer.flag(rateChange !== 0)) writer.signed(rateChange / RATE_STEP, RATE_CHANGE_ORDER);
  writer.unsigned(request.clip, CLIP_ORDER);
  writer.flag(request.loop);
  writeRate(writer, request.rate);
  writeSpan(writer, toMilliseconds(request.fade), FADE_ORDER);
  const start = request.phase === 0 ? START.beginning : inStep ? START.inStep : START.elsewhere;
  writer.unary(start);
  if (start === START.elsewhere) writePhase(writer, request.phase);
}

const request: ClipRequest = { clip: 0, rate: 1, loop: true, fade: 0, phase: 0 };

/** Reads the rest of a `rate` or `play` event, and repeats it. */
export function repeatAnimationEvent(
  reader: BitReader,
  event: number,
  animators: Animators,
  row: number,
  clips: readonly Clip[],
  time: number,
): void {
  if (animators.clip[row] >= clips.length)
    throw new StreamError('The packet changes a clip that is not there');
  if (event === ANIMATION_EVENT.rate || reader.flag()) {
    setRate(animators, row, clips, time, animators.rate[row] + reader.signed(RATE_CHANGE_ORDER) * RATE_STEP);
  }
  if (event === ANIMATION_EVENT.rate) return;
  request.clip = reader.unsigned(CLIP_ORDER);
  request.loop = reader.flag();
  request.rate = readRate(reader);
  request.fade = toSeconds(readSpan(reader, FADE_ORDER));
  const start = reader.unary();
  if (start === START.beginning) request.phase = 0;
  else request.phase = start === START.inStep ? currentPhase(animators, row, clips, time) : readPhase(reader);
  startFade(animators, row, time, request);
}

/** The track being faded from is sent only while it shows. */
export function writeAnimator(writer: BitWriter, animators: Animators, row: number, time: number): void {
  writer.unsigned(animators.clip[row], CLIP_ORDER);
  writer.flag(animators.loop[row] !== 0);
  writeRate(writer, animators.rate[row]);
  writePhase(writer, animators.phase[row]);
  writeMoment(writer, animators.anchor[row], time);
  if (!writer.flag(showsFade(animators, row, time))) return;
  writer.unsigned(animators.fromClip[row], CLIP_ORDER);
  writer.flag(animators.fromLoop[row] !== 0);
  writeRate(writer, animators.fromRate[row]);
  writePhase(writer, animators.fromPhase[row]);
  writeMoment(writer, animators.fromAnchor[row], time);
  writeMoment(writer, animators.fadeStart[row], time);
  writeSpan(writer, toMilliseconds(animators.fadeDuration[row]), FADE_ORDER);
}

export function readAnimator(reader: BitReader, animators: Animators, row: number, time: number): void {
  animators.clip[row] = reader.unsigned(CLIP_ORDER);
  animators.loop[row] = reader.bits(1);
  animators.rate[row] = readRate(reader);
  animators.phase[row] = readPhase(reader);
  animators.anchor[row] = readMoment(reader, time);
  if (!reader.flag()) {
    // A model may have changed to one that lacks the old clip.
    animators.fromClip[row] = animators.clip[row];
    animators.fadeDuration[row] = 0;
    return;
  }
  animators.fromClip[row] = reader.unsigned(CLIP_ORDER);
  animators.fromLoop[row] = reader.bits(1);
  animators.fromRate[row] = readRate(reader);
  animators.fromPhase[row] = readPhase(reader);
  animators.fromAnchor[row] = readMoment(reader, time);
  animators.fadeStart[row] = readMoment(reader, time);
  animators.fadeDuration[row] = toSeconds(readSpan(reader, FADE_ORDER));
}

export function showsFade(animators: Animators, row: number, time: number): boolean {
  return animators.fadeDuration[row] > 0 && isFading(animators, row, time);
}

function writeRate(writer: BitWriter, rate: number): void {
  if (!writer.flag(rate === 1)) writer.signed((rate - 1) / RATE_STEP, RATE_ORDER);
}

function readRate(reader: BitReader): number {
  return reader.flag() ? 1 : 1 + reader.signed(RATE_ORDER) * RATE_STEP;
}

function writePhase(writer: BitWriter, phase: number): void {
  writer.signed((phase - 0.5) / PHASE_STEP, PHASE_ORDER);
}

function readPhase(reader: BitReader): number {
  return 0.5 + reader.signed(PHASE_ORDER) * PHASE_STEP;
}

function writeMoment(writer: BitWriter, moment: number, time: number): void {
  writeSpan(writer, toMilliseconds(time) - toMilliseconds(moment), AGE_ORDER);
}

function readMoment(reader: BitReader, time: number): number {
  return toSeconds(toMilliseconds(time) - readSpan(reader, AGE_ORDER));
}

/** Most spans are whole ticks. */
function writeSpan(writer: BitWriter, milliseconds: number, order: number): void {
  const ticks = milliseconds / TICK_MS;
  if (writer.flag(Number.isInteger(ticks) && ticks >= 0 && ticks < MAX_SHORT_TICKS))
    writer.unsigned(ticks, order);
  else writer.wide(milliseconds);
}

function readSpan(reader: BitReader, order: number): number {
  return reader.flag() ? reader.unsigned(order) * TICK_MS : reader.wide();
}
