import type { Component } from 'muster';
import { type Crowd, despawn } from 'muster/server';

/** Despawns those with a component until at most `most` are left: evenly, since neighbours have neighbouring rows. */
export function thinOut(crowd: Crowd, component: Component, most: number): void {
  const { world } = crowd;
  const count = world.count(component);
  let credit = 0;
  for (let row = 0; row < world.rowCount; row++) {
    if (!world.has(world.entities[row], component)) continue;
    credit += most;
    if (credit >= count) credit -= count;
    else despawn(crowd, row);
  }
}
