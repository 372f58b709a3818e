import {
  type BitWriter,
  FieldCodec,
  grown,
  RECORD,
  setValueAt,
  toWire,
  valueAt,
  type World,
} from '@muster/shared';
import { WatchedColumn } from './watched-column.ts';

const EVERY_FIELD = -1;

/** Finds the replicated fields that changed by comparing columns, so a game writes to them and marks nothing. */
export class FieldWatcher {
  readonly codec: FieldCodec;
  readonly #world: World;
  readonly #columns: readonly (readonly WatchedColumn[])[];
  /** By group, then by row: the mask of the fields that changed in this pass. */
  readonly #changed: Int32Array[];
  readonly #masks: WatchedColumn;
  #foundAny = false;

  constructor(world: World) {
    this.codec = new FieldCodec(world);
    this.#world = world;
    this.#masks = new WatchedColumn(world.masks);
    this.#columns = this.codec.groups.map(({ columns, names }) =>
      names.map((name) => new WatchedColumn(columns[name])),
    );
    this.#changed = this.codec.groups.map(() => new Int32Array(0));
  }

  /** Adds `changed` to the records of the rows that did. */
  update(records: Uint8Array): void {
    const { groups } = this.codec;
    for (let group = 0; group < groups.length; group++) {
      this.#changed[group] = grown(this.#changed[group], this.#world.capacity);
      if (this.#foundAny) this.#changed[group].fill(0);
    }
    this.#foundAny = false;
    this.#compareMasks(records);
    for (let group = 0; group < groups.length; group++) {
      for (let field = 0; field < groups[group].names.length; field++)
        this.#compareField(records, group, field);
    }
  }

  writeChanges(writer: BitWriter, row: number, now: number): void {
    this.codec.writeChanges(writer, row, this.#changed, now);
  }

  #compareMasks(records: Uint8Array): void {
    const { masks, rowCount } = this.#world;
    const { groups } = this.codec;
    const { rows, count } = this.#masks.findChanges(masks, rowCount);
    const { previous } = this.#masks;
    for (let at = 0; at < count; at++) {
      const row = rows[at];
      for (let group = 0; group < groups.length; group++) {
        if ((masks[row] ^ previous[row]) & groups[group].worldBit)
          this.#note(records, group, row, EVERY_FIELD);
      }
      previous[row] = masks[row];
    }
  }

  #compareField(records: Uint8Array, group: number, index: number): void {
    const { masks, rowCount } = this.#world;
    const { worldBit, columns, names, fields } = this.codec.groups[group];
    const column = columns[names[index]];
    const watched = this.#columns[group][index];
    const { rows, count } = watched.findChanges(column, rowCount);
    const { previous } = watched;
    for (let at = 0; at < count; at++) {
      const row = rows[at];
      const value = valueAt(column, row);
      const differs = toWire(fields[index], value) !== toWire(fields[index], valueAt(previous, row));
      if (differs && masks[row] & worldBit) this.#note(records, group, row, 1 << index);
      setValueAt(previous, row, value);
    }
  }

  #note(records: Uint8Array, group: number, row: number, fields: number): void {
    this.#changed[group][row] |= fields;
    records[row] |= RECORD.changed;
    this.#foundAny = true;
  }
}
