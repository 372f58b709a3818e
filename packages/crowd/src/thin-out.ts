import { despawn } from './characters.ts';
import type { Crowd } from './crowd.ts';

/** Despawns some of the rows until at most `most` are left: evenly, since neighbours have neighbouring rows. */
export function thinOut(crowd: Crowd, rows: readonly number[], most: number): void {
  let credit = 0;
  for (const row of rows) {
    credit += most;
    if (credit >= rows.length) credit -= rows.length;
    else despawn(crowd, row);
  }
}
