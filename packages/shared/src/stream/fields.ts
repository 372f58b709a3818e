import { clamp } from '../math.ts';
import { toMilliseconds, toSeconds } from '../tick.ts';
import { type Column, type Component, type Field, setValueAt, valueAt } from '../world/component.ts';
import { Animator } from '../world/components.ts';
import { type Entity, rowOf } from '../world/entity.ts';
import type { World } from '../world/world.ts';
import type { BitReader, BitWriter } from './bits.ts';

const MAX_REPLICATED_FIELDS = 31;
/** Far past what a game can mean, and far enough inside the safe integers for a difference of two. */
const MAX_WIRE_VALUE = 2 ** 50;
const RECENT_BITS = 3;
const RECENT_VALUES = 2 ** RECENT_BITS;

/** Where a description finds a value: these, or else spelt out. */
const SOURCE = { lastEntity: 0, lastField: 1, recent: 2, spelt: 3 } as const;

/** The replicated fields of one component. */
export interface FieldGroup {
  readonly component: Component;
  /** The component's bit in `World.masks`. */
  readonly worldBit: number;
  readonly columns: Readonly<Record<string, Column>>;
  readonly names: readonly string[];
  readonly fields: readonly Field[];
}

/** Sorted, so that the order of a declaration does not matter. */
export function replicatedNames({ fields }: Component): string[] {
  return Object.keys(fields)
    .filter((name) => fields[name].replicated)
    .sort();
}

/** In the order of the wire. `Animator` is left out, since it has a code of its own. */
function replicatedGroups(world: World): FieldGroup[] {
  return world.components.flatMap((component) => {
    const names = replicatedNames(component);
    if (names.length === 0 || component === Animator) return [];
    if (names.length > MAX_REPLICATED_FIELDS) {
      throw new RangeError(`${component.name} may replicate at most ${MAX_REPLICATED_FIELDS} fields`);
    }
    const fields = names.map((name) => component.fields[name]);
    return { component, worldBit: world.maskOf(component), columns: world.columns(component), names, fields };
  });
}

/** The number that stands for a value: a count of steps or of milliseconds, or itself. NaN and ±∞ are not sent. */
export function toWire({ type, step, initial = 0 }: Field, value: number): number {
  const finite = Number.isFinite(value) ? value : initial;
  if (type === 'time') return clamp(toMilliseconds(finite), -MAX_WIRE_VALUE, MAX_WIRE_VALUE);
  if (type !== 'f32') return Math.trunc(finite);
  return step ? clamp(Math.round(finite / step), -MAX_WIRE_VALUE, MAX_WIRE_VALUE) : Math.fround(finite);
}

function fromWire({ type, step }: Field, wire: number): number {
  if (type === 'time') return toSeconds(wire);
  return type === 'f32' && step ? wire * step : wire;
}

/** `now` is in milliseconds. Times are sent as ages, which are short. */
function writeWire(writer: BitWriter, { type, step }: Field, wire: number, now: number): void {
  if (type === 'f32' && !step) writer.float(wire);
  else writer.wide(type === 'time' ? now - wire : wire);
}

function readWire(reader: BitReader, { type, step }: Field, now: number): number {
  if (type === 'f32' && !step) return reader.float();
  return type === 'time' ? now - reader.wide() : reader.wide();
}

/** One field, and the values that it had in the descriptions so far. */
class FieldHistory {
  readonly field: Field;
  readonly recent = new Float64Array(RECENT_VALUES);
  column: Column;
  /** The latest on the wire, and as its column held it. Most rows repeat it, and need no conversion. */
  last = 0;
  lastValue = 0;
  readonly #initial: number;
  #spelt = 0;

  constructor(field: Field, column: Column) {
    this.field = field;
    this.column = column;
    this.#initial = toWire(field, field.initial ?? 0);
    this.recent.fill(this.#initial);
  }

  reset(): void {
    if (this.#spelt > 0) this.recent.fill(this.#initial);
    this.last = this.#initial;
    this.lastValue = NaN;
    this.#spelt = 0;
  }

  /** Its place in `recent`, or -1. */
  find(wire: number): number {
    for (let at = 0; at < RECENT_VALUES; at++) if (this.recent[at] === wire) return at;
    return -1;
  }

  remember(wire: number): void {
    this.recent[this.#spelt++ % RECENT_VALUES] = wire;
  }
}

/**
 * Writes and reads a world's replicated fields: either those that changed, or a description of them all. A run of
 * descriptions is short, since most values are those of the entity before, or of a recent one.
 */
export class FieldCodec {
  readonly groups: readonly FieldGroup[];
  /** The groups' bits in `World.masks`. */
  readonly worldMask: number;
  readonly #world: World;
  readonly #histories: readonly (readonly FieldHistory[])[];
  readonly #wires = new Float64Array(MAX_REPLICATED_FIELDS);
  #lastMask = 0;
  #capacity = 0;

  constructor(world: World) {
    this.groups = replicatedGroups(world);
    this.worldMask = this.groups.reduce((mask, { worldBit }) => mask | worldBit, 0);
    this.#world = world;
    this.#histories = this.groups.map(({ fields, columns, names }) =>
      fields.map((field, index) => new FieldHistory(field, columns[names[index]])),
    );
  }

  /** Starts a run of descriptions. */
  beginRun(): void {
    this.#lastMask = 0;
    for (const histories of this.#histories) for (const history of histories) history.reset();
  }

  writeWhole(writer: BitWriter, row: number, now: number): void {
    this.#followColumns();
    const mask = this.#world.masks[row] & this.worldMask;
    if (writer.flag(mask !== this.#lastMask)) {
      for (const { worldBit } of this.groups) writer.flag((mask & worldBit) !== 0);
    }
    this.#lastMask = mask;
    for (let group = 0; group < this.groups.length; group++) {
      if (mask & this.groups[group].worldBit) this.#writeGroup(writer, group, row, now);
    }
  }

  readWhole(reader: BitReader, entity: Entity, now: number): void {
    this.#followColumns();
    if (reader.flag()) {
      this.#lastMask = 0;
      for (const { worldBit } of this.groups) if (reader.flag()) this.#lastMask |= worldBit;
    }
    for (let group = 0; group < this.groups.length; group++) {
      const present = (this.#lastMask & this.groups[group].worldBit) !== 0;
      this.#setPresence(entity, this.groups[group], present);
      if (present) this.#readGroup(reader, group, rowOf(entity), now);
    }
  }

  /** `changed` holds, by group and then by row, the mask of the fields to send. A lost component has them all. */
  writeChanges(writer: BitWriter, row: number, changed: readonly Int32Array[], now: number): void {
    for (let group = 0; group < this.groups.length; group++) {
      const { worldBit, columns, names, fields } = this.groups[group];
      const mask = changed[group][row];
      if (!writer.flag(mask !== 0) || !writer.flag((this.#world.masks[row] & worldBit) !== 0)) continue;
      for (let index = 0; index < fields.length; index++) {
        if (!writer.flag((mask & (1 << index)) !== 0)) continue;
        writeWire(writer, fields[index], toWire(fields[index], valueAt(columns[names[index]], row)), now);
      }
    }
  }

  readChanges(reader: BitReader, entity: Entity, now: number): void {
    for (const group of this.groups) {
      if (!reader.flag()) continue;
      const { columns, names, fields } = group;
      const present = reader.flag();
      this.#setPresence(entity, group, present);
      for (let index = 0; present && index < fields.length; index++) {
        if (!reader.flag()) continue;
        setValueAt(
          columns[names[index]],
          rowOf(entity),
          fromWire(fields[index], readWire(reader, fields[index], now)),
        );
      }
    }
  }

  /** A world replaces its columns as it grows. Finding one by its name costs more than coding its value. */
  #followColumns(): void {
    if (this.#capacity === this.#world.capacity) return;
    this.#capacity = this.#world.capacity;
    this.groups.forEach(({ columns, names }, group) =>
      names.forEach((name, index) => (this.#histories[group][index].column = columns[name])),
    );
  }

  #setPresence(entity: Entity, { component, worldBit }: FieldGroup, present: boolean): void {
    if (present === ((this.#world.masks[rowOf(entity)] & worldBit) !== 0)) return;
    if (present) this.#world.add(entity, component);
    else this.#world.remove(entity, component);
  }

  #writeGroup(writer: BitWriter, group: number, row: number, now: number): void {
    const histories = this.#histories[group];
    const wires = this.#wires;
    let differs = false;
    for (let index = 0; index < histories.length; index++) {
      const history = histories[index];
      const value = valueAt(history.column, row);
      wires[index] = value === history.lastValue ? history.last : toWire(history.field, value);
      history.lastValue = value;
      differs ||= wires[index] !== history.last;
    }
    if (!writer.flag(differs)) return;

    for (let index = 0; index < histories.length; index++) {
      const history = histories[index];
      const wire = wires[index];
      if (wire === history.last) writer.unary(SOURCE.lastEntity);
      else if (index > 0 && wire === wires[index - 1]) writer.unary(SOURCE.lastField);
      else if (history.find(wire) >= 0) {
        writer.unary(SOURCE.recent);
        writer.bits(history.find(wire), RECENT_BITS);
      } else {
        writer.unary(SOURCE.spelt);
        writeWire(writer, history.field, wire, now);
        history.remember(wire);
      }
      history.last = wire;
    }
  }

  #readGroup(reader: BitReader, group: number, row: number, now: number): void {
    const histories = this.#histories[group];
    const differs = reader.flag();
    for (let index = 0; index < histories.length; index++) {
      const history = histories[index];
      const source = differs ? reader.unary() : SOURCE.lastEntity;
      if (source === SOURCE.lastField && index > 0) history.last = histories[index - 1].last;
      else if (source === SOURCE.recent) history.last = history.recent[reader.bits(RECENT_BITS)];
      else if (source !== SOURCE.lastEntity) {
        history.last = readWire(reader, history.field, now);
        history.remember(history.last);
      }
      setValueAt(history.column, row, fromWire(history.field, history.last));
    }
  }
}
