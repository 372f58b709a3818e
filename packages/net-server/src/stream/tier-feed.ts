import { ByteWriter, RECORD, RECORD_KINDS, TIERS, type World, writeBlockHeader } from '@muster/shared';
import { type Cell, NO_ROW } from './cell-index.ts';
import type { FieldEncoder } from './field-encoder.ts';
import { MotionEncoder } from './motion-encoder.ts';

/** Where a block lies in this pass's bytes. */
interface Block {
  pass: number;
  start: number;
  end: number;
}

/** Encodes each cell for one tier at most once a pass, and only if someone watches it. Viewers share the bytes. */
export class TierFeed {
  readonly #tier: number;
  readonly #world: World;
  readonly #cells: readonly Cell[];
  readonly #fields: FieldEncoder;
  readonly #motion: MotionEncoder;
  readonly #deltas: readonly Block[];
  readonly #keyframes: readonly Block[];
  readonly #bytes = new ByteWriter();
  #pass = 0;
  #now = 0;
  #nextSlot = 0;

  constructor(tier: number, world: World, cells: readonly Cell[], fields: FieldEncoder) {
    this.#tier = tier;
    this.#world = world;
    this.#cells = cells;
    this.#fields = fields;
    this.#motion = new MotionEncoder(world, TIERS[tier]);
    this.#deltas = cells.map(() => ({ pass: -1, start: 0, end: 0 }));
    this.#keyframes = cells.map(() => ({ pass: -1, start: 0, end: 0 }));
  }

  /** `now` is in milliseconds. */
  beginPass(pass: number, now: number): void {
    this.#pass = pass;
    this.#now = now;
    this.#bytes.length = 0;
    this.#motion.reckoning.reserve(this.#world.rowCount);
  }

  /** For a viewer who got this cell, at this tier, in the pass before. */
  appendDelta(packet: ByteWriter, cell: number): void {
    const { start, end } = this.#advance(cell);
    packet.append(this.#bytes, start, end);
  }

  appendKeyframe(packet: ByteWriter, cell: number): void {
    const block = this.#keyframes[cell];
    if (block.pass !== this.#pass) {
      this.#advance(cell);
      block.pass = this.#pass;
      block.start = this.#bytes.length;
      this.#writeKeyframe(cell);
      block.end = this.#bytes.length;
    }
    packet.append(this.#bytes, block.start, block.end);
  }

  /** Brings the cell's reckoning up to this pass. If nobody followed it last pass, it starts from the truth. */
  #advance(cell: number): Block {
    const block = this.#deltas[cell];
    if (block.pass === this.#pass) return block;
    block.start = this.#bytes.length;
    if (block.pass === this.#pass - 1) this.#writeDelta(cell, block.start);
    else for (const row of this.#cells[cell].rows) if (row !== NO_ROW) this.#motion.reset(row, this.#now);
    block.end = this.#bytes.length;
    block.pass = this.#pass;
    return block;
  }

  #writeDelta(cell: number, start: number): void {
    const { rows, turnovers } = this.#cells[cell];
    this.#openBlock(cell, false);
    for (let slot = 0; slot < rows.length; slot++) {
      const row = rows[slot];
      if (turnovers[slot] !== this.#pass) {
        if (row !== NO_ROW) this.#writeUpdate(slot, row);
      } else if (row === NO_ROW) {
        this.#openRecord(slot, RECORD.left);
      } else {
        this.#motion.reset(row, this.#now);
        this.#writeEntry(slot, row);
      }
    }
    if (this.#nextSlot === 0) this.#bytes.length = start;
    else this.#bytes.unsigned(RECORD.end);
  }

  #writeKeyframe(cell: number): void {
    const { rows } = this.#cells[cell];
    this.#openBlock(cell, true);
    for (let slot = 0; slot < rows.length; slot++) {
      if (rows[slot] !== NO_ROW) this.#writeEntry(slot, rows[slot]);
    }
    this.#bytes.unsigned(RECORD.end);
  }

  #writeUpdate(slot: number, row: number): void {
    const moved = this.#motion.needsCorrection(row, this.#now);
    const changed = this.#fields.hasChanged(row);
    if (!moved && !changed) return;
    this.#openRecord(slot, (moved ? RECORD.moved : 0) | (changed ? RECORD.changed : 0));
    if (moved) this.#motion.writeCorrection(this.#bytes, row, this.#now);
    if (changed) this.#fields.writeChanges(this.#bytes, row, this.#now);
  }

  #writeEntry(slot: number, row: number): void {
    this.#openRecord(slot, RECORD.entered);
    this.#bytes.unsigned(this.#world.entities[row]);
    this.#motion.reckoning.writeWhole(this.#bytes, row, this.#now);
    this.#fields.writeWhole(this.#bytes, row, this.#now);
  }

  #openBlock(cell: number, keyframe: boolean): void {
    writeBlockHeader(this.#bytes, cell, this.#tier, keyframe);
    this.#nextSlot = 0;
  }

  #openRecord(slot: number, kind: number): void {
    this.#bytes.unsigned((slot - this.#nextSlot) * RECORD_KINDS + kind);
    this.#nextSlot = slot + 1;
  }
}
