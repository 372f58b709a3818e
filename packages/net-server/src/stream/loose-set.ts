import { type Entity, grown, NO_ENTITY } from '@muster/shared';
import { RowList } from './row-list.ts';

/** Stands for an entity that is known to have gone. */
export const GONE: Entity = -2;

/** The entities that a client holds outside the cells that it follows. It keeps each until it is told not to. */
export class LooseSet {
  readonly list = new RowList();
  /** By row: the entity, or `NO_ENTITY` for a row that is not in the list. */
  entities = new Int32Array(0);

  add(row: number, entity: Entity): void {
    this.entities = grown(this.entities, row + 1, NO_ENTITY);
    if (this.entities[row] === NO_ENTITY) this.list.push(row);
    this.entities[row] = entity;
  }
}
