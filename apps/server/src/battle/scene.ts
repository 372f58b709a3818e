import { createTentGlb } from '@muster/art';
import type { Game } from 'muster/server';
import type { DemoOptions } from '../options.ts';
import { createGame, type Play, type Stage } from '../scene.ts';
import { COUNTRY, defineTower } from '../scenery.ts';
import { Armies } from './armies.ts';
import { BURNING_STONE } from './catapults.ts';
import { layOutField } from './field.ts';
import { Health } from './soldier.ts';
import { surveyField } from './users-field.ts';

/** Two armies that march, clash, fall and are reinforced, for ever. */
export function createBattleScene(options: DemoOptions): Game {
  const scenery = {
    tower: defineTower(options),
    ...COUNTRY,
    tent: { source: createTentGlb, kind: 'model' },
  } as const;
  return createGame(
    { name: 'battle', defaultCrowd: 20_000, roles: ['hit', 'death'], scenery, stage: giveBattle },
    options,
  );
}

function giveBattle(stage: Stage): Play {
  const { level, routes, startOf } = stage.level ? surveyField(stage.level, stage) : layOutField(stage);
  const armies = new Armies(routes);
  return {
    level,
    behaviours: [armies],
    hurt: (crowd, row, damage, source) => armies.hurt(crowd, row, damage, source),
    components: [Health],
    effects: [BURNING_STONE],
    populate: (crowd) => armies.populate(crowd, startOf),
    resize: (crowd, size) => armies.resize(crowd, size),
    maxCrowd: stage.population,
  };
}
