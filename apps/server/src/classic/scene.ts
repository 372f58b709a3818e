import { createBallGlb } from '@muster/art';
import type { Game } from 'muster/server';
import type { DemoOptions } from '../options.ts';
import { createGame, type Play, type Stage } from '../scene.ts';
import { defineTower } from '../scenery.ts';
import { layOutLevel } from './level.ts';
import { Routines } from './routine.ts';

const MIN_SIZE = 100;
/** The ground grows for a crowd that would otherwise have less than this, in square metres a character. */
const MIN_AREA_EACH = 10;

/** A crowd at leisure, in a square ringed by towers and strewn with balls. */
export function createClassicScene(options: DemoOptions): Game {
  const scenery = {
    tower: defineTower(options),
    ball: { source: createBallGlb, kind: 'mesh', sphere: true, fit: { height: 1, width: 1 } },
  } as const;
  return createGame({ name: 'classic', defaultCrowd: 500, roles: ['hit'], scenery, stage }, options);
}

function stage({ assets, random, population, level }: Stage): Play {
  const side = Math.max(MIN_SIZE, Math.ceil(Math.sqrt(population * MIN_AREA_EACH)));
  const routines = new Routines();
  return {
    level: level ?? layOutLevel(side, assets, random),
    behaviours: [routines],
    populate: (crowd) => routines.populate(crowd, population),
    resize: (crowd, size) => routines.resize(crowd, size),
  };
}
