import { ART_URL, createBannerGlb, createBombGlb } from '@muster/art';
import {
  type Asset,
  type ClipRole,
  type Component,
  type EffectKind,
  InputError,
  type Level,
  Random,
} from 'muster';
import {
  type AssetDefinition,
  type Behaviour,
  bodyRadiusOf,
  capacityOf,
  createCrowd,
  type Crowd,
  type Game,
} from 'muster/server';
import { defineCharacters, kindsAmong } from './characters.ts';
import type { DemoOptions } from './options.ts';
import { openArena, type Sport } from './play/arena.ts';
import { FUSE } from './play/effects.ts';
import { anyGround, groundInSpawnAreas } from './rally-ground.ts';
import { createRallies } from './rally.ts';

/** A crowd at ease takes the room of one that is this many times as wide. */
const COMFORT = 5 / 3;

export type Assets = Readonly<Record<string, Asset>>;

/** What a scene is built from, once its assets are baked. */
export interface Stage {
  readonly assets: Assets;
  readonly random: Random;
  readonly population: number;
  /** The radius of the widest character. */
  readonly clearance: number;
  /** The user's, of which a scene knows only the spawn areas. Without one, the scene lays out its own. */
  readonly level?: Level;
}

/** A level, the rules that hold on it, and who is there at first. */
export interface Play extends Sport {
  readonly level: Level;
  readonly behaviours: readonly Behaviour[];
  readonly components?: readonly Component[];
  readonly effects?: readonly EffectKind[];
  populate(crowd: Crowd): void;
  resize(crowd: Crowd, size: number): void;
  /** The most that `resize` takes. Default: as many as the spawn areas hold. */
  readonly maxCrowd?: number;
}

export interface Scene {
  readonly name: string;
  readonly defaultCrowd: number;
  /** Beyond idle, walk, run and attack. */
  readonly roles: readonly ClipRole[];
  /** The models of its own level. */
  readonly scenery: Readonly<Record<string, AssetDefinition>>;
  stage(stage: Stage): Play;
}

/** Adds what every scene has: the user's characters and level, the rally, and players. */
export function createGame(scene: Scene, options: DemoOptions): Game {
  const { level: source, levelScale: scale, levelGround: ground, seed = 1, timeOfDay, dayLength } = options;
  const plays = new WeakMap<Crowd, Play & { readonly maxCrowd: number }>();
  return {
    identity: {
      scene: scene.name,
      seed,
      crowd: options.crowd ?? (source === undefined ? scene.defaultCrowd : 'default'),
      ...(source !== undefined && { 'level scale': scale ?? 1, 'level ground': ground ?? 0 }),
    },
    page: {
      title: 'Muster',
      about:
        'An engine for huge animated crowds in multiplayer browser games. The server simulates every character here, and each tab draws the same crowd.',
      command: 'rally',
    },
    timeOfDay,
    dayLength,
    assets: {
      ...defineCharacters(options, scene.roles),
      ...withSourceCode({
        ...(source === undefined && scene.scenery),
        banner: { source: createBannerGlb, kind: 'model' },
        bomb: { source: createBombGlb, kind: 'model' },
      }),
    },
    levelFile: source === undefined ? undefined : { source, scale, ground },
    createCrowd(assets, level) {
      const all = Object.values(assets);
      const random = new Random(seed);
      const clearance = Math.max(...kindsAmong(all).map(bodyRadiusOf));
      const population = level
        ? fitCrowd(scene, options, level, clearance)
        : (options.crowd ?? scene.defaultCrowd);
      const play = scene.stage({ assets, random, population, clearance, level });
      const crowd = createCrowd({
        level: play.level,
        assets: all,
        random,
        clearance,
        components: play.components,
        effects: [...(play.effects ?? []), FUSE],
        behaviours: [
          ...play.behaviours,
          createRallies(assets.banner, level ? groundInSpawnAreas : anyGround),
        ],
      });
      play.populate(crowd);
      // A scene's own level grows with its crowd, so it need not be packed as a user's may be.
      const room = capacityOf(play.level.spawnAreas, level ? clearance : clearance * COMFORT);
      plays.set(crowd, { maxCrowd: Math.max(population, room), ...play });
      return crowd;
    },
    createArena: (crowd, assets) => openArena(crowd, assets, plays.get(crowd)!, options.chooser),
    resizeCrowd: (crowd, size) => plays.get(crowd)!.resize(crowd, size),
    maxCrowd: (crowd) => plays.get(crowd)!.maxCrowd,
    withCrowd: source === undefined ? (crowd) => createGame(scene, { ...options, crowd }) : undefined,
  };
}

/** No option changes what the demo generates under a name, so that may be cached. */
function withSourceCode(definitions: Scene['scenery']): Scene['scenery'] {
  const sourceCode = [ART_URL, import.meta.url];
  return Object.fromEntries(
    Object.entries(definitions).map(([name, each]) => [name, { ...each, sourceCode }]),
  );
}

/** The scene's own number is lowered to suit a level, and a user's is refused if it cannot fit. */
function fitCrowd({ defaultCrowd }: Scene, options: DemoOptions, level: Level, radius: number): number {
  const most = capacityOf(level.spawnAreas, radius);
  const { crowd = Math.min(defaultCrowd, capacityOf(level.spawnAreas, radius * COMFORT)) } = options;
  if (crowd <= most) return crowd;
  throw new InputError(
    `${options.level} has room for ${most} characters, not ${crowd}. ` +
      'Lower --crowd, or raise --level-scale or --level-ground.',
  );
}
