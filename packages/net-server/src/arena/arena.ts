import {
  type ChooserTable,
  createMover,
  type MovementMode,
  type MovementSettings,
  type Mover,
} from '@muster/character';
import { addLinks, type Crowd } from '@muster/crowd';
import { addLevel, type Field, heightsOf, Physics, type Responses } from '@muster/physics';
import { type Asset, InputError, type Row, type Saveable, type Tick } from '@muster/shared';
import { findLinks } from '../links/find-links.ts';
import type { Prop } from '../props/prop.ts';
import { Props } from '../props/props.ts';
import { guardMode, guardOption, tellRules } from './game-code.ts';
import { chooseTint, findSpawnPoint } from './newcomers.ts';
import type { Player } from './player.ts';
import { Sightings } from './sightings.ts';

/** Where a player appears. */
export interface SpawnPoint {
  readonly x: number;
  /** Of the feet. Default: on the level's terrain. */
  readonly y?: number;
  readonly z: number;
  /** Default 0, which faces +Z. */
  readonly yaw?: number;
}

/** A game's rule for its players, as a `Behaviour` is for its crowd. */
export interface Rule extends Saveable<Arena> {
  /** Once, as a room opens. */
  onStart?(arena: Arena): void;
  /** It may refuse the player, by throwing an `InputError`. */
  onJoin?(arena: Arena, player: Player): void;
  /** Its state, body and entity can still be read. */
  onLeave?(arena: Arena, player: Player): void;
  /** A slash has reached its strike, or a throw its release. */
  onAction?(arena: Arena, player: Player, action: string): void;
  /** The modes are given by name. */
  onModeChange?(arena: Arena, player: Player, from: string, to: string): void;
  /** The prop is gone, and its pieces are there. */
  onBreak?(arena: Arena, prop: Prop, pieces: readonly Prop[]): void;
  /** A force field has thrown one of the crowd. */
  onKnockBack?(arena: Arena, row: Row, field: Field): void;
  /** In each tick, for each character within an arm's reach of a player. */
  onTouch?(arena: Arena, player: Player, row: Row): void;
  /** Last in each tick. */
  onTick?(arena: Arena, tick: Tick): void;
}

export interface ArenaOptions {
  readonly crowd: Crowd;
  /** What players look like: one of the crowd's animated assets. */
  readonly character: Asset;
  /** What differs from the default movement. Clients are sent it. */
  readonly movement?: Partial<MovementSettings>;
  /** The game's own movement modes. Give `play` the same ones on the client. Default none. */
  readonly modes?: readonly MovementMode[];
  /** Which obstacles players cross, and with which clips. Clients are sent it. Default: the built-in table. */
  readonly chooser?: ChooserTable;
  /** The game's own collision channels. Clients are sent them. Default none. */
  readonly channels?: Readonly<Record<string, Responses>>;
  /** Run in this order. Default none. */
  readonly rules?: readonly Rule[];
  /** Whether the crowd crosses the level's traversable obstacles too. Default true. */
  readonly links?: boolean;
  /** Default 200. */
  readonly maxPlayers?: number;
  /** For a newcomer. Default `findSpawnPoint`. */
  readonly spawnPoint?: (arena: Arena) => SpawnPoint;
  /** A newcomer's 0xRRGGBB. Default: the least worn of six, or white on a model with no team-coloured parts. */
  readonly tintOf?: (arena: Arena) => number;
}

/** A crowd with players and physics. It knows nothing of the network. */
export interface Arena extends Required<Omit<ArenaOptions, 'links' | 'movement' | 'modes' | 'chooser'>> {
  /** It holds the level. */
  readonly physics: Physics;
  /** A player who falls below this height starts again. */
  readonly fallLimit: number;
  readonly mover: Mover;
  readonly players: Set<Player>;
  readonly props: Props;
  /** @internal */
  readonly sightings: Sightings;
  /** @internal How many players there have been. */
  joins: number;
}

/** Lets players into a crowd, for a `Game`'s `createArena`. The server loads the physics engine first, and frees it. */
export function createArena({
  crowd,
  character,
  movement,
  modes,
  chooser,
  channels = {},
  rules = [],
  links = true,
  maxPlayers = 200,
  spawnPoint,
  tintOf,
}: ArenaOptions): Arena {
  if (character.kind !== 'animated' || crowd.assets[character.index] !== character) {
    throw new InputError(`Players need one of the crowd's animated assets, not "${character.name}".`);
  }
  const mover = createMover({
    settings: movement,
    model: character,
    modes: modes?.map((mode) => guardMode(crowd.faults, mode)),
    chooser,
  });
  const physics = new Physics({ channels });
  try {
    addLevel(physics, crowd.level, crowd.assets);
    if (links) addLinks(crowd, findLinks(crowd, { physics, mover }));
    const arena: Arena = {
      crowd,
      character,
      channels,
      rules,
      maxPlayers,
      spawnPoint: guardOption('spawnPoint', spawnPoint, findSpawnPoint),
      tintOf: guardOption('tintOf', tintOf, chooseTint),
      physics,
      fallLimit: heightsOf(crowd.level).fallLimit,
      mover,
      players: new Set(),
      props: new Props(crowd, physics, mover),
      sightings: new Sightings(crowd),
      joins: 0,
    };
    tellRules(arena, 'onStart');
    return arena;
  } catch (error) {
    physics.dispose();
    throw error;
  }
}
