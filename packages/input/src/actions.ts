import { checkOneOf } from './checks.ts';
import type { Modifier } from './modifiers.ts';
import type { InputValue } from './value.ts';

export interface ValueTypes {
  bool: boolean;
  axis1d: number;
  axis2d: Readonly<Pick<InputValue, 'x' | 'y'>>;
  axis3d: Readonly<InputValue>;
}
export type ValueType = keyof ValueTypes;

export type TriggerState = 'none' | 'ongoing' | 'triggered';

/** Called once an update, with the modified value. */
export type TriggerStep = (
  value: Readonly<InputValue>,
  seconds: number,
  stateOf: (action: Action) => TriggerState,
) => TriggerState;

/** Decides from the value, at each update, whether an action fires. */
export interface Trigger {
  /** To fire, one `explicit` trigger and every `implicit` one must be triggered, and no `blocker`. */
  readonly type: 'explicit' | 'implicit' | 'blocker';
  /** While this action is triggered, the key is hidden from mappings without the chord. */
  readonly chord?: Action;
  /** Called for each key that uses the trigger, and after an interruption. What it remembers goes in the closure. */
  start(): TriggerStep;
}

export interface ActionOptions {
  /** Whether its keys are hidden from contexts of lower priority. Default true. */
  readonly consumes?: boolean;
  /** Of several keys, each axis takes the value furthest from zero, by default, or their sum. */
  readonly accumulation?: 'highest' | 'cumulative';
  /** They run on the accumulated value. Default none. */
  readonly modifiers?: readonly Modifier[];
  /** They apply as well as a mapping's own. With none at all, any value but zero triggers. */
  readonly triggers?: readonly Trigger[];
}

/** Something that the user can do, whatever the keys. */
export interface Action<Type extends ValueType = ValueType> extends Required<ActionOptions> {
  readonly name: string;
  readonly type: Type;
}

/** Its type is `bool`, `axis1d`, `axis2d` or `axis3d`. */
export function defineAction<Type extends ValueType>(
  name: string,
  type: Type,
  { consumes = true, accumulation = 'highest', modifiers = [], triggers = [] }: ActionOptions = {},
): Action<Type> {
  checkOneOf('value type', type, ['bool', 'axis1d', 'axis2d', 'axis3d']);
  checkOneOf('accumulation', accumulation, ['highest', 'cumulative']);
  return { name, type, consumes, accumulation, modifiers, triggers };
}
