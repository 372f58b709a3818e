import {
  createCartGlb,
  createGateGlb,
  createHouseGlb,
  createKeepGlb,
  createPortcullisGlb,
  createStallGlb,
  createWallGlb,
  createWellGlb,
  HOUSE_SIZES,
} from '@muster/art';
import { createLevel, type Level, type Random } from 'muster';
import type { AssetDefinition } from 'muster/server';
import { plantCountryside } from '../countryside.ts';
import type { DemoOptions } from '../options.ts';
import type { Assets } from '../scene.ts';
import { COUNTRY, defineTower, Scenery } from '../scenery.ts';
import { modelSolidsOf } from '../solids/model-solids.ts';
import { buildCourse, COURSE_MODELS } from './build-course.ts';
import { buildYard, YARD_MODELS } from './build-yard.ts';
import { buildCastle, CURTAIN } from './castle.ts';
import { PLAYERS_AREA } from './places.ts';
import type { TownPlan } from './plan.ts';
import { buildQuarter } from './quarters.ts';
import { CROSSROADS, layStreets } from './streets.ts';
import { shapeTerrain } from './terrain.ts';
import { YARD_START } from './yard.ts';

export function defineScenery(options: DemoOptions): Record<string, AssetDefinition> {
  const houses = HOUSE_SIZES.map((_, variant): [string, AssetDefinition] => [
    `house ${variant + 1}`,
    { source: () => createHouseGlb({ variant }), kind: 'model' },
  ]);
  return {
    tower: defineTower(options),
    ...COUNTRY,
    keep: { source: createKeepGlb, kind: 'model' },
    wall: { source: createWallGlb, kind: 'model' },
    gate: { source: createGateGlb, kind: 'model' },
    portcullis: { source: createPortcullisGlb, kind: 'model' },
    well: { source: createWellGlb, kind: 'model' },
    stall: { source: createStallGlb, kind: 'model' },
    ...YARD_MODELS,
    ...COURSE_MODELS,
    cart: { source: createCartGlb, kind: 'model' },
    ...Object.fromEntries(houses),
  };
}

/** Each quarter is a spawn area, named for its kind. The last area is the players'. */
export function layOutTown(plan: TownPlan, assets: Assets, random: Random): Level {
  const terrain = shapeTerrain(plan, random);
  const scenery = new Scenery(terrain, assets, random);
  for (const quarter of plan.quarters) {
    if (quarter.kind === 'castle') buildCastle(scenery);
    else buildQuarter(scenery, quarter.kind, quarter);
  }
  buildYard(scenery);
  buildCourse(scenery);
  layStreets(scenery, plan);
  plantCountryside(scenery, plan.size, CROSSROADS);
  const homes = plan.quarters.map(({ kind, x, z, width, depth }) => ({
    name: kind,
    x,
    z,
    radius: kind === 'castle' ? CURTAIN : (width + depth) / 4,
  }));
  return createLevel({
    size: plan.size,
    terrain,
    props: scenery.props,
    walls: scenery.walls,
    modelSolids: modelSolidsOf(assets),
    paths: scenery.paths,
    spawnAreas: [
      ...homes,
      { name: PLAYERS_AREA, x: YARD_START.x, z: YARD_START.z, radius: YARD_START.radius },
    ],
    vantage: { focusX: -3, focusZ: 26, yaw: 0.2, pitch: -0.2, distance: 62 },
  });
}
