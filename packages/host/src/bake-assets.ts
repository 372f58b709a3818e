import {
  type BakeOptions,
  describeRoles,
  digestModel,
  diskFiles,
  fingerprintCode,
  type OpenModel,
  openModel,
  prepareModel,
  wrapInHulls,
  writeBakedModel,
} from '@muster/assets';
import { type Asset, printable, readBakedModel } from '@muster/shared';
import { BakeCache, type CachedBake } from './bake-cache.ts';
import type { AssetDefinition } from './game.ts';
import { type ModelFile, pathOfModelFile, shareImages } from './share-images.ts';

export interface BakedAsset {
  readonly asset: Asset;
  readonly bytes: Uint8Array;
  /** What to serve for it, by path: the whole model, and its `pieces`. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  /** A hash of its source, if that marks objects as traversable. The bytes do not show which. */
  readonly marks?: string;
  /** The path that named its model, unless a function made it. */
  readonly file?: string;
}

export interface CheckedDefinition extends AssetDefinition {
  /** Throws for a model that is not worth baking. */
  readonly check?: (open: OpenModel, options: BakeOptions) => void;
}

/** Hears how a start is going, in sentences for whoever made the models. */
export type Reporter = Pick<Console, 'info' | 'warn'>;

export async function bakeAssets(
  definitions: Readonly<Record<string, CheckedDefinition>>,
  log: Reporter,
  cacheDirectory?: string,
): Promise<BakedAsset[]> {
  const cache = cacheDirectory === undefined ? undefined : new BakeCache(cacheDirectory);
  const baked: (Omit<BakedAsset, 'files'> & ModelFile)[] = [];
  for (const [name, { hulls, castsShadow = true, reference = 'hard', ...recipe }] of Object.entries(
    definitions,
  )) {
    const report: Reporter = {
      info: (message: string) => isUsers(recipe) && log.info(printable(`${name}: ${message}`)),
      warn: (message: string) => log.warn(printable(`${name}: ${message}`)),
    };
    const { bytes, warnings, ...origin } = await bakeRecipe(
      modelNameOf(recipe) ?? name,
      recipe,
      cache,
      report,
    );
    for (const warning of warnings) report.warn(warning);
    const model = await readBakedModel(bytes);
    if (model.kind === 'animated') report.info(describeRoles(model));

    const { kind, bounds, footprint, clips, roles, standIns, features } = model;
    const facts = {
      kind,
      bounds,
      footprint,
      clips,
      roles,
      standIns,
      features,
      hasTeamColors: model.vertices.colors.some((share, at) => at % 4 === 3 && share > 0),
      byteLength: bytes.length,
      ...(hulls !== undefined && { hulls: wrapInHulls(model, hulls) }),
    };
    const path = pathOfModelFile(bytes);
    baked.push({
      asset: { index: baked.length, name, reference, castsShadow, path, ...facts },
      bytes,
      images: model.images,
      ...origin,
    });
  }
  const shares = shareImages(baked);
  return baked.map(({ asset, images: _images, ...rest }, index) => {
    const { pieces, files } = shares[index];
    return {
      ...rest,
      asset: { ...asset, ...(pieces && { pieces }) },
      files: new Map([[asset.path, rest.bytes], ...files]),
    };
  });
}

/** All of a definition that goes into its bake. */
type Recipe = Omit<CheckedDefinition, 'hulls' | 'castsShadow' | 'reference'>;
type Bake = CachedBake & Pick<BakedAsset, 'marks' | 'file'>;

/** A function that always makes the same model may name it. Its assets then share one bake and one download. */
function modelNameOf({ source }: Recipe): string | undefined {
  return typeof source !== 'string' && 'modelName' in source ? String(source.modelName) : undefined;
}

function isUsers({ source, config, clips }: Recipe): boolean {
  return typeof source === 'string' || config !== undefined || Boolean(clips?.length);
}

/** A model that comes wholly from known code is found in the cache by that code, with no need to open it. */
async function bakeRecipe(
  name: string,
  recipe: Recipe,
  cache: BakeCache | undefined,
  log: Reporter,
): Promise<Bake> {
  const { source, sourceCode, check, ...options } = recipe;
  if (!cache || !sourceCode || check || isUsers(recipe)) return openAndBake(name, recipe, cache, log);
  const ingredients = [
    'generated and baked',
    name,
    String(source),
    await fingerprintCode(sourceCode),
    options,
  ];
  const cached = await cache.read(ingredients);
  if (cached) return cached;
  const bake = await openAndBake(name, recipe, cache, log);
  // The bake has warned of a cache that cannot be written.
  await cache.write(ingredients, bake).catch(() => {});
  return bake;
}

async function openAndBake(
  name: string,
  { source, sourceCode, clips, config, check, traversals, ...rest }: Recipe,
  cache: BakeCache | undefined,
  log: Reporter,
): Promise<Bake> {
  let isOwn = typeof source === 'string';
  const given =
    typeof source === 'string'
      ? { model: source }
      : {
          fallback: async () => {
            isOwn = true;
            return { name, bytes: await generateOnce(name, source, sourceCode, cache) };
          },
        };
  const open = await openModel({ ...given, clips, config }, diskFiles);
  // A config may name another model, whose clips the definition's marks are not for.
  const options = isOwn ? { ...rest, traversals } : rest;
  check?.(open, options);
  const { bytes, warnings } = await bakeOnce(open, options, cache, log);
  return {
    bytes,
    warnings: [...open.source.warnings, ...warnings],
    ...(open.source.parts.some((part) => part.traversable) && { marks: digestModel(open) }),
    file: typeof source === 'string' ? source : isOwn ? undefined : config,
  };
}

/** Bakes with other options, clips or a config share what was generated. */
async function generateOnce(
  name: string,
  generate: () => Promise<Uint8Array>,
  code: readonly string[] | undefined,
  cache: BakeCache | undefined,
): Promise<Uint8Array> {
  if (!code || !cache) return generate();
  const ingredients = ['generated', name, String(generate), await fingerprintCode(code)];
  const cached = await cache.read(ingredients);
  if (cached) return cached.bytes;
  const bytes = await generate();
  // The bake that follows warns of a cache that cannot be written.
  await cache.write(ingredients, { bytes, warnings: [] }).catch(() => {});
  return bytes;
}

/** Its warnings leave out those of the import, which name paths and so are not cached. */
async function bakeOnce(
  open: OpenModel,
  options: BakeOptions,
  cache: BakeCache | undefined,
  log: Reporter,
): Promise<CachedBake> {
  const ingredients = cache && [digestModel(open), options];
  const cached = await cache?.read(ingredients);
  log.info(
    `${cached ? 'Using the cached bake of' : open.baked && open.isAlone ? 'Loading' : 'Baking'} ${open.source.name}`,
  );
  if (cached) return cached;

  const { model, warnings } = await prepareModel(open, options);
  const bake = {
    bytes: await writeBakedModel(model),
    warnings: warnings.filter((warning) => !open.source.warnings.includes(warning)),
  };
  await cache
    ?.write(ingredients, bake)
    .catch((error: Error) => log.warn(`The bake is not cached. ${error.message}`));
  return bake;
}
