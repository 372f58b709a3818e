import { grown } from '../world/grow.ts';

/** Up to this many newcomers are quicker to insert one by one than to sort with the rest. */
const FEW = 16;

/**
 * The server's rows that are in one cell, in rising order. Both sides keep the list, so a record names a
 * character by its place in it, and nobody has to be told where a newcomer goes.
 */
export class Members {
  rows = new Int32Array(0);
  /** Those added since the last `settle` lie past it. */
  count = 0;
  #added = 0;

  add(row: number): void {
    this.rows = grown(this.rows, this.count + this.#added + 1);
    this.rows[this.count + this.#added++] = row;
  }

  /** Takes in those added, and drops the rows that `cellOf` no longer puts in `cell`. */
  settle(cellOf: Int32Array, cell: number): void {
    const { rows } = this;
    const total = this.count + this.#added;
    if (this.#added > FEW) rows.subarray(0, total).sort();
    else for (let index = this.count; index < total; index++) sink(rows, index);

    let kept = 0;
    for (let index = 0, previous = -1; index < total; index++) {
      const row = rows[index];
      if (row !== previous && cellOf[row] === cell) rows[kept++] = row;
      previous = row;
    }
    this.count = kept;
    this.#added = 0;
  }
}

function sink(rows: Int32Array, from: number): void {
  const row = rows[from];
  let index = from;
  for (; index > 0 && rows[index - 1] > row; index--) rows[index] = rows[index - 1];
  rows[index] = row;
}
