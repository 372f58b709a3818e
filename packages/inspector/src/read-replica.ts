import type { Session } from '@muster/browser';
import {
  type Component,
  drawnPlacement,
  type Entity,
  type InspectedComponent,
  Motion,
  rowOf,
  Transform,
  wrapAngle,
} from '@muster/shared';

/** What this tab has been sent of one of its entities. None of it is editable, since the server would not hear of it. */
export function readReplica(
  { connection: { world } }: Session,
  entity: Entity,
  time: number,
): InspectedComponent[] {
  const row = rowOf(entity);
  const motions = world.columns(Motion);
  const { x, z, yaw } = drawnPlacement(world.columns(Transform), motions, row, time, { x: 0, z: 0, yaw: 0 });
  // The stream sends these as a course, so they are not flagged as replicated.
  const course = new Map<Component, Record<string, number>>([
    [Transform, { x, z, yaw: wrapAngle(yaw) }],
    [Motion, { vx: motions.vx[row], vz: motions.vz[row] }],
  ]);

  return world.components
    .filter((component) => world.has(entity, component))
    .map((component) => {
      const reckoned = course.get(component) ?? {};
      const columns = world.columns(component);
      const sent = Object.entries(component.fields).filter(
        ([name, { replicated }]) => replicated === true || Object.hasOwn(reckoned, name),
      );
      return {
        ...component,
        fields: Object.fromEntries(sent.map(([name, field]) => [name, { ...field, editable: false }])),
        values: { ...Object.fromEntries(sent.map(([name]) => [name, columns[name][row]])), ...reckoned },
      };
    });
}
