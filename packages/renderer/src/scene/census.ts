import { grown } from '@muster/shared';
import { Instance, NO_BATCH } from '../shaders/layouts.ts';
import type { Words } from '../shaders/struct.ts';

/** Scales are summed in whole steps, so that no rounding builds up. */
const SCALE_STEPS = 256;
const LARGEST_SCALE = 2 ** 20;

/** How many instances each batch has, and how large they are. */
export class Census {
  /** By batch id. */
  sizes = new Int32Array(0);
  scaleSums = new Float64Array(0);
  /** Set when a batch may have gained instances, for its reader to clear. */
  hasGrown = false;

  /** By row. */
  #batches = new Uint32Array(0);
  #scales = new Float32Array(0);

  makeRoom(rows: number): void {
    this.#batches = grown(this.#batches, rows);
    this.#scales = grown(this.#scales, rows);
  }

  /** Takes a row as the `Instance` that starts at word `base`. */
  record(row: number, { f32, u32 }: Words, base: number): void {
    const batch = u32[base + Instance.at.batch];
    const at = base + Instance.at.scale;
    const largest = Math.max(Math.abs(f32[at]), Math.abs(f32[at + 1]), Math.abs(f32[at + 2]));
    const scale = Math.ceil((largest < LARGEST_SCALE ? largest : LARGEST_SCALE) * SCALE_STEPS) / SCALE_STEPS;
    const previous = this.#batches[row];
    if (batch === previous && scale === this.#scales[row]) return;
    this.sizes = grown(this.sizes, batch + 1);
    this.scaleSums = grown(this.scaleSums, batch + 1);
    if (previous !== NO_BATCH) {
      this.sizes[previous]--;
      this.scaleSums[previous] -= this.#scales[row];
    }
    this.#batches[row] = batch;
    this.#scales[row] = scale;
    if (batch !== NO_BATCH) {
      this.hasGrown = true;
      this.sizes[batch]++;
      this.scaleSums[batch] += this.#scales[row];
    }
  }

  meanScaleOf(batch: number): number {
    return this.scaleSums[batch] / Math.max(1, this.sizes[batch]);
  }
}
