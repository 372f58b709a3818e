import {
  type Component,
  counted,
  type Entity,
  type Field,
  InputError,
  ModelRenderer,
  namesReferredTo,
  printable,
  rowOf,
  unmetDemand,
} from '@muster/shared';
import type { Crowd } from '../crowd.ts';
import { type Invariant, invariantOf } from './invariants.ts';

/** A new value for one field, which its declaration and the crowd allow. */
export interface Edit {
  readonly component: Component;
  readonly name: string;
  readonly value: number;
  readonly invariant: Invariant | undefined;
}

const EXAMPLE = 'Send values by component and field, such as {"transform": {"x": 12}}';

/** Reads `changes`, which come from outside. It throws an `InputError` at the first that is not allowed. */
export function checkEdits(crowd: Crowd, entity: Entity, changes: unknown): Edit[] {
  const { world } = crowd;
  return entriesOf(changes).flatMap(([componentName, values]) => {
    const component = world.components.find(({ name }) => name === componentName);
    if (!component || !world.has(entity, component))
      refuse(`This entity has no component "${componentName}"`);

    return entriesOf(values).map(([name, value]) => {
      if (!Object.hasOwn(component.fields, name)) refuse(`${componentName} has no field "${name}"`);
      const field = component.fields[name];
      if (!field.editable) refuse(`${componentName}.${name} is not declared editable`);
      const invariant = invariantOf(component, name);
      const demand =
        unmetDemand(field, value) ??
        unmetReference(crowd, entity, field, value as number) ??
        (invariant?.limits && unmetDemand({ ...field, range: invariant.limits(crowd) }, value));
      if (demand) refuse(`${componentName}.${name} must be ${demand}`);
      return { component, name, value: value as number, invariant };
    });
  });
}

/** A signed field holds -1 for none. */
function unmetReference(
  { world, assets, models }: Crowd,
  entity: Entity,
  field: Field,
  index: number,
): string | undefined {
  const model = world.has(entity, ModelRenderer) ? models.asset[rowOf(entity)] : undefined;
  const names = namesReferredTo(field, assets, model);
  if (!names || (index >= -1 && index < names.length)) return undefined;
  const owner = field.refers === 'asset' ? "the game's" : "its model's";
  return `the index of one of ${owner} ${counted(names.length, field.refers!)}`;
}

function entriesOf(given: unknown): [string, unknown][] {
  const entries = typeof given === 'object' && given && !Array.isArray(given) ? Object.entries(given) : [];
  return entries.length > 0 ? entries : refuse(EXAMPLE);
}

function refuse(message: string): never {
  throw new InputError(printable(`${message}.`));
}
