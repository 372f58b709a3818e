// What a saved world was built from. A restore builds it again, and lays the save over it.
import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Arena, Crowd } from '@muster/net-server';
import { InputError, ModelRenderer, type OnLoss, type Saveable } from '@muster/shared';
import type { BakedAsset } from '../bake-assets.ts';
import { sha256 } from '../sha256.ts';
import type { Game } from '../game.ts';
import type { Save } from './format.ts';

/** Null for one that the game generates, which a later release may improve. */
type ModelFile = { readonly name: string; readonly hash: string } | null;

export interface Origin {
  readonly identity: NonNullable<Game['identity']>;
  /** By the name of the asset. */
  readonly models: Readonly<Record<string, ModelFile>>;
  /** Hashes of where characters can walk, and of which entities and props a new room has. */
  readonly level: string;
  readonly start: string;
}

export async function describeModels(baked: readonly BakedAsset[]): Promise<Origin['models']> {
  const models: Record<string, ModelFile> = {};
  for (const { asset, file } of baked) {
    models[asset.name] =
      file === undefined ? null : { name: basename(file), hash: sha256(await readFile(file)) };
  }
  return models;
}

/** Of a room that has just been built. */
export function describeStart(crowd: Crowd, arena?: Arena): Pick<Origin, 'level' | 'start'> {
  const { world, level, assets, models } = crowd;
  const { size, terrain, walls, props, spawnAreas } = level;
  const places = [
    [size],
    [...terrain.heights],
    ...walls.map(({ x, z, yaw, halfWidth, halfDepth, radius }) => [x, z, yaw, halfWidth, halfDepth, radius]),
    ...[...props, ...spawnAreas].flatMap(({ x, z, radius }) => (radius > 0 ? [[x, z, radius]] : [])),
  ];
  const shown = Array.from(world.entities.subarray(0, world.rowCount), (entity, row) =>
    world.has(entity, ModelRenderer) ? assets[models.asset[row]].name : '',
  );
  return {
    // To the centimetre, since engines differ in the last bit of a sine.
    level: sha256(JSON.stringify(places.map((numbers) => numbers.map((value) => Math.round(value * 100))))),
    start: sha256(JSON.stringify([shown, arena?.props.lastId ?? 0])),
  };
}

export function checkIdentity(saved: Origin['identity'], own: Origin['identity']): void {
  refuse(
    Object.keys(saved).flatMap((key) =>
      Object.hasOwn(own, key) && own[key] !== saved[key]
        ? `its ${key} is ${saved[key]}, not ${own[key]}`
        : [],
    ),
  );
}

export function checkModels(saved: Origin['models'], own: Origin['models']): void {
  refuse(
    Object.keys({ ...saved, ...own }).flatMap((name) => {
      const [theirs, ours] = [saved[name], own[name]];
      const isOptional = name !== 'level' && (theirs === undefined || ours === undefined);
      if (isOptional || theirs?.hash === ours?.hash) return [];
      if (theirs?.name === ours?.name) return `its ${name} is another version of ${theirs!.name}`;
      return `its ${name} is ${theirs?.name ?? 'the built-in one'}, not ${ours?.name ?? 'the built-in one'}`;
    }),
  );
}

/** The same choices may build a slightly different world in a later version of a game, which is still that world. */
export function checkStart(
  { origin, room }: Save,
  own: Origin,
  crowd: Crowd,
  arena: Arena | undefined,
  onLoss: OnLoss,
): void {
  if (origin.level !== own.level) {
    if (Object.keys(own.identity).length === 0) refuse(['its level is laid out differently']);
    onLoss("the level's old layout");
  }
  if (origin.start === own.start) return;
  // An id that one of these took at the start could name something else in the save.
  const isUnsaved = (states: readonly { name: string }[] | undefined, { name }: Saveable<never>): boolean =>
    !states?.some((state) => state.name === name);
  const unsafe = [
    ...crowd.behaviours.filter((each) => 'onTick' in each && isUnsaved(room.crowd.behaviours, each)),
    ...crowd.subsystems.running.filter(
      (each) => 'onTick' in each.subsystem && isUnsaved(room.crowd.subsystems, each),
    ),
    ...(arena?.rules ?? []).filter((each) => 'onTick' in each && isUnsaved(room.arena?.rules, each)),
  ];
  if (unsafe.length > 0)
    refuse([
      `it began with other entities or props, and holds no state for "${unsafe[0].name}"`,
      'undo the change to what the game starts with, or name a new save file',
    ]);
  onLoss('the change to its starting counts, entities or props (the saved ones stand)');
}

function refuse(differences: readonly string[]): void {
  if (differences.length > 0) throw new InputError(`it is of another world (${differences.join('; ')})`);
}
