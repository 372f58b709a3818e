import {
  ANIMATION_EVENT,
  Animator,
  type Animators,
  type Asset,
  BitWriter,
  type Clip,
  type ClipRequest,
  createColumns,
  currentPhase,
  grown,
  growPinned,
  ModelRenderer,
  PHASE_STEP,
  pinned,
  RATE_STEP,
  RECORD,
  type RoughAnimation,
  ROUGH_RATE_STEP,
  roundTo,
  setRate,
  showsFade,
  startFade,
  type World,
  writeAnimator,
  writePlayEvent,
  writeRateEvent,
} from '@muster/shared';
import { copyAnimator, isSameAnimator, MAX_RATE, roundAnimator } from './animator-rows.ts';
import type { RowList } from './row-list.ts';
import { within } from './within.ts';

const NO_CLIPS: readonly Clip[] = [];
/** The two rows of the scratch columns. */
const BEFORE = 0;
const AFTER = 1;

/**
 * Finds the animators that changed, and the shortest event that gives a client the same state. It tries each
 * event on the old state, and keeps it only if the result is exact, so a game may write what it likes.
 */
export class AnimationWatcher {
  readonly #world: World;
  readonly #assets: readonly Asset[];
  readonly #animators: Animators;
  readonly #animatorBit: number;
  readonly #modelBit: number;
  readonly #models: { readonly asset: Uint16Array };
  readonly #scratch = createColumns(Animator, 2);
  readonly #request: ClipRequest = { clip: 0, rate: 1, loop: true, fade: 0, phase: 0 };
  /** The state that clients were last told, for the rows that any holds exactly. */
  readonly #previous = pinned(createColumns(Animator, 0));
  #hadAnimator = new Uint8Array(0);
  /** By row: where its event lies in `#events`. */
  #starts = new Int32Array(0);
  #ends = new Int32Array(0);
  readonly #events = new BitWriter();
  #time = 0;

  constructor(world: World, assets: readonly Asset[]) {
    this.#world = world;
    this.#assets = assets;
    this.#animators = world.columns(Animator);
    this.#animatorBit = world.maskOf(Animator);
    this.#modelBit = world.maskOf(ModelRenderer);
    this.#models = world.columns(ModelRenderer);
  }

  /** Adds `animated` to the records of those of the rows that changed. */
  update({ rows, count }: RowList, records: Uint8Array, time: number): void {
    const { masks } = this.#world;
    this.#reserve();
    this.#time = time;
    this.#events.length = 0;
    const bit = this.#animatorBit;
    const had = this.#hadAnimator;
    const { clip, phase, anchor, rate, loop, fadeStart, fadeDuration } = this.#animators;
    const { fromClip, fromPhase, fromAnchor, fromRate, fromLoop } = this.#animators;
    const {
      clip: oldClip,
      phase: oldPhase,
      anchor: oldAnchor,
      rate: oldRate,
      loop: oldLoop,
    } = this.#previous;
    const { fadeStart: oldFadeStart, fadeDuration: oldFadeDuration } = this.#previous;
    const old = this.#previous;

    for (let at = 0; at < count; at++) {
      const row = rows[at];
      const has = (masks[row] & bit) === 0 ? 0 : 1;
      if (has === 0 && had[row] === 0) continue;
      const same =
        has === had[row] &&
        anchor[row] === oldAnchor[row] &&
        rate[row] === oldRate[row] &&
        clip[row] === oldClip[row] &&
        phase[row] === oldPhase[row] &&
        loop[row] === oldLoop[row] &&
        fadeStart[row] === oldFadeStart[row] &&
        fadeDuration[row] === oldFadeDuration[row] &&
        // A track that has faded out shows no more, unless the fade itself changes.
        (fadeStart[row] + fadeDuration[row] < time ||
          (fromClip[row] === old.fromClip[row] &&
            fromPhase[row] === old.fromPhase[row] &&
            fromAnchor[row] === old.fromAnchor[row] &&
            fromRate[row] === old.fromRate[row] &&
            fromLoop[row] === old.fromLoop[row]));
      if (same || records[row] === RECORD.gone) continue;
      this.#starts[row] = this.#events.length;
      if (this.#writeEvent(row, has === 1, had[row] === 1)) records[row] |= RECORD.animated;
      this.#ends[row] = this.#events.length;
      this.remember(row);
    }
  }

  /** Call it when a row is described afresh, since it may not have been watched. */
  remember(row: number): void {
    copyAnimator(this.#animators, row, this.#previous, row);
    this.#hadAnimator[row] = Number(this.#has(row));
  }

  appendEvent(writer: BitWriter, row: number): void {
    writer.append(this.#events, this.#starts[row], this.#ends[row]);
  }

  writeWhole(writer: BitWriter, row: number): void {
    if (!writer.flag(this.#has(row))) return;
    roundAnimator(this.#animators, row, this.#scratch, AFTER);
    writeAnimator(writer, this.#scratch, AFTER, this.#time);
  }

  /** Returns false for a row with no animator. Here the rate is not yet a whole number of steps. */
  readRough(row: number, out: RoughAnimation): boolean {
    if (!this.#has(row)) return false;
    const animators = this.#animators;
    out.clip = animators.clip[row];
    out.loop = animators.loop[row] !== 0;
    out.rate = within(animators.rate[row], MAX_RATE) / ROUGH_RATE_STEP;
    const clips = out.loop ? NO_CLIPS : this.#clipsOf(row);
    out.phase = out.clip < clips.length ? within(currentPhase(animators, row, clips, this.#time), 1) : 0;
    return true;
  }

  /** Returns false, and writes nothing, if the change is too small to send. */
  #writeEvent(row: number, has: boolean, had: boolean): boolean {
    const scratch = this.#scratch;
    const events = this.#events;
    roundAnimator(this.#animators, row, scratch, AFTER);
    if (has && had) {
      roundAnimator(this.#previous, row, scratch, BEFORE);
      if (isSameAnimator(scratch, BEFORE, AFTER, this.#time)) return false;
      const clips = this.#clipsOf(row);
      const start = events.length;
      if (scratch.clip[BEFORE] < clips.length) {
        const fresh = scratch.fadeStart[AFTER] === this.#time;
        if (fresh) this.#tryPlay(clips);
        else this.#tryRate(clips);
        if (isSameAnimator(scratch, BEFORE, AFTER, this.#time)) return true;
      }
      events.length = start;
    }
    events.unary(ANIMATION_EVENT.whole);
    if (events.flag(has)) writeAnimator(events, scratch, AFTER, this.#time);
    return true;
  }

  #tryRate(clips: readonly Clip[]): void {
    const { rate } = this.#scratch;
    writeRateEvent(this.#events, rate[BEFORE], rate[AFTER]);
    setRate(this.#scratch, BEFORE, clips, this.#time, rate[AFTER]);
  }

  #tryPlay(clips: readonly Clip[]): void {
    const scratch = this.#scratch;
    const request = this.#request;
    const time = this.#time;
    const rateChange = showsFade(scratch, AFTER, time) ? scratch.fromRate[AFTER] - scratch.rate[BEFORE] : 0;
    if (Math.abs(rateChange) >= RATE_STEP) setRate(scratch, BEFORE, clips, time, scratch.fromRate[AFTER]);
    request.clip = scratch.clip[AFTER];
    request.loop = scratch.loop[AFTER] === 1;
    request.rate = scratch.rate[AFTER];
    request.fade = scratch.fadeDuration[AFTER];
    request.phase = scratch.phase[AFTER];
    const inStep = roundTo(currentPhase(scratch, BEFORE, clips, time), PHASE_STEP) === request.phase;
    writePlayEvent(this.#events, request, rateChange, inStep);
    startFade(scratch, BEFORE, time, request);
  }

  #has(row: number): boolean {
    return (this.#world.masks[row] & this.#animatorBit) !== 0;
  }

  #clipsOf(row: number): readonly Clip[] {
    const asset = this.#models.asset[row];
    const known = (this.#world.masks[row] & this.#modelBit) !== 0 && asset < this.#assets.length;
    return known ? this.#assets[asset].clips : NO_CLIPS;
  }

  #reserve(): void {
    const { capacity } = this.#world;
    if (capacity <= this.#hadAnimator.length) return;
    for (const name of Object.keys(Animator.fields) as (keyof Animators)[])
      growPinned(this.#previous, name, capacity);
    this.#hadAnimator = grown(this.#hadAnimator, capacity);
    this.#starts = grown(this.#starts, capacity);
    this.#ends = grown(this.#ends, capacity);
  }
}
