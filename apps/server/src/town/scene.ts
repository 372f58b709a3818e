import type { Level } from 'muster';
import type { Game } from 'muster/server';
import type { DemoOptions } from '../options.ts';
import { furnishYard, TOY_MODELS } from '../play/yard-toys.ts';
import { createGame, type Play, type Stage } from '../scene.ts';
import type { Site } from '../sites.ts';
import { Spawner } from '../spawner.ts';
import { Carts } from './carts.ts';
import { boutsAmong, CASTLE_BOUTS, postGuards, sparring } from './guards.ts';
import { defineScenery, layOutTown } from './level.ts';
import { placesAmong, placesOfTown } from './places.ts';
import { planTown } from './plan.ts';
import { Portcullis } from './portcullis.ts';
import { Townsfolk } from './townsfolk.ts';

/** How far from home people go: in plots, which takes in the eight around, or in metres on a user's level. */
const RANGE = { plots: 1.75, metres: 100 };

/** People going between places, around a keep where guards spar. */
export function createTownScene(options: DemoOptions): Game {
  return createGame(
    {
      name: 'town',
      defaultCrowd: 2000,
      roles: ['hit'],
      scenery: { ...defineScenery(options), ...TOY_MODELS },
      stage: (stage) => (stage.level ? settleOn(stage.level, stage) : foundTown(stage)),
    },
    options,
  );
}

function foundTown({ assets, random, population }: Stage): Play {
  const plan = planTown(population, random);
  const [townsfolk, carts, portcullis] = [new Townsfolk(), new Carts(), new Portcullis()];
  const level = layOutTown(plan, assets, random);
  return {
    level,
    rules: [...furnishYard(assets, level.terrain), carts.rule, portcullis.rule],
    behaviours: [townsfolk, sparring, carts, portcullis],
    populate(crowd) {
      const spawner = new Spawner(crowd);
      const guards = postGuards(crowd, spawner, CASTLE_BOUTS, population);
      townsfolk.populate(crowd, spawner, population - guards, placesOfTown(plan), plan.pitch * RANGE.plots);
      carts.populate(crowd, assets.cart, plan.quarters);
      portcullis.populate(crowd, assets.portcullis);
    },
    resize: resizer(townsfolk, CASTLE_BOUTS),
  };
}

function settleOn(level: Level, { population }: Stage): Play {
  const townsfolk = new Townsfolk();
  const bouts = boutsAmong(level.spawnAreas);
  return {
    level,
    behaviours: [townsfolk, sparring],
    populate(crowd) {
      const spawner = new Spawner(crowd);
      const guards = postGuards(crowd, spawner, bouts, population);
      townsfolk.populate(crowd, spawner, population - guards, placesAmong(level.spawnAreas), RANGE.metres);
    },
    resize: resizer(townsfolk, bouts),
  };
}

function resizer(townsfolk: Townsfolk, bouts: readonly Site[]): Play['resize'] {
  return (crowd, size) => {
    const spawner = new Spawner(crowd);
    townsfolk.resize(crowd, spawner, size - postGuards(crowd, spawner, bouts, size));
  };
}
