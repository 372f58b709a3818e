import {
  type ColumnsOf,
  grown,
  Motion,
  NO_ENTITY,
  type StreamGrid,
  Transform,
  type World,
} from '@muster/shared';

export const NO_ROW = -1;

/** A character stays in its cell until it is this many metres outside, so pacing on a border is cheap. */
export const CELL_SLACK = 1;

/** A member keeps its slot while it stays, so records name it with a small number. */
export interface Cell {
  /** By slot: a row, or `NO_ROW`. */
  readonly rows: number[];
  /** By slot: the pass in which its occupant last came or went. */
  readonly turnovers: number[];
  readonly freeSlots: number[];
}

/** Which cell and slot each streamed entity is in. */
export class CellIndex {
  readonly cells: readonly Cell[];
  readonly #world: World;
  readonly #grid: StreamGrid;
  readonly #transforms: ColumnsOf<typeof Transform>;
  readonly #streamedMask: number;
  #entities = new Int32Array(0);
  #masks = new Int32Array(0);
  #cellOf = new Int32Array(0);
  #slotOf = new Int32Array(0);

  constructor(world: World, grid: StreamGrid) {
    this.cells = Array.from({ length: grid.cellCount }, () => ({ rows: [], turnovers: [], freeSlots: [] }));
    this.#world = world;
    this.#grid = grid;
    this.#transforms = world.columns(Transform);
    this.#streamedMask = world.maskOf(Transform, Motion);
  }

  /** An entity that gains or loses a component enters afresh, like one that crosses into another cell. */
  update(pass: number): void {
    const { rowCount, entities, masks } = this.#world;
    const { x, z } = this.#transforms;
    this.#reserve(rowCount);

    for (let row = 0; row < rowCount; row++) {
      const streamed = (masks[row] & this.#streamedMask) === this.#streamedMask;
      if (this.#entities[row] !== NO_ENTITY) {
        const same = entities[row] === this.#entities[row] && masks[row] === this.#masks[row];
        if (same && this.#grid.distanceTo(this.#cellOf[row], x[row], z[row]) <= CELL_SLACK) continue;
        this.#leave(row, pass);
      }
      if (streamed) this.#enter(row, this.#grid.cellAt(x[row], z[row]), pass);
    }
  }

  #enter(row: number, cellIndex: number, pass: number): void {
    const { rows, turnovers, freeSlots } = this.cells[cellIndex];
    const slot = freeSlots.pop() ?? rows.length;
    rows[slot] = row;
    turnovers[slot] = pass;
    this.#entities[row] = this.#world.entities[row];
    this.#masks[row] = this.#world.masks[row];
    this.#cellOf[row] = cellIndex;
    this.#slotOf[row] = slot;
  }

  #leave(row: number, pass: number): void {
    const { rows, turnovers, freeSlots } = this.cells[this.#cellOf[row]];
    const slot = this.#slotOf[row];
    rows[slot] = NO_ROW;
    turnovers[slot] = pass;
    freeSlots.push(slot);
    this.#entities[row] = NO_ENTITY;
  }

  #reserve(rows: number): void {
    this.#entities = grown(this.#entities, rows, NO_ENTITY);
    this.#masks = grown(this.#masks, rows);
    this.#cellOf = grown(this.#cellOf, rows);
    this.#slotOf = grown(this.#slotOf, rows);
  }
}
