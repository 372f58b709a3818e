import type { BakeOptions, LevelOptions } from '@muster/assets';
import type { Arena, Crowd, OnAuth } from '@muster/net-server';
import type { Asset, DayOptions, Level, PageOptions } from '@muster/shared';

/** A model of a game, and how to bake it. */
export interface AssetDefinition extends BakeOptions {
  /** The path of a glTF, a GLB, a baked file or a config, or a function that makes a GLB. */
  readonly source: string | (() => Promise<Uint8Array>);
  /**
   * The `file:` URLs of modules whose folders hold all the code that decides what a function `source` makes for an asset
   * of this name. With them its GLB is cached too. Subfolders are read as well, so keep that code apart from
   * `node_modules`. Default none: the function runs at each start.
   */
  readonly sourceCode?: readonly string[];
  /** The paths of files with more clips. Default none. */
  readonly clips?: readonly string[];
  /** The path of a config. It wins over the options here, and its `model` over a function. Default none. */
  readonly config?: string;
  /** How many convex hulls to wrap it in, one above another, for `Asset.hulls`. Default none. */
  readonly hulls?: number;
  /** Whether it casts a shadow. Default true. */
  readonly castsShadow?: boolean;
  /** Whether a browser loads it before the first frame, or on first need. Default 'hard'. */
  readonly reference?: Asset['reference'];
}

/** A model that is the visible world, the collision and the walkable surface. */
export interface LevelFile extends LevelOptions {
  /** The path of a glTF or a GLB. */
  readonly source: string;
}

/** What a server runs. `defineGame` makes one, or you may write one yourself. */
export interface Game<AssetName extends string = string> extends DayOptions {
  /** Processes on one Redis share clients only if their games have the same name and assets. Default none. */
  readonly name?: string;
  /** What the stock page says of it, and offers. */
  readonly page?: PageOptions;
  readonly assets: Readonly<Record<AssetName, AssetDefinition>>;
  /**
   * The choices that make its world, such as a scene and a seed. A save made with others is refused. Default none:
   * a save is then refused if the level differs at all.
   */
  readonly identity?: Readonly<Record<string, string | number>>;
  /** Default none: `createCrowd` lays out a level itself. */
  readonly levelFile?: LevelFile;
  /**
   * Builds a room's level and characters, once the assets are baked. With a `levelFile` it gets that level, and
   * `assets` also holds its model, so give the crowd `Object.values(assets)`.
   */
  createCrowd(assets: Readonly<Record<AssetName, Asset>>, level?: Level): Crowd;
  /** Lets clients play in a crowd that `createCrowd` has just made. Default: they only watch. */
  createArena?(crowd: Crowd, assets: Readonly<Record<AssetName, Asset>>): Arena;
  /** Spawns or despawns characters until a crowd has `size`, between two ticks. Default: it cannot be resized. */
  resizeCrowd?(crowd: Crowd, size: number, assets: Readonly<Record<AssetName, Asset>>): void;
  /** The most that `resizeCrowd` is asked for. Default: one for every 4 m² of the level. */
  maxCrowd?(crowd: Crowd): number;
  /** The same game and assets, on a level that is laid out for `size`, for a size past that. Default: it is refused. */
  withCrowd?(size: number): Game<AssetName>;
  /**
   * The games that an administrator may change to, by name, with this one under its `name`. They run with this one's
   * `onAuth`, `reconnectSeconds` and day. Default none.
   */
  readonly scenes?: Readonly<Record<string, () => Game>>;
  /** How long a dropped player's seat and character are held, from 0 to 3,600 seconds. Default 30. */
  readonly reconnectSeconds?: number;
  /** Gives a joining client's account, or false to refuse it. Default: anyone may join, with no account. */
  readonly onAuth?: OnAuth;
}
