import type { BakeOptions } from '@muster/assets';
import type { Crowd } from '@muster/net-server';
import type { Asset } from '@muster/shared';

export interface AssetDefinition extends BakeOptions {
  /** The path of a glTF or GLB file, or a function that makes a GLB. */
  readonly source: string | (() => Promise<Uint8Array>);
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
