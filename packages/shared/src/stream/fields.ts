import { toMilliseconds, toSeconds } from '../tick.ts';
import type { Column, Component, Field } from '../world/component.ts';
import type { World } from '../world/world.ts';
import { type ByteReader, type ByteWriter, StreamError } from './bytes.ts';

const MAX_REPLICATED_FIELDS = 31;

/** The replicated fields of one component. On the wire, groups and fields are bits of a mask, in this order. */
export interface FieldGroup {
  readonly component: Component;
  /** The component's bit in `World.masks`. */
  readonly worldBit: number;
  readonly columns: Readonly<Record<string, Column>>;
  readonly names: readonly string[];
  readonly fields: readonly Field[];
}

export function replicatedGroups(world: World): FieldGroup[] {
  return world.components.flatMap((component) => {
    const names = Object.keys(component.fields).filter((name) => component.fields[name].replicated);
    if (names.length === 0) return [];
    if (names.length > MAX_REPLICATED_FIELDS) {
      throw new RangeError(`${component.name} may replicate at most ${MAX_REPLICATED_FIELDS} fields`);
    }
    const fields = names.map((name) => component.fields[name]);
    return { component, worldBit: world.maskOf(component), columns: world.columns(component), names, fields };
  });
}

/** The mask of the fields that a new component would have wrong. */
export function fieldsOffInitial({ columns, names, fields }: FieldGroup, row: number): number {
  let mask = 0;
  for (let index = 0; index < names.length; index++) {
    if (columns[names[index]][row] !== (fields[index].initial ?? 0)) mask |= 1 << index;
  }
  return mask;
}

/** `now` is in milliseconds. Times are sent as ages, which are short. */
export function writeFields(
  writer: ByteWriter,
  { columns, names, fields }: FieldGroup,
  row: number,
  mask: number,
  now: number,
): void {
  writer.unsigned(mask);
  for (let index = 0; index < names.length; index++) {
    if (mask & (1 << index)) writeValue(writer, fields[index], columns[names[index]][row], now);
  }
}

export function readFields(
  reader: ByteReader,
  { columns, names, fields }: FieldGroup,
  row: number,
  now: number,
): void {
  const mask = readMask(reader, names.length);
  for (let index = 0; index < names.length; index++) {
    if (mask & (1 << index)) columns[names[index]][row] = readValue(reader, fields[index], now);
  }
}

export function readMask(reader: ByteReader, bitCount: number): number {
  const mask = reader.unsigned();
  if (mask >= 2 ** bitCount)
    throw new StreamError('The packet names a component or field that is not declared');
  return mask;
}

function writeValue(writer: ByteWriter, { type, step }: Field, value: number, now: number): void {
  if (type === 'time') writer.signed(now - toMilliseconds(value));
  else if (type === 'i32') writer.signed(value);
  else if (type !== 'f32') writer.unsigned(value);
  else if (step) writer.signed(Math.round(value / step));
  else writer.float(value);
}

function readValue(reader: ByteReader, { type, step }: Field, now: number): number {
  if (type === 'time') return toSeconds(now - reader.signed());
  if (type === 'i32') return reader.signed();
  if (type !== 'f32') return reader.unsigned();
  return step ? reader.signed() * step : reader.float();
}
