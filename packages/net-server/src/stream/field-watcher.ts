import {
  type BitWriter,
  type Column,
  type Field,
  FieldCodec,
  grown,
  RECORD,
  toWire,
  type World,
} from '@muster/shared';

const EVERY_FIELD = -1;

/** One column, and its copy from the last pass. Both are also seen as words, so one loop compares every type. */
class WatchedColumn {
  readonly field: Field;
  column: Column;
  previous: Column;
  words: Int32Array;
  previousWords: Int32Array;

  constructor(field: Field, column: Column) {
    this.field = field;
    this.column = column;
    this.previous = column.slice();
    this.words = new Int32Array(column.buffer, column.byteOffset);
    this.previousWords = new Int32Array(this.previous.buffer);
  }

  /** A world replaces its columns as it grows. */
  follow(column: Column): void {
    if (column === this.column) return;
    this.column = column;
    this.previous = grown(this.previous, column.length);
    this.words = new Int32Array(column.buffer, column.byteOffset);
    this.previousWords = new Int32Array(this.previous.buffer);
  }
}

/** Finds the replicated fields that changed by comparing columns, so a game writes to them and marks nothing. */
export class FieldWatcher {
  readonly codec: FieldCodec;
  readonly #world: World;
  readonly #columns: readonly (readonly WatchedColumn[])[];
  /** By group, then by row: the mask of the fields that changed in this pass. */
  readonly #changed: Int32Array[];
  #masks = new Int32Array(0);
  #foundAny = false;

  constructor(world: World) {
    this.codec = new FieldCodec(world);
    this.#world = world;
    this.#columns = this.codec.groups.map(({ columns, names, fields }) =>
      names.map((name, index) => new WatchedColumn(fields[index], columns[name])),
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
      const { columns, names } = groups[group];
      for (let field = 0; field < names.length; field++) {
        this.#columns[group][field].follow(columns[names[field]]);
        this.#compareField(records, group, field);
      }
    }
  }

  writeChanges(writer: BitWriter, row: number, now: number): void {
    this.codec.writeChanges(writer, row, this.#changed, now);
  }

  #compareMasks(records: Uint8Array): void {
    const { masks, rowCount, capacity } = this.#world;
    const { groups, worldMask } = this.codec;
    const previous = (this.#masks = grown(this.#masks, capacity));
    for (let row = 0; row < rowCount; row++) {
      const flipped = (masks[row] ^ previous[row]) & worldMask;
      if (flipped === 0) continue;
      previous[row] = masks[row];
      for (let group = 0; group < groups.length; group++) {
        if (flipped & groups[group].worldBit) this.#note(records, group, row, EVERY_FIELD);
      }
    }
  }

  #compareField(records: Uint8Array, group: number, index: number): void {
    const { masks, rowCount } = this.#world;
    const { worldBit } = this.codec.groups[group];
    const { field, column, previous, words, previousWords } = this.#columns[group][index];
    const rowsPerWord = 4 / column.BYTES_PER_ELEMENT;
    const end = Math.ceil(rowCount / rowsPerWord);

    let word = nextDifference(words, previousWords, 0, end);
    for (; word < end; word = nextDifference(words, previousWords, word + 1, end)) {
      for (let row = Math.floor(word * rowsPerWord); row < (word + 1) * rowsPerWord; row++) {
        const differs = toWire(field, column[row]) !== toWire(field, previous[row]);
        if (differs && masks[row] & worldBit) this.#note(records, group, row, 1 << index);
        previous[row] = column[row];
      }
    }
  }

  #note(records: Uint8Array, group: number, row: number, fields: number): void {
    this.#changed[group][row] |= fields;
    records[row] |= RECORD.changed;
    this.#foundAny = true;
  }
}

function nextDifference(a: Int32Array, b: Int32Array, from: number, end: number): number {
  let at = from;
  // Most columns never change, so this is most of the work.
  while (
    at + 4 <= end &&
    ((a[at] ^ b[at]) | (a[at + 1] ^ b[at + 1]) | (a[at + 2] ^ b[at + 2]) | (a[at + 3] ^ b[at + 3])) === 0
  ) {
    at += 4;
  }
  while (at < end && a[at] === b[at]) at++;
  return at;
}
