import { createBallGlb, createTowerGlb } from '@muster/art';
import { createCrowd } from '@muster/crowd';
import type { Game } from '@muster/host';
import { Random } from '@muster/shared';
import { defineCharacters } from '../characters.ts';
import type { DemoOptions } from '../options.ts';
import { layOutLevel } from './level.ts';
import { populate } from './populate.ts';
import { followRoutines, Routine } from './routine.ts';

const DEFAULT_CROWD = 500;
const MIN_SIZE = 100;
/** The ground grows for a crowd that would otherwise have less than this, in square metres a character. */
const MIN_AREA_EACH = 10;

/** A crowd at leisure, in a square ringed by towers and strewn with balls. */
export function createClassicScene(options: DemoOptions): Game {
  const { crowd: population = DEFAULT_CROWD, seed = 1, prop } = options;
  const characters = defineCharacters(options);
  const size = Math.max(MIN_SIZE, Math.ceil(Math.sqrt(population * MIN_AREA_EACH)));
  return {
    assets: {
      ...characters,
      tower: { source: prop ?? createTowerGlb, kind: 'model', fit: { height: 8, width: 5 } },
      ball: { source: createBallGlb, kind: 'mesh', fit: { height: 1, width: 1 } },
    },
    createCrowd(assets) {
      const random = new Random(seed);
      const crowd = createCrowd({
        level: layOutLevel(size, assets, random),
        assets: Object.values(assets),
        random,
        components: [Routine],
        behaviours: [{ name: 'routines', onTick: followRoutines }],
        clearance: 0.6,
      });
      const kinds = Object.keys(characters).map((name) => assets[name]);
      populate(crowd, kinds, population);
      return crowd;
    },
  };
}
