import { feetHeightOf, findNeighbours, isCharacter, isInReach } from '@muster/crowd';
import type { Arena } from './arena.ts';
import { tellRule } from './game-code.ts';

/** Metres from a player's centre: an arm's reach, to the widest character. */
const RANGE = 2.5;
/** More than stand within that range in a crush. */
const near = new Int32Array(256);

/** Tells the rules of each character that a player touches. */
export function reportPlayersTouches(arena: Arena): void {
  if (!arena.rules.some((rule) => rule.onTouch !== undefined)) return;
  const { crowd } = arena;
  const { radius, height } = arena.mover.settings;
  for (const player of arena.players) {
    const { x, y, z } = player.state;
    for (let index = findNeighbours(crowd, x, z, RANGE, near) - 1; index >= 0; index--) {
      const row = near[index];
      if (!isCharacter(crowd, row) || !isInReach(crowd, x, z, radius, row)) continue;
      if (Math.abs(feetHeightOf(crowd, row) - y) > height) continue;
      const entity = crowd.world.entities[row];
      for (const rule of arena.rules) {
        // An earlier rule may have removed either of them.
        if (crowd.world.isAlive(entity) && arena.players.has(player))
          tellRule(arena, rule, 'onTouch', player, row);
      }
    }
  }
}
