import {
  type Entity,
  grown,
  Members,
  Motion,
  NO_CELL,
  NO_ENTITY,
  rowOf,
  Transform,
  type World,
} from '@muster/shared';

/**
 * Which local entity stands for each of the server's, and in which cell. The two worlds have different rows, because
 * a client also holds entities of its own. An entity in no cell is loose: its cell is not followed.
 */
export class Roster {
  /** How many of the server's entities are here. */
  size = 0;
  /** One past the highest row that the server has named. */
  serverRowCount = 0;
  readonly cells: readonly Members[];

  readonly #world: World;
  readonly #unsettled = new Set<number>();
  /** These three are by the server's row. */
  #locals = new Int32Array(0);
  #serverEntities = new Int32Array(0);
  #cellOf = new Int32Array(0);

  constructor(world: World, cellCount: number) {
    this.#world = world;
    this.cells = Array.from({ length: cellCount }, () => new Members());
  }

  /** The local entity for a row of the server's, or `NO_ENTITY`. */
  localAt(serverRow: number): Entity {
    return serverRow < this.serverRowCount ? this.#locals[serverRow] : NO_ENTITY;
  }

  serverEntityAt(serverRow: number): Entity {
    return this.#serverEntities[serverRow];
  }

  /** `NO_CELL` for a row that is loose, or not here. */
  cellOf(serverRow: number): number {
    return serverRow < this.serverRowCount ? this.#cellOf[serverRow] : NO_CELL;
  }

  /** Spawns one of the server's entities, in place of any other on its row. Returns false if it was here already. */
  admit(serverEntity: Entity): boolean {
    const row = rowOf(serverEntity);
    if (this.localAt(row) !== NO_ENTITY && this.#serverEntities[row] === serverEntity) return false;
    this.remove(row);
    this.serverRowCount = Math.max(this.serverRowCount, row + 1);
    this.#locals = grown(this.#locals, row + 1, NO_ENTITY);
    this.#serverEntities = grown(this.#serverEntities, row + 1);
    this.#cellOf = grown(this.#cellOf, row + 1, NO_CELL);

    const local = this.#world.spawn();
    this.#world.add(local, Transform);
    this.#world.add(local, Motion);
    this.#locals[row] = local;
    this.#serverEntities[row] = serverEntity;
    this.size++;
    return true;
  }

  remove(serverRow: number): void {
    const local = this.localAt(serverRow);
    if (local === NO_ENTITY) return;
    this.move(serverRow, NO_CELL);
    if (this.#world.isAlive(local)) this.#world.despawn(local);
    this.#locals[serverRow] = NO_ENTITY;
    this.size--;
  }

  /** The lists of members stay as they are until `settle`. */
  move(serverRow: number, cell: number): void {
    if (this.#cellOf[serverRow] !== NO_CELL) this.#unsettled.add(this.#cellOf[serverRow]);
    this.#cellOf[serverRow] = cell;
    if (cell === NO_CELL) return;
    this.cells[cell].add(serverRow);
    this.#unsettled.add(cell);
  }

  settle(): void {
    for (const cell of this.#unsettled) this.cells[cell].settle(this.#cellOf, cell);
    this.#unsettled.clear();
  }
}
