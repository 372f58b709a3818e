import type { BakeOptions } from '@muster/assets';
import type { Crowd } from '@muster/net-server';
import type { Asset, Level } from '@muster/shared';

export interface AssetDefinition extends BakeOptions {
  /** The path of a glTF, a GLB, a baked file or a config, or a function that makes a GLB. */
  readonly source: string | (() => Promise<Uint8Array>);
  /** The paths of files with more clips. Default none. */
  readonly clips?: readonly string[];
  /** The path of a config. It wins over the options here, and its `model` over a function. Default none. */
  readonly config?: string;
  /** Whether it darkens the ground beneath it. Default true. */
  readonly contactShadow?: boolean;
  /** Whether a browser loads it before the first frame, or on first need. Default 'hard'. */
  readonly reference?: Asset['reference'];
}

/** A model that is the visible world, the collision and the walkable surface. */
export interface LevelFile {
  /** The path of a glTF or a GLB. */
  readonly source: string;
  /** Metres to each of the file's units. Default 1. */
  readonly scale?: number;
  /** The side, in metres, of generated ground for the model to stand on. Default 0, for none. */
  readonly ground?: number;
  /** The radius of the widest character, in metres. Default 0.25. */
  readonly clearance?: number;
}

export interface Game<AssetName extends string = string> {
  readonly assets: Readonly<Record<AssetName, AssetDefinition>>;
  /** Default none: `createCrowd` lays out a level itself. */
  readonly levelFile?: LevelFile;
  /** Builds a room's level and characters, once the assets are baked. It gets the level of `levelFile`. */
  createCrowd(assets: Readonly<Record<AssetName, Asset>>, level?: Level): Crowd;
}
