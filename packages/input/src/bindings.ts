import { type Mapping, type MappingContext, type Slot, SLOTS } from './contexts.ts';
import { deviceOf, isBindable, type Key } from './keys.ts';
import {
  type BindingStorage,
  BLOCKED,
  damaged,
  NOTHING_STORED,
  readStoredBindings,
  type StorageProblem,
  type StoredBindings,
} from './stored-bindings.ts';

/** One of a mapping's three slots. */
export interface Binding {
  readonly context: MappingContext;
  readonly mapping: Mapping;
  readonly slot: Slot;
}

/** The gamepad's slot takes its buttons, and the other two take the keyboard's and the mouse's. */
export function fitsSlot(key: Key, slot: Slot): boolean {
  return isBindable(key) && (deviceOf(key) === 'gamepad') === (slot === 'gamepad');
}

function idOf({ context, mapping, slot }: Binding): string {
  return `${context.name}.${mapping.name}.${slot}`;
}

/** The user's changes to the keys of named mappings. */
export class Bindings {
  readonly #storage: BindingStorage | undefined;
  readonly #contexts: MappingContext[] = [];
  readonly #all = new Map<string, Binding>();
  readonly #listeners = new Set<() => void>();
  /** Changes that could not be written. Undefined is a return to the default. */
  readonly #unsaved = new Map<string, Key | null | undefined>();
  #stored = NOTHING_STORED;
  #problem: StorageProblem | undefined;

  constructor(storage?: BindingStorage) {
    this.#storage = storage;
    this.#read();
  }

  /** Every context that has been registered, whether it is on or not. */
  get contexts(): readonly MappingContext[] {
    return this.#contexts;
  }

  /** Why changes are not being stored. */
  get problem(): StorageProblem | undefined {
    return this.#problem;
  }

  /** Lists a context before it is first added. */
  register(context: MappingContext): void {
    if (this.#contexts.includes(context)) return;
    if (this.#contexts.some(({ name }) => name === context.name)) {
      throw new RangeError(`There is another context named "${context.name}".`);
    }
    this.#contexts.push(context);
    for (const mapping of context.mappings.filter(({ name }) => name)) {
      for (const slot of SLOTS) this.#all.set(idOf({ context, mapping, slot }), { context, mapping, slot });
    }
    this.reload();
  }

  /** The bindings of the mapping with this name, one for each slot. */
  find(context: MappingContext, name: string): Binding[] {
    const mapping = context.mappings.find((each) => each.name === name);
    if (!mapping) throw new RangeError(`The context "${context.name}" has no mapping named "${name}".`);
    return SLOTS.map((slot) => ({ context, mapping, slot }));
  }

  /** Null for an empty slot. */
  keyOf(binding: Binding): Key | null {
    const id = idOf(binding);
    const changed = this.#unsaved.has(id) ? this.#unsaved.get(id) : this.#stored.bindings[id];
    const isChanged = changed !== undefined && binding.mapping.name !== undefined;
    return isChanged ? (changed as Key | null) : (binding.mapping[binding.slot] ?? null);
  }

  isChanged(binding: Binding): boolean {
    return this.keyOf(binding) !== (binding.mapping[binding.slot] ?? null);
  }

  /** The other mappings that have the same key, and can be on at the same time. */
  conflictsOf(binding: Binding): Binding[] {
    const key = this.keyOf(binding);
    const { context } = binding;
    const canMeet = (other: MappingContext): boolean =>
      other === context || other.group === undefined || other.group !== context.group;
    return [...this.#all.values()].filter(
      (other) =>
        key && other.mapping !== binding.mapping && this.keyOf(other) === key && canMeet(other.context),
    );
  }

  /** Null empties the slot. A conflict is allowed. */
  rebind(binding: Binding, key: Key | null): void {
    const { context, mapping, slot } = binding;
    if (!mapping.name) {
      throw new RangeError(`A mapping of "${mapping.action.name}" has no name, so its keys are fixed.`);
    }
    const isDefault = key === (mapping[slot] ?? null);
    if (key !== null && !isDefault && !fitsSlot(key, slot)) {
      throw new RangeError(`"${key}" cannot be bound to ${idOf(binding)}.`);
    }
    this.register(context);
    this.#unsaved.set(idOf(binding), isDefault ? undefined : key);
    this.#save();
  }

  /** By default, those of every registered context. Other stored entries stay. */
  reset(bindings: Iterable<Binding> = this.#all.values()): void {
    for (const binding of bindings) this.#unsaved.set(idOf(binding), undefined);
    this.#save();
  }

  /** Writes the bindings in use over a damaged or newer record. Ask the user first. */
  overwrite(): void {
    this.#read();
    this.#write();
    this.#notify();
  }

  /** Takes up what another tab has stored. */
  reload(): void {
    this.#read();
    if (this.#unsaved.size > 0) this.#problem ??= BLOCKED;
    this.#notify();
  }

  /** Returns a function that stops listening. */
  onChange(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** It reads first, since another tab may have written. */
  #save(): void {
    this.#read();
    if (!this.#problem) this.#write();
    this.#notify();
  }

  #read(): void {
    if (!this.#storage) return;
    const { record = NOTHING_STORED, problem = this.#findBadKey(record) } = readStoredBindings(this.#storage);
    this.#problem = problem;
    this.#stored = problem ? NOTHING_STORED : record;
  }

  #findBadKey({ bindings }: StoredBindings): StorageProblem | undefined {
    for (const [id, { slot }] of this.#all) {
      const key = bindings[id] ?? null;
      const isValid = key === null || (typeof key === 'string' && fitsSlot(key, slot));
      if (!isValid) return damaged(`${id} has no usable key`);
    }
    return undefined;
  }

  #write(): void {
    const entries = [...new Map([...Object.entries(this.#stored.bindings), ...this.#unsaved])];
    const record = {
      ...this.#stored,
      bindings: Object.fromEntries(entries.filter(([, key]) => key !== undefined)),
    };
    try {
      this.#storage?.write(JSON.stringify(record));
    } catch {
      this.#problem = BLOCKED;
      return;
    }
    this.#stored = record;
    this.#problem = undefined;
    this.#unsaved.clear();
  }

  #notify(): void {
    for (const listener of this.#listeners) listener();
  }
}
