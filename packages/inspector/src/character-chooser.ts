import type { Session } from '@muster/browser';
import { InputError, NO_ENTITY, rowOf, Transform } from '@muster/shared';
import type { FolderApi } from 'tweakpane';
import { type Attempt, Row } from './row.ts';
import { widgetFor } from './widgets.ts';

/** What the row holds while no character of the server's is selected. */
export const NO_ID = -1;

/** Selects without a pointer or a 3D picture. Returns the row that holds the character's number. */
export function addCharacterChooser(folder: FolderApi, session: () => Session, attempt: Attempt): Row {
  const describe = (id: number): string => (id === NO_ID ? '' : String(id));
  const plain = widgetFor({ type: 'i32' });
  const widget = { ...plain, describe, params: { ...plain.params, format: describe } };
  const commit = (id: number): void => {
    selectById(session(), id);
    row.show(id);
  };
  const row = new Row(
    folder,
    NO_ID,
    { label: 'Character', name: "Character's number", widget, commit },
    attempt,
  );
  folder
    .addButton({ title: 'Select the nearest' })
    .on('click', () => void attempt(() => selectNearest(session())));
  return row;
}

function selectById({ connection, selection }: Session, id: number): void {
  const entity = Number.isInteger(id) && id >= 0 ? connection.replica.roster.localAt(id) : NO_ENTITY;
  if (!selection.accepts(entity)) throw new InputError(`This tab sees no character with the number ${id}.`);
  selection.select(entity);
}

/** To what the camera looks at. */
function selectNearest({ connection: { world }, selection, camera }: Session): void {
  const focus = camera.getFocus({ x: 0, y: 0, z: 0 });
  const { x, z } = world.columns(Transform);
  let nearest = NO_ENTITY;
  let least = Infinity;
  for (const entity of world.entities) {
    if (!selection.accepts(entity)) continue;
    const distance = Math.hypot(x[rowOf(entity)] - focus.x, z[rowOf(entity)] - focus.z);
    if (distance >= least) continue;
    nearest = entity;
    least = distance;
  }
  if (nearest === NO_ENTITY) throw new InputError('This tab sees no character.');
  selection.select(nearest);
}
