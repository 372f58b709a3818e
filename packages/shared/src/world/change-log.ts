import { MAX_ENTITIES, rowOf } from './entity.ts';

/** What changed in a row, as bits. Naming less than everything saves its reader from fetching the other columns. */
export const CHANGE = {
  /** `Motion`, and `Transform`'s `x`, `z` and `yaw`. */
  placement: 1,
  /** `Animator`. */
  animation: 2,
  everything: 7,
} as const;

const LENGTH = 2 ** 14;

/** The rows last touched, with repeats, so that a reader who keeps up need not look at every row. */
export class ChangeLog {
  readonly length = LENGTH;
  /** How many were ever recorded. It wraps as a 32-bit integer. */
  count = 0;

  readonly #entries = new Int32Array(LENGTH);

  record(row: number, change: number): void {
    this.#entries[this.count & (LENGTH - 1)] = change * MAX_ENTITIES + row;
    this.count = (this.count + 1) | 0;
  }

  /** The row that was recorded when `count` was `index`. Only the last `length` are kept. */
  rowAt(index: number): number {
    return rowOf(this.#entries[index & (LENGTH - 1)]);
  }

  changeAt(index: number): number {
    return (this.#entries[index & (LENGTH - 1)] / MAX_ENTITIES) | 0;
  }
}
