import { type Entity, grown, NO_ENTITY, rowOf, type World } from '@muster/shared';

const NO_CELL = -1;

/**
 * Which local entity stands for each of the server's, and in which slot of which cell. The two worlds have
 * different rows, because a client also holds entities of its own.
 */
export class Roster {
  /** How many of the server's entities are here. */
  size = 0;
  /** One past the highest row that the server has named. */
  serverRowCount = 0;

  readonly #world: World;
  /** By cell, then by slot: a local entity. */
  readonly #slots: Int32Array[];
  /** Left their slot in this packet. Most turn up in another before it ends. */
  readonly #unseated: Entity[] = [];
  #localByServerRow = new Int32Array(0);
  /** The rest are by local row. */
  #serverEntity = new Int32Array(0);
  #cell = new Int32Array(0);
  #slot = new Int32Array(0);

  constructor(world: World, cellCount: number) {
    this.#world = world;
    this.#slots = Array.from({ length: cellCount }, () => new Int32Array(0));
  }

  /** The local entity for a row of the server's, or `NO_ENTITY`. */
  localAt(serverRow: number): Entity {
    return this.#localByServerRow[serverRow] ?? NO_ENTITY;
  }

  serverEntityOf(local: Entity): Entity {
    return this.#serverEntity[rowOf(local)];
  }

  occupant(cell: number, slot: number): Entity {
    const local = this.#slots[cell][slot] ?? NO_ENTITY;
    const row = rowOf(local);
    return this.#world.isAlive(local) && this.#cell[row] === cell && this.#slot[row] === slot
      ? local
      : NO_ENTITY;
  }

  /** Puts one of the server's entities in a slot, and spawns it here if it is new. */
  seat(serverEntity: Entity, cell: number, slot: number): Entity {
    this.vacate(cell, slot);
    let local = this.localAt(rowOf(serverEntity));
    if (local !== NO_ENTITY && this.serverEntityOf(local) !== serverEntity) {
      this.#despawn(local);
      local = NO_ENTITY;
    }
    if (local === NO_ENTITY) local = this.#spawn(serverEntity);
    this.#slots[cell] = grown(this.#slots[cell], slot + 1, NO_ENTITY);
    this.#slots[cell][slot] = local;
    this.#cell[rowOf(local)] = cell;
    this.#slot[rowOf(local)] = slot;
    return local;
  }

  vacate(cell: number, slot: number): void {
    const local = this.occupant(cell, slot);
    if (local === NO_ENTITY) return;
    this.#cell[rowOf(local)] = NO_CELL;
    this.#unseated.push(local);
  }

  vacateCell(cell: number): void {
    for (let slot = 0; slot < this.#slots[cell].length; slot++) this.vacate(cell, slot);
  }

  /** Call it at the end of a packet. */
  despawnUnseated(): void {
    for (const local of this.#unseated) {
      if (this.#world.isAlive(local) && this.#cell[rowOf(local)] === NO_CELL) this.#despawn(local);
    }
    this.#unseated.length = 0;
  }

  #spawn(serverEntity: Entity): Entity {
    const local = this.#world.spawn();
    const { capacity } = this.#world;
    this.serverRowCount = Math.max(this.serverRowCount, rowOf(serverEntity) + 1);
    this.#localByServerRow = grown(this.#localByServerRow, this.serverRowCount, NO_ENTITY);
    this.#serverEntity = grown(this.#serverEntity, capacity);
    this.#cell = grown(this.#cell, capacity);
    this.#slot = grown(this.#slot, capacity);
    this.#localByServerRow[rowOf(serverEntity)] = local;
    this.#serverEntity[rowOf(local)] = serverEntity;
    this.size++;
    return local;
  }

  #despawn(local: Entity): void {
    this.#localByServerRow[rowOf(this.serverEntityOf(local))] = NO_ENTITY;
    this.#world.despawn(local);
    this.size--;
  }
}
