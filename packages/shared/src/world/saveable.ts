import { InputError } from '../input-error.ts';

/** A behaviour or a rule, which may hold state outside components. Without these hooks, it starts afresh. */
export interface Saveable<Context> {
  readonly name: string;
  /** Between ticks. Returns plain objects, arrays, typed arrays, numbers, strings, booleans and null. They are copied. */
  save?(context: Context): unknown;
  /** Gets what `save` returned, once the saved world has replaced a new one, and before its first tick. */
  restore?(context: Context, state: never): void;
}

/** Listed in order, since several may share a name. */
export type SavedStates = readonly { readonly name: string; readonly state: unknown }[];

/** Hears of each thing in a save that could not be restored as it was, such as `the component "mana"`. */
export type OnLoss = (what: string) => void;

/** Present in every runtime, but in none of the libraries that this package is checked against. */
declare function structuredClone<Value>(value: Value): Value;

export function saveStates<Context>(owners: readonly Saveable<Context>[], context: Context): SavedStates {
  return owners.flatMap((owner) => {
    if (!owner.save) return [];
    return blaming(owner, 'save', () => ({ name: owner.name, state: structuredClone(owner.save!(context)) }));
  });
}

export function restoreStates<Context>(
  owners: readonly Saveable<Context>[],
  context: Context,
  states: SavedStates,
  onLoss: OnLoss,
): void {
  const left = [...states];
  for (const owner of owners) {
    const index = left.findIndex(({ name }) => name === owner.name);
    if (index === -1 || !owner.restore) continue;
    const [{ state }] = left.splice(index, 1);
    blaming(owner, 'restore', () => owner.restore!(context, structuredClone(state) as never));
  }
  for (const { name } of left) onLoss(`the state of "${name}"`);
}

function blaming<Result>({ name }: { readonly name: string }, hook: string, run: () => Result): Result {
  try {
    return run();
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new InputError(`"${name}" failed to ${hook} its state: ${reason}`, { cause });
  }
}
