import { type Tick, toMilliseconds, toSeconds } from '../tick.ts';
import { type Entity, entityAt, generationOf, GENERATIONS, MAX_ENTITIES, rowOf } from '../world/entity.ts';
import { type BitReader, bitsToName, type BitWriter, StreamError } from './bits.ts';
import { TIERS } from './tiers.ts';

/** Enough for the largest tick and time. */
export const MAX_HEADER_BYTES = 16;

/** What happened to a member of a cell, as bits. `gone` comes alone. */
export const RECORD = { moved: 1, animated: 2, changed: 4, crossed: 8, gone: 16 } as const;

/** Which of the cells that it followed a client is to let go. */
export const RELEASE = { none: 0, all: 1, some: 2 } as const;

/** The usual kinds of record, commonest first. Any other is spelt out. */
const USUAL_KINDS = [RECORD.animated, RECORD.moved, RECORD.moved | RECORD.animated, RECORD.crossed];
const KIND_BITS = 5;
const TIER_BITS = bitsToName(TIERS.length);
const ROW_ORDER = 8;

/** Neither number ever wraps: both are sent whole. */
export function writePacketHeader(writer: BitWriter, tick: Tick): void {
  writer.wide(tick.index);
  writer.wide(toMilliseconds(tick.time));
}

export function readPacketHeader(reader: BitReader): Tick {
  return { index: reader.wide(), time: toSeconds(reader.wide()) };
}

export function writeKind(writer: BitWriter, kind: number): void {
  let usual = 0;
  while (usual < USUAL_KINDS.length && USUAL_KINDS[usual] !== kind) usual++;
  writer.unary(usual);
  if (usual === USUAL_KINDS.length) writer.bits(kind, KIND_BITS);
}

export function readKind(reader: BitReader): number {
  const usual = reader.unary();
  return usual < USUAL_KINDS.length ? USUAL_KINDS[usual] : reader.bits(KIND_BITS);
}

/** The order of the Rice code that suits the gaps between `records` records among `members` members. */
export function gapOrder(members: number, records: number): number {
  return 31 - Math.clz32((members / (records + 1)) | 1);
}

export function writeGap(writer: BitWriter, gap: number, order: number): void {
  writer.unary(gap >> order);
  writer.bits(gap & ((1 << order) - 1), order);
}

export function readGap(reader: BitReader, order: number): number {
  return reader.unary() * (1 << order) + reader.bits(order);
}

export function writeTier(writer: BitWriter, tier: number): void {
  writer.bits(tier, TIER_BITS);
}

export function readTier(reader: BitReader): number {
  const tier = reader.bits(TIER_BITS);
  if (tier >= TIERS.length) throw new StreamError(`There is no tier ${tier}`);
  return tier;
}

/** As a step from the row before it in the same list, which is 0 for the first. */
export function writeRow(writer: BitWriter, row: number, previous: number): void {
  if (!writer.flag(row === previous + 1)) writer.signed(row - previous, ROW_ORDER);
}

export function readRow(reader: BitReader, previous: number): number {
  const row = previous + (reader.flag() ? 1 : reader.signed(ROW_ORDER));
  if (row < 0 || row >= MAX_ENTITIES) throw new StreamError(`A world has no row ${row}`);
  return row;
}

export function writeEntity(writer: BitWriter, entity: Entity, previousRow: number): void {
  writeRow(writer, rowOf(entity), previousRow);
  writer.unsigned(generationOf(entity), 0);
}

export function readEntity(reader: BitReader, previousRow: number): Entity {
  const row = readRow(reader, previousRow);
  const generation = reader.unsigned(0);
  if (generation >= GENERATIONS) throw new StreamError(`An entity has no generation ${generation}`);
  return entityAt(row, generation);
}
