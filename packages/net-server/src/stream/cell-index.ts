import {
  CELL_SLACK,
  type Entity,
  grown,
  MAX_COORDINATE,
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
import { within } from './within.ts';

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
  /** By row: its cell at the last pass. If its record is `gone`, that was another entity's. */
  lastCellOf = new Int32Array(0);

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
  update(records: Uint8Array): void {
    const { rowCount, capacity, entities, masks } = this.#world;
    this.#forgetChanges();
    const cellOf = (this.cellOf = grown(this.cellOf, capacity, NO_CELL));
    const known = (this.entities = grown(this.entities, capacity, NO_ENTITY));
    this.lastCellOf = grown(this.lastCellOf, capacity);
    this.lastCellOf.set(cellOf);
    const { x: xs, z: zs } = this.#world.pinnedColumns(Transform);
    const centres = this.#centres;
    const streamedMask = this.#streamedMask;
    // Exactly this far out, a client's `boundAt` no longer looks at the old cell.
    const reach = this.#grid.cellSize / 2 + CELL_SLACK;
    const [noEntity, noCell] = [NO_ENTITY, NO_CELL];

    for (let row = 0; row < rowCount; row++) {
      const entity = (masks[row] & streamedMask) === streamedMask ? entities[row] : noEntity;
      const from = cellOf[row];
      const stays =
        entity === known[row] &&
        (from === noCell ||
          (Math.abs(xs[row] - centres[2 * from]) < reach &&
            Math.abs(zs[row] - centres[2 * from + 1]) < reach));
      if (!stays)
        this.#move(
          records,
          row,
          entity,
          this.#grid.cellAt(within(xs[row], MAX_COORDINATE), within(zs[row], MAX_COORDINATE)),
        );
    }
    const { rows: changed, count } = this.changedCells;
    for (let index = 0; index < count; index++)
      this.cells[changed[index]].members.settle(cellOf, changed[index]);
  }

  #move(records: Uint8Array, row: number, entity: Entity, to: number): void {
    const from = this.cellOf[row];
    if (entity === this.entities[row]) {
      // It is off the level, beyond its cell.
      if (to === from) return;
      records[row] |= RECORD.crossed;
      this.#change(from).departures.push(row);
    } else {
      this.entities[row] = entity;
      records[row] = RECORD.gone;
      if (from !== NO_CELL) this.#change(from);
    }
    this.cellOf[row] = entity === NO_ENTITY ? NO_CELL : to;
    if (entity === NO_ENTITY) return;
    const { members, arrivals } = this.#change(to);
    members.add(row);
    arrivals.push(row);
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
      cell.arrivals.count = cell.departures.count = 0;
      cell.before.rows = grown(cell.before.rows, cell.members.rows.length);
      cell.before.rows.set(cell.members.rows);
      cell.before.count = cell.members.count;
    }
    this.changedCells.count = 0;
  }
}
