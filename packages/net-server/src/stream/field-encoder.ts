import {
  type ByteWriter,
  type Column,
  COLUMN_TYPES,
  type FieldGroup,
  fieldsOffInitial,
  grown,
  replicatedGroups,
  type World,
  writeFields,
} from '@muster/shared';

interface WatchedGroup extends FieldGroup {
  /** By field: its column at the last pass. */
  readonly previous: Column[];
  /** By row: the mask of the fields that changed in this pass. */
  changedFields: Int32Array;
}

/** Sends replicated fields. It finds changes by comparing columns, so a game writes to them and marks nothing. */
export class FieldEncoder {
  readonly #world: World;
  readonly #groups: readonly WatchedGroup[];
  /** By row: the mask of the groups that changed in this pass. */
  #changedGroups = new Int32Array(0);

  constructor(world: World) {
    this.#world = world;
    this.#groups = replicatedGroups(world).map((group) => ({
      ...group,
      previous: group.fields.map(({ type }) => new COLUMN_TYPES[type](0)),
      changedFields: new Int32Array(0),
    }));
  }

  findChanges(): void {
    const { rowCount } = this.#world;
    this.#changedGroups = grown(this.#changedGroups, rowCount).fill(0);
    for (const [groupIndex, group] of this.#groups.entries()) {
      group.changedFields = grown(group.changedFields, rowCount).fill(0);
      for (const [fieldIndex, name] of group.names.entries()) {
        const column = group.columns[name];
        const previous = (group.previous[fieldIndex] = grown(group.previous[fieldIndex], rowCount));
        if (sameBytes(column, previous, rowCount)) continue;
        for (let row = 0; row < rowCount; row++) {
          if (column[row] === previous[row]) continue;
          previous[row] = column[row];
          if ((this.#world.masks[row] & group.worldBit) === 0) continue;
          group.changedFields[row] |= 1 << fieldIndex;
          this.#changedGroups[row] |= 1 << groupIndex;
        }
      }
    }
  }

  hasChanged(row: number): boolean {
    return this.#changedGroups[row] !== 0;
  }

  writeChanges(writer: ByteWriter, row: number, now: number): void {
    writer.unsigned(this.#changedGroups[row]);
    for (const group of this.#groups) {
      if (group.changedFields[row] !== 0) writeFields(writer, group, row, group.changedFields[row], now);
    }
  }

  writeWhole(writer: ByteWriter, row: number, now: number): void {
    const mask = this.#world.masks[row];
    let present = 0;
    for (let index = 0; index < this.#groups.length; index++) {
      if (mask & this.#groups[index].worldBit) present |= 1 << index;
    }
    writer.unsigned(present);
    for (const group of this.#groups) {
      if (mask & group.worldBit) writeFields(writer, group, row, fieldsOffInitial(group, row), now);
    }
  }
}

/** Most columns never change, and a native comparison passes over them many times faster than a loop. */
function sameBytes(first: Column, second: Column, rows: number): boolean {
  const length = rows * first.BYTES_PER_ELEMENT;
  return Buffer.from(first.buffer, 0, length).equals(Buffer.from(second.buffer, 0, length));
}
