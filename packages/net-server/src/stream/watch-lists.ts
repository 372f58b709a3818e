import { grown, TIERS } from '@muster/shared';
import { RowList } from './row-list.ts';
import type { Source } from './source.ts';
import type { Viewer } from './viewer.ts';

/** The tiers that carry exact poses, as bits. */
const POSED_TIERS = TIERS.reduce((bits, { bound }, tier) => bits | (Number(bound.clipLag === 0) << tier), 0);

/** What anyone has followed since the last pass. Nothing else is looked at. Rows are in rising order. */
export class WatchLists {
  /** By tier. */
  readonly cells = TIERS.map(() => new RowList());
  readonly rows = TIERS.map(() => new RowList());
  /** The rows that someone holds the exact pose of. */
  readonly posedRows = new RowList();
  readonly #source: Source;
  /** By cell, after a first entry for `NO_CELL`: the tiers that it is followed at, as bits. */
  readonly #tiers: Uint8Array;

  constructor(source: Source) {
    this.#source = source;
    this.#tiers = new Uint8Array(source.grid.cellCount + 1);
  }

  update(viewers: readonly Viewer[]): void {
    const watched = this.#tiers.fill(0);
    for (const { tiers, followed } of viewers) {
      const { rows: cells, count } = followed;
      for (let at = 0; at < count; at++) watched[cells[at] + 1] |= 1 << tiers[cells[at]];
    }
    for (let tier = 0; tier < TIERS.length; tier++) this.cells[tier].count = this.rows[tier].count = 0;
    for (let cell = 0; cell < watched.length - 1; cell++) {
      for (let tiers = watched[cell + 1]; tiers !== 0; tiers &= tiers - 1)
        this.cells[lowestBit(tiers)].push(cell);
    }
    this.#listRows();
  }

  #listRows(): void {
    const { lastCellOf } = this.#source.index;
    const { rowCount } = this.#source.world;
    const watched = this.#tiers;
    const lists = this.rows;
    const posed = (this.posedRows.rows = grown(this.posedRows.rows, rowCount));
    let posedCount = 0;
    for (let row = 0; row < rowCount; row++) {
      let tiers = watched[lastCellOf[row] + 1];
      // With no branch, since a row's tier cannot be predicted.
      posed[posedCount] = row;
      posedCount += (255 + (tiers & POSED_TIERS)) >> 8;
      for (; tiers !== 0; tiers &= tiers - 1) lists[lowestBit(tiers)].push(row);
    }
    this.posedRows.count = posedCount;
  }
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
