/** A row, tagged with how often it has been reused so that a stale id does not name its next 511 tenants. */
export type Entity = number;

const ROW_BITS = 22;

export const GENERATIONS = 2 ** (31 - ROW_BITS);
export const MAX_ENTITIES = 2 ** ROW_BITS;
/** In place of an entity, where there is none. It is never alive. */
export const NO_ENTITY: Entity = -1;

/** An entity's place in the columns. It passes to a newcomer after a despawn. */
export function rowOf(entity: Entity): number {
  return entity & (MAX_ENTITIES - 1);
}

export function generationOf(entity: Entity): number {
  return entity >> ROW_BITS;
}

export function entityAt(row: number, generation: number): Entity {
  return (generation << ROW_BITS) | row;
}

export function nextGeneration(entity: Entity): Entity {
  return entityAt(rowOf(entity), (generationOf(entity) + 1) % GENERATIONS);
}
