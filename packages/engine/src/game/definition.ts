import type { Behaviour, Crowd, SubsystemClass } from '@muster/crowd';
import type { Game } from '@muster/host';
import type { ArenaOptions } from '@muster/net-server';
import type { Asset, Component, DayOptions, Disc, EffectKind, Level, Random } from '@muster/shared';

/** A path, relative to the working directory, or a `file:` URL, such as `new URL('hero.glb', import.meta.url)`. */
export type FilePath = string | URL;

/** Characters that share a model. */
export interface CharacterKind {
  /** A glTF, a GLB, a baked file or a config, or a function that makes a GLB. Default: the built-in knight. */
  readonly source?: FilePath | (() => Promise<Uint8Array>);
  /** Files with more clips, matched by bone name. Default none. */
  readonly clips?: readonly FilePath[];
  /** JSON that sets roles, height, facing, hidden parts and attachments. Default none: it is fitted to 1.8 m. */
  readonly config?: FilePath;
  /** How many a room starts with. Default 100. */
  readonly count?: number;
  /** Where they start: a disc, or the name of some of the level's spawn areas. Default: all but `players`. */
  readonly area?: string | Disc;
  /** From 0 to 30. Default 0. */
  readonly team?: number;
  /** 0xRRGGBB, as for `setTint`, or several for each to draw from. Default white. */
  readonly tint?: number | readonly number[];
  /** What each starts with: a component, or a component and its values. Default none. */
  readonly components?: readonly (Component | readonly [Component, Readonly<Record<string, number>>])[];
  /** Whether each has a `Wanderer`, and so strolls about when it has nothing else to do. Default true. */
  readonly wanders?: boolean;
}

/** A model that never moves, and where it stands. */
export interface StaticProp {
  /** A glTF, a GLB, a baked file or a config, or a function that makes a GLB. */
  readonly source: FilePath | (() => Promise<Uint8Array>);
  /** Centres it, stands it on the ground and makes it this many metres tall. Default: as in the file. */
  readonly height?: number;
  /** Whether the crowd goes round it, and players collide with it. Default true. */
  readonly solid?: boolean;
  /** On the ground, with a yaw of 0, a scale of 1 and a white tint by default. Default nowhere. */
  readonly at?: readonly {
    readonly x: number;
    readonly z: number;
    readonly yaw?: number;
    readonly scale?: number;
    readonly tint?: number;
  }[];
}

/** What `defineGame` takes. Every key is optional. */
export interface GameDefinition
  extends DayOptions, Pick<Game, 'name' | 'page' | 'onAuth' | 'reconnectSeconds'> {
  /** Default: open ground, with 10 m² for each character and at least 60 m a side. */
  readonly level?:
    | {
        /** The side of flat, open ground, from 10 to 2,000 m. */
        readonly size: number;
      }
    | {
        /** A glTF or a GLB, which is the visible world, the collision and the walkable surface. */
        readonly source: FilePath;
        /** Metres to each of the file's units. Default 1. */
        readonly scale?: number;
        /** The side, in metres, of generated ground for it to stand on. Default none. */
        readonly ground?: number;
      }
    | ((parts: { readonly assets: Readonly<Record<string, Asset>>; readonly random: Random }) => Level);
  /** By a name of your own. Default: one kind, `knight`. */
  readonly characters?: Readonly<Record<string, CharacterKind>>;
  /** By a name of your own. Default none. */
  readonly props?: Readonly<Record<string, StaticProp>>;
  /** Those that no kind of character and no behaviour names. Default none. */
  readonly components?: readonly Component[];
  /** Run in this order. Every room runs these same objects, so keep state in components or subsystems. Default none. */
  readonly behaviours?: readonly Behaviour[];
  /** Each room makes one of each. Default none. */
  readonly subsystems?: readonly SubsystemClass[];
  /** The game's own kinds of effect. Default none. */
  readonly effects?: readonly EffectKind[];
  /** `false` lets clients only watch. By default each may take a character, of the first kind. */
  readonly players?:
    | false
    | (Omit<ArenaOptions, 'crowd' | 'character'> & {
        /** The kind that players look like. Default: the first. */
        readonly character?: string;
      });
  /** Runs once in each new room, when its characters are there. A save then replaces what it did. */
  setUp?(crowd: Crowd): void;
  /** A whole number from 0 to 2³² - 1. The same seed gives the same world. Default 1. */
  readonly seed?: number;
}
