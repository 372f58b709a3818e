import { type Entity, InputError, rowOf } from '@muster/shared';
import { type Crowd, isCharacter } from '../crowd.ts';
import { concerns } from '../phases/run-behaviours.ts';
import { checkEdits } from './check-edits.ts';
import { INVARIANTS } from './invariants.ts';

/**
 * Sets editable fields of a living entity, between ticks. `changes` holds values by component and field. It applies
 * them all, or throws an `InputError` and applies none.
 */
export function editEntity(crowd: Crowd, entity: Entity, changes: unknown): void {
  const { world } = crowd;
  const row = rowOf(entity);
  const edits = checkEdits(crowd, entity, changes);
  const columns = edits.map(({ component, name }) => world.columns(component)[name]);
  const previous = columns.map((column) => column[row]);
  for (const { component, name, value } of edits) world.set(entity, component, { [name]: value });
  if (!isCharacter(crowd, row)) return;

  try {
    for (const invariant of INVARIANTS)
      if (edits.some((edit) => edit.invariant === invariant)) invariant.restore(crowd, row);
  } catch (error) {
    columns.forEach((column, index) => (column[row] = previous[index]));
    throw error instanceof RangeError ? new InputError(`${error.message}.`) : error;
  }
  for (const component of new Set(edits.map((edit) => edit.component))) {
    for (const behaviour of crowd.behaviours) {
      if (!concerns(crowd, behaviour, entity)) continue;
      crowd.faults.attempt('behaviour', behaviour, 'onEdit', () => behaviour.onEdit?.(crowd, row, component));
    }
  }
}
