import { grown } from '@muster/shared';

/** A list of whole numbers that keeps its storage when it is emptied, so it makes no garbage. */
export class RowList {
  rows = new Int32Array(8);
  count = 0;

  push(row: number): void {
    if (this.count === this.rows.length) this.rows = grown(this.rows, this.count + 1);
    this.rows[this.count++] = row;
  }
}
