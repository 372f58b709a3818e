import { defineComponent, TAU, TICK_SECONDS } from '@muster/shared';
import type { Behaviour } from './behaviour.ts';
import { type Crowd, wallRadiusOf } from './crowd.ts';
import { walkSpeedOf } from './kinds.ts';
import { goTo } from './orders.ts';
import { isIdle } from './queries.ts';

/** Each character is looked at once in this many ticks. */
const TURN_TICKS = 5;
/** The mean seconds of a rest. */
const REST = 1.5;
/** Metres. Each try is shorter than the last, for one who is hemmed in. */
const STROLL = { least: 6, most: 20, tries: 6, shrink: 0.65 };

/** While a character has this, it strolls about whenever it has nothing else to do. */
export const Wanderer = defineComponent('wanderer', {});

/** It keeps no state and uses no timer, so any other behaviour's order simply comes first. */
export const wander: Behaviour = {
  name: 'wander',
  component: Wanderer,
  // It holds no ids, so its saves open in a game that starts differently.
  save: () => null,
  restore() {},
  onTick(crowd) {
    const { masks, rowCount } = crowd.world;
    const mask = crowd.mask | crowd.world.maskOf(Wanderer);
    for (let row = crowd.age % TURN_TICKS; row < rowCount; row += TURN_TICKS) {
      if ((masks[row] & mask) !== mask || !isIdle(crowd, row)) continue;
      if (crowd.random.next() < (TURN_TICKS * TICK_SECONDS) / REST) setOff(crowd, row);
    }
  },
};

/** To a place in plain sight, which is sure to be reachable and needs no search. */
function setOff(crowd: Crowd, row: number): void {
  const { random, obstacles, transforms } = crowd;
  const radius = wallRadiusOf(crowd, row);
  let distance = random.between(STROLL.least, STROLL.most);
  for (let left = STROLL.tries; left > 0; left--, distance *= STROLL.shrink) {
    const bearing = random.between(0, TAU);
    const x = transforms.x[row] + Math.sin(bearing) * distance;
    const z = transforms.z[row] + Math.cos(bearing) * distance;
    if (!obstacles.isClear(x, z, radius)) continue;
    if (!obstacles.isLineClear(transforms.x[row], transforms.z[row], x, z, radius / 2)) continue;
    return goTo(crowd, row, x, z, walkSpeedOf(crowd, row) * random.between(0.9, 1.1));
  }
}
