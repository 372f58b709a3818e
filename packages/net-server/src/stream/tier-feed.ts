import {
  BitWriter,
  gapOrder,
  NO_CELL,
  NO_TIER,
  RECORD,
  sharePoses,
  TICKS_PER_SECOND,
  TIERS,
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
  /** For each record of a block: its member's place, then its kind. */
  readonly #listed = new RowList();

  constructor(source: Source, tier: number) {
    this.#tier = tier;
    this.#source = source;
    this.#describer = new Describer(source, tier);
  }

  beginPass(): void {
    this.#bits.length = 0;
  }

  /** Encodes the block of a cell that was followed in the last pass. Returns false if that is done already. */
  advance(cell: number): boolean {
    const { pass, index } = this.#source;
    if (this.blocks.isFrom(cell, pass)) return false;
    const start = this.#bits.length;
    const { before } = index.cells[cell];
    this.#describer.reserve();
    if (before.count > 0) {
      this.#listRecords(before);
      this.#writeRecords(cell, before);
    }
    this.blocks.close(cell, pass, start);
    return true;
  }

  /** Call it after every `advance` of the pass. One that comes from an advanced cell keeps its state. */
  admitArrivals(): void {
    const { pass, index } = this.#source;
    for (let changed = 0; changed < index.changedCells.count; changed++) {
      const cell = index.changedCells.rows[changed];
      if (!this.blocks.isFrom(cell, pass)) continue;
      const { rows, count } = index.cells[cell].arrivals;
      for (let at = 0; at < count; at++) {
        const origin = index.originOf[rows[at]];
        if (origin === NO_CELL || !this.blocks.isFrom(origin, pass)) this.#describer.reset(rows[at]);
      }
    }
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

  #listRecords({ rows, count }: RowList): void {
    const { records, step } = this.#source;
    const { courses, roughClips } = this.#describer;
    const { clipLag } = TIERS[this.#tier].bound;
    const listed = this.#listed;
    listed.count = 0;

    for (let place = 0; place < count; place++) {
      const row = rows[place];
      let kind = records[row];
      if (kind !== RECORD.gone) {
        if (roughClips) {
          kind &= ~RECORD.animated;
          // A new model may lack the old clip, so that cannot wait for the row's turn.
          const due = ((row + step) & (clipLag - 1)) === 0 || (kind & RECORD.changed) !== 0;
          if (due && roughClips.review(row)) kind |= RECORD.animated;
        }
        if (courses.needsCorrection(row, kind !== 0)) kind |= RECORD.moved;
      }
      if (kind === 0) continue;
      listed.push(place);
      listed.push(kind);
    }
  }

  #writeRecords(cell: number, { rows, count }: RowList): void {
    const { grid, index, fields, animations, now } = this.#source;
    const { courses, roughClips } = this.#describer;
    const bits = this.#bits;
    const listed = this.#listed;
    const order = gapOrder(count, listed.count / 2);
    bits.unsigned(listed.count / 2, 0);

    for (let at = 0, next = 0; at < listed.count; at += 2) {
      const place = listed.rows[at];
      const kind = listed.rows[at + 1];
      const row = rows[place];
      writeGap(bits, place - next, order);
      next = place + 1;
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
}
