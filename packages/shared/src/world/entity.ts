// Each takes a plain number, as from a column, but not the other. No value has the `kind`.

/** A row, tagged with how often it has been reused so that a stale id does not name its next 511 tenants. */
export type Entity = number & { readonly kind?: 'entity' };

/** An index into a world's columns. The types refuse an `Entity` for it, which is equal only until the row is reused. */
export type Row = number & { readonly kind?: 'row' };

const ROW_BITS = 22;

export const GENERATIONS = 2 ** (31 - ROW_BITS);
export const MAX_ENTITIES = 2 ** ROW_BITS;
/** In place of an entity, where there is none. It is never alive. */
export const NO_ENTITY: Entity = -1;

/** An entity's place in the columns. It passes to a newcomer after a despawn. */
export function rowOf(entity: Entity): Row {
  return entity & (MAX_ENTITIES - 1);
}

export function generationOf(entity: Entity): number {
  return entity >> ROW_BITS;
}

export function entityAt(row: Row, generation: number): Entity {
  return (generation << ROW_BITS) | row;
}

export function nextGeneration(entity: Entity): Entity {
  return entityAt(rowOf(entity), (generationOf(entity) + 1) % GENERATIONS);
}
