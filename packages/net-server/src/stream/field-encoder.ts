import {
  type ByteWriter,
  type FieldGroup,
  fieldsOffInitial,
  grown,
  replicatedGroups,
  type World,
  writeFields,
} from '@muster/shared';

interface WatchedGroup extends FieldGroup {
  /** By field: its column at the last pass. */
  readonly previous: Int32Array[];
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
      previous: group.fields.map(() => new Int32Array(0)),
      changedFields: new Int32Array(0),
    }));
  }

  findChanges(): void {
    const { capacity } = this.#world;
    this.#changedGroups = grown(this.#changedGroups, capacity).fill(0);
    for (const [groupIndex, group] of this.#groups.entries()) {
      group.changedFields = grown(group.changedFields, capacity).fill(0);
      for (const fieldIndex of group.names.keys()) this.#compareField(group, groupIndex, fieldIndex);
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

  /** Columns of every type are compared as bytes, four at a time, which keeps the loop to one kind of array. */
  #compareField(group: WatchedGroup, groupIndex: number, fieldIndex: number): void {
    const { masks, rowCount } = this.#world;
    const { buffer, BYTES_PER_ELEMENT: bytesPerRow } = group.columns[group.names[fieldIndex]];
    const words = new Int32Array(buffer);
    const previous = (group.previous[fieldIndex] = grown(group.previous[fieldIndex], words.length));
    const wordCount = Math.ceil((rowCount * bytesPerRow) / 4);

    for (let word = 0; word < wordCount; word++) {
      const difference = words[word] ^ previous[word];
      if (difference === 0) continue;
      previous[word] = words[word];
      for (let byte = 0; byte < 4; byte++) {
        const row = Math.floor((word * 4 + byte) / bytesPerRow);
        if (((difference >>> (byte * 8)) & 255) === 0 || (masks[row] & group.worldBit) === 0) continue;
        group.changedFields[row] |= 1 << fieldIndex;
        this.#changedGroups[row] |= 1 << groupIndex;
      }
    }
  }
}
