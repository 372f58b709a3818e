import { InputError } from '../input-error.ts';
import { clamp } from '../math.ts';
import { type Column, type Component, type Field, setValueAt, valueAt } from './component.ts';
import { ModelRenderer } from './components.ts';
import { MAX_ENTITIES, NO_ENTITY, rowOf } from './entity.ts';
import { WHOLE_RANGES } from './field-values.ts';
import type { OnLoss } from './saveable.ts';
import type { AssetTranslator } from './saved-assets.ts';
import type { SavedComponent, SavedField, WorldSnapshot } from './snapshot.ts';
import type { World } from './world.ts';

/**
 * Replaces a newly built world's entities with a snapshot's, matching components and fields by name. A component that
 * the snapshot never knew stays on those of the world's entities that it holds too.
 */
export function restoreWorld(
  world: World,
  snapshot: WorldSnapshot,
  translator: AssetTranslator,
  onLoss: OnLoss,
): void {
  checkRows(snapshot);
  const { entities, components, reusable } = snapshot;
  world.replaceRows(entities, translateMasks(world, snapshot), reusable);
  for (const [index, saved] of components.entries()) {
    const component = world.components.find(({ name }) => name === saved.name);
    if (component) restoreComponent(world, component, saved, onLoss);
    else if (snapshot.masks.some((mask) => mask & (1 << index))) onLoss(`the component "${saved.name}"`);
  }
  translateReferences(world, snapshot, translator);
}

function checkRows({ entities, masks, reusable, components }: WorldSnapshot): void {
  const rows = entities.length;
  const holders = Uint8Array.from(entities, (entity, row) => Number(entity >= 0 && rowOf(entity) === row));
  for (const entity of reusable)
    if (entity >= 0 && entities[rowOf(entity)] === NO_ENTITY) holders[rowOf(entity)]++;
  const isSound =
    rows <= MAX_ENTITIES &&
    masks.length === rows &&
    holders.every((count) => count === 1) &&
    entities.filter((entity) => entity === NO_ENTITY).length === reusable.length &&
    components.every(({ fields }) => fields.every(({ values }) => values.length === rows));
  if (!isSound) throw new InputError('its entities do not add up');
}

function translateMasks(world: World, { entities, masks, components }: WorldSnapshot): Int32Array {
  const matches = components.map((saved) => world.components.find(({ name }) => name === saved.name));
  const bits = matches.map((component) => (component ? world.maskOf(component) : 0));
  const added = world.maskOf(...world.components.filter((component) => !matches.includes(component)));
  return masks.map((saved, row) => {
    if (entities[row] === NO_ENTITY) return 0;
    let mask = world.isAlive(entities[row]) ? world.masks[row] & added : 0;
    for (let index = 0; index < bits.length; index++) if (saved & (1 << index)) mask |= bits[index];
    return mask;
  });
}

function restoreComponent(world: World, component: Component, saved: SavedComponent, onLoss: OnLoss): void {
  const columns = world.columns(component);
  const bit = world.maskOf(component);
  const members = world.masks.subarray(0, world.rowCount).map((mask) => mask & bit);
  for (const [name, field] of Object.entries(component.fields)) {
    const source = field.saved === false ? undefined : saved.fields.find((each) => each.name === name);
    const column = columns[name].fill(0);
    if (!source) column.fill(field.initial ?? 0, 0, world.rowCount);
    else if (source.type === field.type && String(source.range) === String(field.range))
      column.set(source.values);
    else if (!convert(source, field, column, members)) onLoss(`some values of ${component.name}.${name}`);
  }
  for (const { name } of saved.fields) {
    const isKept = Object.hasOwn(component.fields, name) && component.fields[name].saved !== false;
    if (!isKept) onLoss(`the field ${component.name}.${name}`);
  }
}

/** To the nearest values that a changed field can hold. Returns whether they are all the same. */
function convert({ values }: SavedField, field: Field, column: Column, members: Int32Array): boolean {
  const whole = WHOLE_RANGES[field.type];
  const [least, most] = field.range ?? [-Infinity, Infinity];
  let isExact = true;
  for (let row = 0; row < values.length; row++) {
    if (members[row] === 0) continue;
    const value = clamp(valueAt(values, row), least, most);
    setValueAt(column, row, whole ? clamp(Math.round(value), whole[0], whole[1]) : value);
    isExact &&= valueAt(column, row) === valueAt(values, row);
  }
  return isExact;
}

function translateReferences(world: World, { components }: WorldSnapshot, translator: AssetTranslator): void {
  const models = world.columns(ModelRenderer).asset.slice();
  // Assets first, since a missing one explains its missing clips.
  for (const kind of ['asset', 'clip']) {
    for (const component of world.components) {
      const mask = kind === 'clip' ? world.maskOf(component, ModelRenderer) : world.maskOf(component);
      for (const { name } of components.find((saved) => saved.name === component.name)?.fields ?? []) {
        const field: Field | undefined = component.fields[name];
        if (field?.refers !== kind || field.saved === false) continue;
        const column = world.columns(component)[name];
        for (let row = 0; row < world.rowCount; row++) {
          const index = column[row];
          if ((world.masks[row] & mask) !== mask || index < 0) continue;
          column[row] = kind === 'clip' ? translator.clip(models[row], index) : translator.asset(index);
        }
      }
    }
  }
}
