import { createLevel, InputError, type Level, type RiggedModel, type TriangleMesh } from '@muster/shared';
import type { BakeOptions } from '../bake/options.ts';
import { boxOf, sizeOf } from '../geometry/measure.ts';
import { formatCount } from '../limits.ts';
import type { ModelSource } from '../source.ts';
import { chooseLayer } from './choose-layer.ts';
import { findCollision, findMarkedCollision, MOST_COLLISION_TRIANGLES } from './collision-mesh.ts';
import { findFloors, HEADROOM } from './floors.ts';
import { type Grid, upwardArea } from './grid.ts';
import { splitMarkedObjects } from './marked-objects.ts';
import { gatherTriangles, generateGround, liftOntoGround } from './site.ts';
import { checkLevelSize, describeSize, formatMetres, MOST_LEVEL_METRES } from './size.ts';
import { placeSpawnAreas } from './spawn-areas.ts';
import { flattenLayer, type Surface, terrainOf } from './surface.ts';
import { surveyFloors } from './survey.ts';
import { chooseVantage } from './vantage.ts';
import { traceWalls } from './walls.ts';

/** Metres. Above `telling`, a common door may close. */
const CELL = { finest: 0.1, telling: 0.25, coarsest: 0.5 };
/** Over all layers. Recast numbers them in 24 bits. */
const MOST_CELLS = 12_000_000;
/** Square metres. */
const LEAST_AREA = 6;
/** A high surface is taken for a roof if it is under both of these: square metres, and a share of the model's plan. */
const ROOF = { area: 300, share: 0.2 };
/** Metres of generated ground around the model, at least. */
const WAY_ROUND = 3;
/** Metres between what is drawn and what is collided with, beyond which a player would notice. */
const TELLING_ERROR = 0.05;

export interface LevelOptions {
  /** Metres to each of the file's units. Default 1. */
  readonly scale?: number;
  /** The side, in metres, of generated ground for the model to stand on. Default 0, for none. */
  readonly ground?: number;
  /** The radius of the widest character, in metres. Default 0.25. */
  readonly clearance?: number;
}

export interface FoundLevel {
  readonly level: Level;
  /** Sentences for the user. They do not name the file. */
  readonly warnings: string[];
}

/** How to bake the model that `findLevel` takes. It also checks the options, before any work is done. */
export function levelBakeOptions({ scale = 1, ground = 0, clearance = 0.25 }: LevelOptions): BakeOptions {
  if (!(scale > 0 && scale < Infinity))
    throw new InputError(`A level's scale must be above 0, not ${scale}.`);
  if (!(ground >= 0 && ground <= MOST_LEVEL_METRES)) {
    throw new InputError(
      `A level's ground must be from 0 to ${formatCount(MOST_LEVEL_METRES)} m, not ${ground}.`,
    );
  }
  if (!(clearance >= 0 && clearance <= 5)) {
    throw new InputError(`A level's clearance must be from 0 to 5 m, not ${clearance}.`);
  }
  // The camera is within its bounds, where only full detail is ever drawn.
  return { kind: 'mesh', fit: { scale }, lods: false };
}

/**
 * Finds where to walk in a baked model. The level shows that same model, as asset number `asset`. Objects that are
 * marked traversable need the `source` that was baked.
 */
export async function findLevel(
  model: RiggedModel,
  asset: number,
  { ground: groundSide = 0, clearance = 0.25 }: LevelOptions = {},
  source?: ModelSource,
): Promise<FoundLevel> {
  const { bounds } = model;
  checkLevelSize(model);
  const across = 2 * Math.max(-bounds.min[0], bounds.max[0], -bounds.min[2], bounds.max[2]);
  const size = groundSide > 0 ? Math.max(groundSide, across + WAY_ROUND * 2) : across;
  const ground = groundSide > 0 ? generateGround(size, bounds) : null;
  const lift = ground ? liftOntoGround(model) : 0;
  const { wound, standable, own } = gatherTriangles(model, lift, ground);

  const grid = chooseGrid(model, wound, size);
  const margin = Math.max(0, Math.ceil(clearance / grid.cell - 0.501));
  const floors = await findFloors(standable, boxOf(wound.positions), grid, margin);
  const { heights, worth } = surveyFloors(floors, wound);
  const surface = flattenLayer(floors, chooseLayer(floors, worth, margin), heights);
  const spawnAreas = placeSpawnAreas(surface);

  const [width, height, depth] = sizeOf(bounds);
  const aloft = ground ? 0 : surface.lowest - bounds.min[1];
  const mayBeRoof = aloft > HEADROOM && (aloft > height / 2 || surface.area < width * depth * ROOF.share);
  const isRoof = mayBeRoof && surface.area < Math.min(ROOF.area, width * depth * ROOF.share);
  if (surface.area < LEAST_AREA || spawnAreas.length === 0 || isRoof) {
    throw new InputError(
      `${describeSize(model)}, with nowhere to walk${isRoof && surface.area >= LEAST_AREA ? ' but a roof' : ''}. ` +
        'Set its size with --level-scale, or stand it on ground with --level-ground (in code, "scale" and "ground").',
    );
  }

  const terrain = terrainOf(surface);
  const collision = await (source?.parts.some((part) => part.traversable)
    ? findMarkedCollision(splitMarkedObjects(source, model.skeleton.placement, lift))
    : findCollision(own));
  const level = createLevel({
    size: terrain.size,
    terrain,
    drawnGround: ground ?? 'none',
    maxSlope: Math.PI / 2,
    props: [{ asset, x: 0, y: lift, z: 0, yaw: 0, scale: 1, tint: 0xffffff, radius: 0 }],
    walls: traceWalls(surface),
    collisionMesh: collision.mesh,
    spawnAreas,
    vantage: chooseVantage(bounds, surface, spawnAreas),
  });
  return { level, warnings: listWarnings(surface, mayBeRoof ? aloft : 0, collision.error) };
}

function chooseGrid(model: RiggedModel, triangles: TriangleMesh, size: number): Grid {
  let layered = 0;
  for (let at = 0; at < triangles.indices.length; at += 3) layered += Math.abs(upwardArea(triangles, at)) / 2;
  const forLayers = Math.sqrt(layered / MOST_CELLS);
  if (forLayers > CELL.coarsest) {
    const [found, limit] = [layered, MOST_CELLS * CELL.coarsest ** 2].map((area) =>
      formatCount(Math.round(area)),
    );
    throw new InputError(
      `${describeSize(model)}. Its floors and ceilings cover ${found} m², and the limit is ${limit}. ` +
        'Make it smaller with --level-scale (in code, "scale").',
    );
  }
  const cell = Math.max(CELL.finest, (size / MOST_LEVEL_METRES) * CELL.coarsest, forLayers);
  // An odd number puts cells' middles on round numbers, where a face would else fill the cells on both its sides.
  return { side: 2 * Math.ceil(size / 2 / cell) + 3, cell };
}

function listWarnings({ grid: { cell } }: Surface, aloft: number, strayed: number): string[] {
  const warnings: string[] = [];
  if (cell > CELL.telling) {
    warnings.push(
      `At this size its cells are ${formatMetres(cell)} m, so doors under ${formatMetres(cell * 4)} m wide may close.`,
    );
  }
  if (aloft > 0) {
    warnings.push(
      `People walk ${formatMetres(aloft)} m above its foot. If that is a roof, add --level-ground (in code, "ground").`,
    );
  }
  if (strayed > TELLING_ERROR) {
    warnings.push(
      `Players collide with it simplified to ${formatCount(MOST_COLLISION_TRIANGLES)} triangles, which stray by about ${formatMetres(strayed)} m.`,
    );
  }
  return warnings;
}
