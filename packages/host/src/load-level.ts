import {
  checkLevelSource,
  chooseParts,
  diskFiles,
  findLevel,
  levelBakeOptions,
  type ModelSource,
  openModel,
  resolveOptions,
} from '@muster/assets';
import { InputError, type Level, packLevel, printable, readBakedModel, unpackLevel } from '@muster/shared';
import type { BakedAsset, CheckedDefinition, Reporter } from './bake-assets.ts';
import { BakeCache } from './bake-cache.ts';
import type { Game, LevelFile } from './game.ts';

/** A game's own assets, and last the model of its level, if it has one. */
export function listAssets({ assets, levelFile }: Game): Readonly<Record<string, CheckedDefinition>> {
  if (!levelFile) return assets;
  if ('level' in assets) throw new InputError('A game with a level file cannot name an asset "level".');
  return {
    ...assets,
    level: {
      source: levelFile.source,
      check: checkLevelSource,
      ...levelBakeOptions(levelFile),
    },
  };
}

export async function loadLevel(
  file: LevelFile,
  { asset, bytes, marks }: BakedAsset,
  log: Reporter,
  cacheDirectory?: string,
): Promise<Level> {
  const { ground, clearance } = file;
  const cache = cacheDirectory === undefined ? undefined : new BakeCache(cacheDirectory);
  const ingredients = ['level', asset.path, asset.index, { ground, clearance, marks }];
  let found = await cache?.read(ingredients);
  log.info(`level: ${found ? 'Using the cached' : 'Finding the'} walkable surface`);
  if (!found) {
    const source = marks === undefined ? undefined : await readShownParts(file);
    const { level, warnings } = await findLevel(
      await readBakedModel(bytes),
      asset.index,
      { ground, clearance },
      source,
    );
    found = { bytes: packLevel(level), warnings };
    await cache
      ?.write(ingredients, found)
      .catch((error: Error) => log.warn(printable(`level: The surface is not cached. ${error.message}`)));
  }
  for (const warning of found.warnings) log.warn(printable(`level: ${warning}`));
  const level = unpackLevel(found.bytes);
  const { size, walls, collisionMesh: mesh } = level;
  const marked = mesh && 'traversable' in mesh ? ` and ${mesh.traversable?.length} traversable objects` : '';
  log.info(`level: ${Math.round(size)} m a side, with ${walls.length} walls${marked}`);
  return level;
}

async function readShownParts(file: LevelFile): Promise<ModelSource> {
  const open = await openModel({ model: file.source }, diskFiles);
  return chooseParts(open.source, resolveOptions(open, levelBakeOptions(file)), []);
}
