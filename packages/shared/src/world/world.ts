import { CHANGE, ChangeLog } from './change-log.ts';
import {
  type Column,
  type ColumnsOf,
  type Component,
  createColumns,
  setValueAt,
  type ValuesOf,
} from './component.ts';
import { BUILT_IN_COMPONENTS } from './components.ts';
import { type Entity, MAX_ENTITIES, nextGeneration, NO_ENTITY, type Row, rowOf } from './entity.ts';
import { WHOLE_RANGES } from './field-values.ts';
import { growPinned, pinned } from './pinned.ts';

const MAX_COMPONENTS = 31;
const INITIAL_CAPACITY = 256;

interface Store {
  readonly bit: number;
  readonly columns: Record<string, Column>;
  readonly pinnedColumns: Readonly<Record<string, Column>>;
  /** The same columns and their initial values in the order declared, which is quicker than by name. */
  ordered: readonly Column[];
  readonly initials: Float64Array;
}

/**
 * Entities as rows in typed-array columns. `spawn` may replace every array with a longer one, so look a
 * column up again after it; the object that `columns` returns stays valid.
 */
export class World {
  readonly components: readonly Component[];
  /** One past the highest row ever used. */
  rowCount = 0;
  /** Living entities. */
  size = 0;
  /** @internal Null until something asks for it with `logChanges`, so a server does not pay for it. */
  changeLog: ChangeLog | null = null;

  readonly #rows = pinned({
    entities: new Int32Array(INITIAL_CAPACITY).fill(NO_ENTITY),
    masks: new Int32Array(INITIAL_CAPACITY),
    revisions: new Uint32Array(INITIAL_CAPACITY),
  });
  readonly #stores = new Map<Component, Store>();
  readonly #reusable: Entity[] = [];
  /** How many entities have each set of components. */
  readonly #countsByMask = new Map<number, number>();

  constructor(ownComponents: readonly Component[] = []) {
    this.components = [...BUILT_IN_COMPONENTS, ...ownComponents];
    if (this.components.length > MAX_COMPONENTS) {
      throw new RangeError(`A world holds at most ${MAX_COMPONENTS} kinds of component`);
    }
    for (const [index, component] of this.components.entries()) {
      if (this.components.findIndex(({ name }) => name === component.name) < index) {
        throw new RangeError(`Two components are named "${component.name}"`);
      }
      const columns = createColumns(component, INITIAL_CAPACITY);
      this.#stores.set(component, {
        bit: 1 << index,
        columns,
        pinnedColumns: pinned(columns),
        ordered: Object.values(columns),
        initials: Float64Array.from(Object.values(component.fields), ({ initial = 0 }) => initial),
      });
    }
  }

  /** By row: the living entity, or `NO_ENTITY`. */
  get entities(): Int32Array & { [row: number]: Entity } {
    return this.#rows.entities;
  }

  /** By row: the bits of its components, as `maskOf` gives them. */
  get masks(): Int32Array {
    return this.#rows.masks;
  }

  /** @internal By row: a counter that moves on every change, so that a renderer can upload changed rows only. */
  get revisions(): Uint32Array {
    return this.#rows.revisions;
  }

  get capacity(): number {
    return this.entities.length;
  }

  /** Adds an entity, with no components. */
  spawn(): Entity {
    const entity = this.#reusable.pop() ?? this.#appendRow();
    this.entities[rowOf(entity)] = entity;
    this.size++;
    return entity;
  }

  /** Removes an entity. It throws for one that is not alive. */
  despawn(entity: Entity): void {
    const row = this.#livingRow(entity);
    this.entities[row] = NO_ENTITY;
    this.#setMask(row, 0);
    this.#reusable.push(nextGeneration(entity));
    this.size--;
    this.touch(row);
  }

  isAlive(entity: Entity): boolean {
    return entity !== NO_ENTITY && this.entities[rowOf(entity)] === entity;
  }

  /** Gives the entity a component, with its initial values wherever `values` names none. */
  add<C extends Component>(entity: Entity, component: C, values: ValuesOf<C> = {}): void {
    const row = this.#livingRow(entity);
    const { bit, columns, ordered, initials } = this.#store(component);
    checkValues(component, values);
    for (let index = 0; index < ordered.length; index++) setValueAt(ordered[index], row, initials[index]);
    for (const name in values) columns[name][row] = values[name] ?? columns[name][row];
    this.#setMask(row, this.masks[row] | bit);
    this.touch(row);
  }

  /** Changes some fields of a component that the entity has. */
  set<C extends Component>(entity: Entity, component: C, values: ValuesOf<C>): void {
    const row = this.#livingRow(entity);
    const { bit, columns } = this.#store(component);
    if ((this.masks[row] & bit) === 0) throw new Error(`Entity ${entity} has no ${component.name}`);
    checkValues(component, values);
    for (const name in values) columns[name][row] = values[name] ?? columns[name][row];
    this.touch(row);
  }

  remove(entity: Entity, component: Component): void {
    const row = this.#livingRow(entity);
    this.#setMask(row, this.masks[row] & ~this.#store(component).bit);
    this.touch(row);
  }

  has(entity: Entity, component: Component): boolean {
    return this.isAlive(entity) && (this.masks[rowOf(entity)] & this.#store(component).bit) !== 0;
  }

  /** For hot loops. Writes here are unchecked, and a row that is drawn needs a `touch` after them. */
  columns<C extends Component>(component: C): ColumnsOf<C> {
    return this.#store(component).columns as ColumnsOf<C>;
  }

  /** @internal The same columns, `pinned` for the hottest loops. They are inherited, so `Object.keys` does not list them. */
  pinnedColumns<C extends Component>(component: C): ColumnsOf<C> {
    return this.#store(component).pinnedColumns as ColumnsOf<C>;
  }

  /** A row has all of `components` when `(masks[row] & mask) === mask`. */
  maskOf(...components: Component[]): number {
    return components.reduce((mask, component) => mask | this.#store(component).bit, 0);
  }

  /** How many entities have all of `components`. It looks at no row. */
  count(...components: [Component, ...Component[]]): number {
    return this.countWith(this.maskOf(...components));
  }

  /** @internal The same, for a mask from `maskOf`. */
  countWith(wanted: number): number {
    let total = 0;
    for (const [mask, count] of this.#countsByMask) if ((mask & wanted) === wanted) total += count;
    return total;
  }

  /** @internal The ids that `spawn` will give before it adds a row, the last first. */
  get reusable(): readonly Entity[] {
    return this.#reusable;
  }

  /** @internal Replaces every entity, for `restoreWorld`. The columns grow to suit, and keep their values. */
  replaceRows(entities: Int32Array, masks: Int32Array, reusable: Iterable<Entity>): void {
    let { capacity } = this;
    while (capacity < entities.length) capacity *= 2;
    this.#grow(capacity);
    this.entities.fill(NO_ENTITY).set(entities);
    for (let row = 0; row < Math.max(this.rowCount, entities.length); row++) {
      this.#setMask(row, row < entities.length ? masks[row] : 0);
      this.touch(row);
    }
    this.#reusable.length = 0;
    for (const entity of reusable) this.#reusable.push(entity);
    this.rowCount = entities.length;
    this.size = entities.length - this.#reusable.length;
  }

  /** @internal */
  logChanges(): ChangeLog {
    return (this.changeLog ??= new ChangeLog());
  }

  /** Tells a renderer that a row's columns were written to. */
  touch(row: Row): void;
  /** @internal Only those that `change` names. */
  touch(row: Row, change: number): void;
  touch(row: Row, change: number = CHANGE.everything): void {
    this.revisions[row]++;
    this.changeLog?.record(row, change);
  }

  #setMask(row: number, mask: number): void {
    const counts = this.#countsByMask;
    counts.set(this.masks[row], (counts.get(this.masks[row]) ?? 0) - 1);
    counts.set(mask, (counts.get(mask) ?? 0) + 1);
    this.masks[row] = mask;
  }

  #store(component: Component): Store {
    const store = this.#stores.get(component);
    if (store) return store;
    if (!component?.fields) throw new TypeError('A component, from defineComponent, is needed here.');
    throw new Error(
      `The component "${component.name}" was not given to this world. List it in the "components" of the game, or of the client's options.`,
    );
  }

  #livingRow(entity: Entity): number {
    if (!this.isAlive(entity)) throw new Error(`Entity ${entity} is not alive`);
    return rowOf(entity);
  }

  #appendRow(): number {
    if (this.rowCount === MAX_ENTITIES)
      throw new RangeError(`A world holds at most ${MAX_ENTITIES} entities`);
    if (this.rowCount === this.capacity) this.#grow(this.capacity * 2);
    return this.rowCount++;
  }

  #grow(capacity: number): void {
    growPinned(this.#rows, 'entities', capacity, NO_ENTITY);
    growPinned(this.#rows, 'masks', capacity);
    growPinned(this.#rows, 'revisions', capacity);
    for (const store of this.#stores.values()) {
      const { columns, pinnedColumns } = store;
      for (const name in columns) {
        growPinned(pinnedColumns, name, capacity);
        columns[name] = pinnedColumns[name];
      }
      store.ordered = Object.values(columns);
    }
  }
}

function checkValues(component: Component, values: Record<string, number | undefined>): void {
  for (const name in values) {
    const value = values[name];
    if (!Object.hasOwn(component.fields, name)) throw new Error(`${component.name} has no field "${name}"`);
    if (value === undefined) continue;
    if (!Number.isFinite(value))
      throw new RangeError(`${component.name}.${name} must be finite, not ${value}`);
    const { type, range = WHOLE_RANGES[type] } = component.fields[name];
    // The column would drop the fraction, or wrap round, without a word.
    if (type in WHOLE_RANGES && !Number.isInteger(value))
      throw new RangeError(`${component.name}.${name} must be a whole number, not ${value}`);
    if (range && (value < range[0] || value > range[1])) {
      throw new RangeError(`${component.name}.${name} must be from ${range[0]} to ${range[1]}, not ${value}`);
    }
  }
}
