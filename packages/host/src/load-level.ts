import { checkLevelSource, findLevel, levelBakeOptions } from '@muster/assets';
import { InputError, type Level, packLevel, printable, readBakedModel, unpackLevel } from '@muster/shared';
import type { BakedAsset, CheckedDefinition, Log } from './bake-assets.ts';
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
  { ground, clearance }: LevelFile,
  { asset, bytes }: BakedAsset,
  log: Log,
  cacheDirectory?: string,
): Promise<Level> {
  const cache = cacheDirectory === undefined ? undefined : new BakeCache(cacheDirectory);
  const ingredients = ['level', asset.path, asset.index, { ground, clearance }];
  let found = await cache?.read(ingredients);
  log.info(`level: ${found ? 'Using the cached' : 'Finding the'} walkable surface`);
  if (!found) {
    const { level, warnings } = await findLevel(await readBakedModel(bytes), asset.index, {
      ground,
      clearance,
    });
    found = { bytes: packLevel(level), warnings };
    await cache
      ?.write(ingredients, found)
      .catch((error: Error) => log.warn(printable(`level: The surface is not cached. ${error.message}`)));
  }
  for (const warning of found.warnings) log.warn(printable(`level: ${warning}`));
  const level = unpackLevel(found.bytes);
  log.info(`level: ${Math.round(level.size)} m a side, with ${level.walls.length} walls`);
  return level;
}
