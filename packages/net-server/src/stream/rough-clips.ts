import { type BitWriter, createRoughAnimation, grown, writeRoughAnimation } from '@muster/shared';
import type { AnimationWatcher } from './animation-watcher.ts';

const NO_ANIMATOR = -1;
/** A rate is sent again once it is this many of its steps off. */
const RATE_TOLERANCE = 1.25;

const CLIP = 0;
const LOOP = 1;
const RATE = 2;
/** Of a clip that does not loop, in thousandths. When it goes back, the clip has started again. */
const PROGRESS = 3;
const STRIDE = 4;

/** The animation that the clients of one coarse tier hold: a clip and about its rate. */
export class RoughClips {
  /** Each row is due for a review once in this many ticks, a power of two. */
  readonly lag: number;
  readonly #animations: AnimationWatcher;
  readonly #actual = createRoughAnimation();
  #held = new Int32Array(0);

  constructor(animations: AnimationWatcher, lag: number) {
    this.lag = lag;
    this.#animations = animations;
  }

  reserve(rows: number): void {
    this.#held = grown(this.#held, rows * STRIDE);
  }

  /** Returns whether clients must hear of the row, and if so takes it that they will. */
  review(row: number): boolean {
    const held = this.#held;
    const at = row * STRIDE;
    const actual = this.#actual;
    if (this.#animations.readRough(row, actual)) {
      const progress = Math.floor(actual.phase * 1000);
      const restarted = progress < held[at + PROGRESS];
      held[at + PROGRESS] = progress;
      const sameClip = actual.clip === held[at + CLIP] && Number(actual.loop) === held[at + LOOP];
      if (sameClip && !restarted && Math.abs(actual.rate - held[at + RATE]) <= RATE_TOLERANCE) return false;
    } else if (held[at + CLIP] === NO_ANIMATOR) {
      return false;
    }
    this.reset(row);
    return true;
  }

  reset(row: number): void {
    const held = this.#held;
    const at = row * STRIDE;
    const actual = this.#actual;
    held[at + CLIP] = this.#animations.readRough(row, actual) ? actual.clip : NO_ANIMATOR;
    held[at + LOOP] = Number(actual.loop);
    held[at + RATE] = Math.round(actual.rate);
    held[at + PROGRESS] = actual.phase * 1000;
  }

  write(writer: BitWriter, row: number): void {
    const held = this.#held;
    const at = row * STRIDE;
    if (!writer.flag(held[at + CLIP] !== NO_ANIMATOR)) return;
    const sent = this.#actual;
    sent.clip = held[at + CLIP];
    sent.loop = held[at + LOOP] === 1;
    sent.rate = held[at + RATE];
    sent.phase = held[at + PROGRESS] / 1000;
    writeRoughAnimation(writer, sent);
  }
}
