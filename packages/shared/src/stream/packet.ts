import { type Tick, toMilliseconds, toSeconds } from '../tick.ts';
import type { ByteReader, ByteWriter } from './bytes.ts';

/** What happened to one slot of a cell. `moved` and `changed` are bits, and may come together. */
export const RECORD = { end: 0, moved: 1, changed: 2, entered: 4, left: 5 } as const;

/** A record starts with one number: the slots skipped since the last record, times this, plus its kind. */
export const RECORD_KINDS = 8;

export function writePacketHeader(writer: ByteWriter, tick: Tick): void {
  writer.unsigned(tick.index);
  writer.unsigned(toMilliseconds(tick.time));
}

export function readPacketHeader(reader: ByteReader): Tick {
  return { index: reader.unsigned(), time: toSeconds(reader.unsigned()) };
}

export interface BlockHeader {
  readonly cell: number;
  readonly tier: number;
  /** Whether the block replaces all that the client knows of the cell. */
  readonly keyframe: boolean;
}

export function writeBlockHeader(writer: ByteWriter, cell: number, tier: number, keyframe: boolean): void {
  writer.unsigned(cell);
  writer.byte(tier * 2 + Number(keyframe));
}

export function readBlockHeader(reader: ByteReader): BlockHeader {
  const cell = reader.unsigned();
  const mode = reader.byte();
  return { cell, tier: mode >> 1, keyframe: (mode & 1) === 1 };
}
