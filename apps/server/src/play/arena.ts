import {
  type Arena,
  type ChooserTable,
  createArena,
  type Crowd,
  findSpawnPoint,
  type Rule,
  type SpawnPoint,
} from 'muster/server';
import { kindsAmong } from '../characters.ts';
import { apart } from '../maths.ts';
import type { Assets } from '../scene.ts';
import { YARD_START } from '../town/yard.ts';
import { Bombs } from './bombs.ts';
import { type Hurt, merelyFlinch } from './hurt.ts';
import { createSlashes } from './slashes.ts';

/** What a scene adds for its players. */
export interface Sport {
  /** Default none. */
  readonly rules?: readonly Rule[];
  /** Default: a character flinches, and is none the worse. */
  readonly hurt?: Hurt;
}

/** Players look like the first kind of character, and can slash, throw bombs and fly. */
export function openArena(
  crowd: Crowd,
  assets: Assets,
  { rules = [], hurt = merelyFlinch }: Sport,
  chooser?: ChooserTable,
): Arena {
  return createArena({
    crowd,
    character: kindsAmong(crowd.assets)[0],
    movement: { canFly: true },
    chooser,
    rules: [createSlashes(hurt), new Bombs(assets.bomb, hurt), ...rules],
    spawnPoint: findStart,
  });
}

/** In the town's yard, a newcomer faces the castle. */
function findStart(arena: Arena): SpawnPoint {
  const point = findSpawnPoint(arena);
  const isYard = arena.crowd.level.spawnAreas.some((area) => apart(area, YARD_START) === 0);
  return isYard ? { ...point, yaw: YARD_START.yaw } : point;
}
