import { defineComponent, type Entity, NO_ENTITY, rowOf } from 'muster';
import type { Crowd } from 'muster/server';

export const DUTY = { ranks: 0, fight: 1, fallen: 2 } as const;
export const ERRAND = { none: 0, roam: 1, charge: 2, topple: 3 } as const;

/** Every client is sent it. */
export const Health = defineComponent('health', {
  points: { type: 'u8', initial: 100, range: [0, 100], replicated: true, editable: true },
});

export const Soldier = defineComponent('soldier', {
  /** The index of its column, its place on that column's roster, and its number there. */
  column: { type: 'u16' },
  berth: { type: 'u32' },
  serial: { type: 'u32' },
  duty: { type: 'u8', choices: DUTY },
  /** The metres by which it trailed its company when that last moved up. */
  lag: { type: 'f32' },
  /** Whom it has set upon, and how many have set upon it. */
  foe: { type: 'i32', initial: NO_ENTITY },
  assailants: { type: 'u8' },
  /** Where it is going in the fray, if not at a foe. One of the fallen topples until it is on the ground. */
  errand: { type: 'u8', choices: ERRAND },
});

/** Keeps the count of assailants right, for the old foe and the new. */
export function setFoe({ world }: Crowd, row: number, entity: Entity): void {
  const { foe, assailants } = world.columns(Soldier);
  if (world.isAlive(foe[row])) assailants[rowOf(foe[row])]--;
  foe[row] = entity;
  if (entity !== NO_ENTITY) assailants[rowOf(entity)]++;
}
