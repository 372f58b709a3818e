import { readFile, writeFile } from 'node:fs/promises';
import { deserialize, serialize } from 'node:v8';
import { type Asset, BUILT_IN_COMPONENTS, EffectRing, type Level, World } from '@muster/shared';
import type { Viewpoint } from './cameras.ts';
import type { StageName } from './options.ts';

/** One instant of a scene, which every row draws. */
export interface Stage {
  readonly scene: StageName;
  readonly crowd: number;
  /** The path of the character's file. Default: the built-in knight. */
  readonly character?: string;
  readonly level: Level;
  readonly models: readonly { readonly asset: Asset; readonly bytes: Uint8Array }[];
  /** What a client holds. The level's props are not in it. */
  readonly world: World;
  readonly effects: EffectRing;
  /** Seconds of room time. */
  readonly time: number;
  readonly eye: Viewpoint;
}

type Columns = Record<string, ArrayLike<number>>;

interface Saved extends Omit<Stage, 'world'> {
  readonly masks: Int32Array;
  readonly components: readonly { readonly mask: number; readonly columns: Columns }[];
}

export async function saveStage(path: string, { world, ...rest }: Stage): Promise<void> {
  const components = BUILT_IN_COMPONENTS.map((each) => ({
    mask: world.maskOf(each),
    columns: world.columns(each),
  }));
  const saved: Saved = { ...rest, masks: world.masks.slice(0, world.rowCount), components };
  await writeFile(path, serialize(saved));
}

export async function loadStage(path: string): Promise<Stage> {
  const { masks, components, ...rest } = deserialize(await readFile(path)) as Saved;
  const world = new World();
  for (const [row, own] of masks.entries()) {
    if (own === 0) continue;
    const entity = world.spawn();
    for (const [index, { mask, columns }] of components.entries()) {
      if ((own & mask) === 0) continue;
      const values: Record<string, number> = {};
      for (const name in columns) values[name] = columns[name][row];
      world.add(entity, BUILT_IN_COMPONENTS[index], values);
    }
  }
  return { ...rest, world, effects: Object.assign(new EffectRing(), rest.effects) };
}

/** The name of a picture's file. */
export function pictureName({ scene, crowd }: Stage, camera: string, row: string): string {
  return `${scene}-${crowd}-${camera}-${row}.png`;
}
