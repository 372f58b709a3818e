import {
  CELL_SLACK,
  grown,
  Members,
  Motion,
  NO_CELL,
  NO_ENTITY,
  RECORD,
  type StreamGrid,
  Transform,
  type World,
} from '@muster/shared';
import { RowList } from './row-list.ts';
import { SAMPLE, type Samples } from './samples.ts';

export class Cell {
  readonly members = new Members();
  /** The rows that came, and those that crossed to another cell, in this pass. */
  readonly arrivals = new RowList();
  readonly departures = new RowList();
  /** The members at the last pass, which is how this pass's records find them on a client. */
  readonly before = new RowList();
  /** Whether `before` differs from `members`. */
  changed = false;
}

/** Which cell each streamed entity is in. */
export class CellIndex {
  readonly cells: readonly Cell[];
  /** The cells that gained or lost a member in this pass. */
  readonly changedCells = new RowList();
  /** By row. */
  cellOf = new Int32Array(0);
  entities = new Int32Array(0);
  /** By row of an arrival: the cell that it crossed from, or `NO_CELL` if it is new. */
  originOf = new Int32Array(0);

  readonly #world: World;
  readonly #grid: StreamGrid;
  readonly #streamedMask: number;
  /** By cell: its centre's x and z. */
  readonly #centres: Float32Array;

  constructor(world: World, grid: StreamGrid) {
    this.cells = Array.from({ length: grid.cellCount }, () => new Cell());
    this.#world = world;
    this.#grid = grid;
    this.#streamedMask = world.maskOf(Transform, Motion);
    this.#centres = Float32Array.from(
      this.cells.flatMap((_, cell) => [grid.centreX(cell), grid.centreZ(cell)]),
    );
  }

  /** Adds `crossed` to a row's record, or replaces the record with `gone`. */
  update(records: Uint8Array, { values }: Samples): void {
    const { rowCount, capacity, entities, masks } = this.#world;
    this.#forgetChanges();
    const cellOf = (this.cellOf = grown(this.cellOf, capacity, NO_CELL));
    const known = (this.entities = grown(this.entities, capacity, NO_ENTITY));
    this.originOf = grown(this.originOf, capacity);
    const centres = this.#centres;
    const streamedMask = this.#streamedMask;
    const reach = this.#grid.cellSize / 2 + CELL_SLACK;

    for (let row = 0; row < rowCount; row++) {
      const entity = (masks[row] & streamedMask) === streamedMask ? entities[row] : NO_ENTITY;
      const from = cellOf[row];
      const x = values[row * SAMPLE.stride + SAMPLE.x];
      const z = values[row * SAMPLE.stride + SAMPLE.z];
      if (entity !== known[row]) {
        known[row] = entity;
        cellOf[row] = NO_CELL;
        records[row] = RECORD.gone;
        if (from !== NO_CELL) this.#change(from);
        if (entity !== NO_ENTITY) this.#arrive(row, this.#grid.cellAt(x, z), NO_CELL);
      } else if (from !== NO_CELL) {
        if (Math.abs(x - centres[2 * from]) <= reach && Math.abs(z - centres[2 * from + 1]) <= reach)
          continue;
        const to = this.#grid.cellAt(x, z);
        if (to === from) continue;
        records[row] |= RECORD.crossed;
        this.#change(from).departures.push(row);
        this.#arrive(row, to, from);
      }
    }
    const { rows: changed, count } = this.changedCells;
    for (let index = 0; index < count; index++)
      this.cells[changed[index]].members.settle(cellOf, changed[index]);
  }

  #arrive(row: number, cell: number, origin: number): void {
    const { members, arrivals } = this.#change(cell);
    members.add(row);
    arrivals.push(row);
    this.cellOf[row] = cell;
    this.originOf[row] = origin;
  }

  #change(index: number): Cell {
    const cell = this.cells[index];
    if (!cell.changed) this.changedCells.push(index);
    cell.changed = true;
    return cell;
  }

  #forgetChanges(): void {
    for (let index = 0; index < this.changedCells.count; index++) {
      const cell = this.cells[this.changedCells.rows[index]];
      cell.changed = false;
      cell.arrivals.count = cell.departures.count = cell.before.count = 0;
      for (let at = 0; at < cell.members.count; at++) cell.before.push(cell.members.rows[at]);
    }
    this.changedCells.count = 0;
  }
}
