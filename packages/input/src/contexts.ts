import type { Action, Trigger } from './actions.ts';
import { checkName } from './checks.ts';
import type { Key } from './keys.ts';
import type { Modifier } from './modifiers.ts';

export const SLOTS = ['key', 'alternate', 'gamepad'] as const;
export type Slot = (typeof SLOTS)[number];

/** Up to three keys that do the same thing. Each slot is empty by default. */
export interface Mapping extends Partial<Readonly<Record<Slot, Key>>> {
  readonly action: Action;
  /** With one, the user may change the keys, and the change is stored under it. Default none. */
  readonly name?: string;
  /** For a list of bindings. Default: the name. */
  readonly label?: string;
  /** They run in order on each key's value, before the action's. Default none. */
  readonly modifiers?: readonly Modifier[];
  /** Default none. */
  readonly triggers?: readonly Trigger[];
}

export interface ContextOptions {
  /** For a list of bindings. Default: the name. */
  readonly label?: string;
  /** Says that contexts of this group are never on together, so their keys do not conflict. Default none. */
  readonly group?: string;
}

/** Mappings that are turned on and off together. */
export interface MappingContext extends ContextOptions {
  readonly name: string;
  readonly label: string;
  readonly mappings: readonly Mapping[];
}

/** The user's changes are stored under its name, so keep that. */
export function defineContext(
  name: string,
  mappings: readonly Mapping[],
  { label = name, group }: ContextOptions = {},
): MappingContext {
  checkName('a context', name);
  const names = mappings.flatMap((mapping) => mapping.name ?? []);
  for (const [index, each] of names.entries()) {
    checkName('a mapping', each);
    if (names.indexOf(each) < index) {
      throw new RangeError(`The context "${name}" has two mappings named "${each}".`);
    }
  }
  return { name, label, group, mappings };
}
