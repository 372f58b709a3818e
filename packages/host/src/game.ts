import type { BakeOptions } from '@muster/assets';
import type { Crowd } from '@muster/net-server';
import type { Asset } from '@muster/shared';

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

export interface Game<AssetName extends string = string> {
  readonly assets: Readonly<Record<AssetName, AssetDefinition>>;
  /** Builds a room's level and characters, once the assets are baked. */
  createCrowd(assets: Readonly<Record<AssetName, Asset>>): Crowd;
}
