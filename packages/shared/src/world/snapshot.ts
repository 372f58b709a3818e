import type { Column, Component, Field } from './component.ts';
import { type Entity, nextGeneration, NO_ENTITY, rowOf } from './entity.ts';
import type { World } from './world.ts';

export interface SavedField extends Pick<Field, 'type' | 'range'> {
  readonly name: string;
  /** By row. */
  readonly values: Column;
}

export interface SavedComponent {
  readonly name: string;
  /** None if no entity has it. */
  readonly fields: readonly SavedField[];
}

/** A copy of a world that describes itself, so that it can be restored under other declarations. */
export interface WorldSnapshot {
  /** As in `World`. The bits of a mask count along `components`. */
  readonly entities: Int32Array;
  readonly masks: Int32Array;
  readonly reusable: Int32Array;
  readonly components: readonly SavedComponent[];
}

/** It copies whole columns and looks at no row. The `omitted` are saved as if they had been despawned. */
export function snapshotWorld(world: World, omitted: readonly Entity[] = []): WorldSnapshot {
  const entities = world.entities.slice(0, world.rowCount);
  const masks = world.masks.slice(0, world.rowCount);
  const gone = omitted.filter((entity) => world.isAlive(entity));
  for (const entity of gone) {
    entities[rowOf(entity)] = NO_ENTITY;
    masks[rowOf(entity)] = 0;
  }
  return {
    entities,
    masks,
    reusable: Int32Array.from(world.reusable.concat(gone.map(nextGeneration))),
    components: world.components.map((component) => ({
      name: component.name,
      fields: world.count(component) === 0 ? [] : copyFields(world, component),
    })),
  };
}

function copyFields(world: World, component: Component): SavedField[] {
  const columns = world.columns(component);
  return Object.entries(component.fields).flatMap(([name, { type, range, saved = true }]) =>
    saved ? { name, type, range, values: columns[name].slice(0, world.rowCount) } : [],
  );
}
