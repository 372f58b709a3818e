import {
  BitWriter,
  gapOrder,
  grown,
  NO_CELL,
  NO_TIER,
  RECORD,
  sharePoses,
  TICKS_PER_SECOND,
  writeGap,
  writeKind,
  writeTier,
} from '@muster/shared';
import { Describer } from './describer.ts';
import { RowList } from './row-list.ts';
import type { Source } from './source.ts';
import { Spans } from './spans.ts';

/** What a keyframe holds, by what its client has already: everything, courses and animation, or courses alone. */
const KEYFRAME = { whole: 0, posed: 1, placed: 2 } as const;
const KEYFRAME_KINDS = 3;
/** No keyframe is smaller than this for each member. */
const LEAST_MEMBER_BITS = 16;
/** For how long a keyframe's size stands for that of the next. */
const SIZE_MEMORY_PASSES = 2 * TICKS_PER_SECOND;

export function keyframeKind(held: number, wanted: number): number {
  if (held === NO_TIER) return KEYFRAME.whole;
  return sharePoses(held, wanted) ? KEYFRAME.placed : KEYFRAME.posed;
}

/** Encodes each cell for one tier at most once a pass, and only if someone needs it. Viewers share the bits. */
export class TierFeed {
  readonly #bits = new BitWriter();
  /** By cell: what happened in this pass, for those who followed it in the last. */
  readonly blocks = new Spans(this.#bits);
  /** By `keyframeKey`. */
  readonly keyframes = new Spans(this.#bits);
  /** By row: the description of one that came to a cell. */
  readonly arrivals = new Spans(this.#bits);

  readonly #tier: number;
  readonly #source: Source;
  readonly #describer: Describer;
  readonly #strays = new RowList();
  /** By row: the kind of its record in this pass, and the next row with a record in the same cell. */
  #kinds = new Uint8Array(0);
  #next = new Int32Array(0);
  /** By cell: its first row with a record, and how many it has. */
  readonly #first: Int32Array;
  readonly #recordCounts: Int32Array;

  constructor(source: Source, tier: number) {
    this.#tier = tier;
    this.#source = source;
    this.#describer = new Describer(source, tier);
    this.#first = new Int32Array(source.grid.cellCount);
    this.#recordCounts = new Int32Array(source.grid.cellCount);
  }

  /** Encodes the blocks of the cells followed since the last pass. `rows` were their members, in rising order. */
  advance(cells: RowList, rows: RowList): void {
    this.#bits.length = 0;
    if (cells.count === 0) return;
    this.#describer.reserve();
    this.#findRecords(rows);
    for (let at = 0; at < cells.count; at++) {
      const start = this.#bits.length;
      this.#writeBlock(cells.rows[at]);
      this.blocks.close(cells.rows[at], this.#source.pass, start);
    }
    this.#admitArrivals();
  }

  encodeArrival(row: number): void {
    const { pass, grid, index, fields } = this.#source;
    if (this.arrivals.isFrom(row, pass)) return;
    const start = this.#bits.length;
    this.#bits.flag(true);
    grid.writeCell(this.#bits, index.cellOf[row]);
    fields.codec.beginRun();
    this.#describer.describe(this.#bits, row, 0);
    this.arrivals.close(row, pass, start);
  }

  keyframeKey(cell: number, kind: number): number {
    return cell * KEYFRAME_KINDS + kind;
  }

  /** Exact once it is encoded in this pass. Before that, a guess that spares encoding what cannot be afforded. */
  expectedBits(cell: number, kind: number): number {
    const key = this.keyframeKey(cell, kind);
    if (this.keyframes.isFrom(key, this.#source.pass, SIZE_MEMORY_PASSES)) return this.keyframes.sizeOf(key);
    return this.#source.index.cells[cell].members.count * LEAST_MEMBER_BITS;
  }

  /** If nobody follows the cell at this tier, it starts from the truth. */
  encodeKeyframe(cell: number, kind: number): void {
    const { pass, grid, index, fields } = this.#source;
    const { rows, count } = index.cells[cell].members;
    const describer = this.#describer;
    const bits = this.#bits;
    const start = bits.length;
    if (!this.blocks.isFrom(cell, pass)) {
      describer.reserve();
      for (let at = 0; at < count; at++) describer.reset(rows[at]);
      this.blocks.close(cell, pass, start);
    }

    bits.flag(true);
    grid.writeCell(bits, cell);
    writeTier(bits, this.#tier);
    if (kind === KEYFRAME.whole) {
      bits.unsigned(count, 0);
      fields.codec.beginRun();
      for (let at = 0; at < count; at++) describer.describe(bits, rows[at], at === 0 ? 0 : rows[at - 1]);
    } else {
      for (let at = 0; at < count; at++) {
        describer.writeCourse(bits, rows[at]);
        if (kind === KEYFRAME.posed) describer.writeAnimation(bits, rows[at]);
      }
    }
    this.keyframes.close(this.keyframeKey(cell, kind), pass, start);
  }

  /** It goes by row and not by cell, which reads each column from end to end and is several times as quick. */
  #findRecords(members: RowList): void {
    const { records, index, world, step } = this.#source;
    const { courses, roughClips } = this.#describer;
    const { rows, count } = members;
    const kinds = (this.#kinds = grown(this.#kinds, records.length));
    const next = (this.#next = grown(this.#next, world.capacity));
    kinds.set(records);
    courses.findStrays(members, this.#strays);
    for (let at = 0; at < this.#strays.count; at++) kinds[this.#strays.rows[at]] |= RECORD.moved;
    const dueMask = roughClips ? roughClips.lag - 1 : 0;

    for (let at = count - 1; at >= 0; at--) {
      const row = rows[at];
      const isDue = dueMask !== 0 && ((row + step) & dueMask) === 0;
      if (kinds[row] === 0 && !isDue) continue;
      if (roughClips) {
        kinds[row] &= ~RECORD.animated;
        // A new model may lack the old clip, so that cannot wait for the row's turn.
        if ((isDue || kinds[row] & RECORD.changed) && roughClips.review(row)) kinds[row] |= RECORD.animated;
        if (kinds[row] === 0) continue;
      }
      const cell = index.lastCellOf[row];
      next[row] = this.#first[cell];
      this.#first[cell] = row;
      this.#recordCounts[cell]++;
    }
  }

  #writeBlock(cell: number): void {
    const { grid, index, fields, animations, now } = this.#source;
    const { courses, roughClips } = this.#describer;
    const { before } = index.cells[cell];
    if (before.count === 0) return;
    const bits = this.#bits;
    const records = this.#recordCounts[cell];
    const order = gapOrder(before.count, records);
    this.#recordCounts[cell] = 0;
    bits.unsigned(records, 0);

    for (let left = records, row = this.#first[cell], place = 0; left > 0; left--, row = this.#next[row]) {
      const kind = this.#kinds[row] & RECORD.gone ? RECORD.gone : this.#kinds[row];
      let gap = 0;
      while (before.rows[place++] !== row) gap++;
      writeGap(bits, gap, order);
      writeKind(bits, kind);
      if (kind & RECORD.changed) fields.writeChanges(bits, row, now);
      if (kind & RECORD.animated) {
        if (roughClips) roughClips.write(bits, row);
        else animations.appendEvent(bits, row);
      }
      if (kind & RECORD.moved) courses.writeCorrection(bits, row);
      if (kind & RECORD.crossed) grid.writeCrossing(bits, cell, index.cellOf[row]);
    }
  }

  /** One that comes from an advanced cell keeps its state. */
  #admitArrivals(): void {
    const { pass, index } = this.#source;
    for (let changed = 0; changed < index.changedCells.count; changed++) {
      const cell = index.changedCells.rows[changed];
      if (!this.blocks.isFrom(cell, pass)) continue;
      const { rows, count } = index.cells[cell].arrivals;
      for (let at = 0; at < count; at++) {
        const origin = this.#source.originOf(rows[at]);
        if (origin === NO_CELL || !this.blocks.isFrom(origin, pass)) this.#describer.reset(rows[at]);
      }
    }
  }
}
