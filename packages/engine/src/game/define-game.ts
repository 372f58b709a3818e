import { suggest } from '@muster/assets';
import {
  bodyRadiusOf,
  createCrowd,
  type Crowd,
  DEFAULT_RADIUS,
  orderSubsystems,
  wander,
} from '@muster/crowd';
import type { Game } from '@muster/host';
import { createArena } from '@muster/net-server';
import {
  type Asset,
  blameCallerOf,
  checkEffectKind,
  type Component,
  createDayClock,
  createLevel,
  InputError,
  type Level,
  MAX_CROWD,
  Random,
} from '@muster/shared';
import { defineAssets } from './assets.ts';
import { checkDefinition } from './check-definition.ts';
import type { CharacterKind, GameDefinition } from './definition.ts';
import { pathOf } from './file-path.ts';
import { placeProps } from './place-props.ts';
import { DEFAULT_COUNT, defineRoster, Roster } from './roster.ts';

type Kinds = Readonly<Record<string, CharacterKind>>;
type Assets = Readonly<Record<string, Asset>>;

const DEFAULT_KINDS: Kinds = { knight: {} };
/** Of the ground that a game with no level gets: metres a side, and square metres for each character of human width. */
const OPEN_GROUND = { leastSize: 60, areaEach: 10 };

/** Makes a game for `serve` or `addCrowdRoom`. It throws an `InputError` that names any mistake in the definition. */
export function defineGame(definition: GameDefinition = {}): Game {
  blameCallerOf(defineGame, () => checkGame(definition));
  const { name, level, characters: kinds = DEFAULT_KINDS, props = {}, players = {}, seed = 1 } = definition;
  const { page, timeOfDay, dayLength, onAuth, reconnectSeconds } = definition;
  const file = level && 'source' in level ? level : undefined;
  return {
    name,
    page,
    timeOfDay,
    dayLength,
    onAuth,
    reconnectSeconds,
    identity: { seed, ...(file && { 'level scale': file.scale ?? 1, 'level ground': file.ground ?? 0 }) },
    assets: defineAssets(kinds, props),
    levelFile: file && { ...file, source: pathOf(file.source) },
    createCrowd: (assets, found) => openCrowd(definition, kinds, assets, new Random(seed), found),
    createArena: players
      ? (crowd, assets) =>
          createArena({
            ...players,
            crowd,
            character: assets[players.character ?? Object.keys(kinds)[0]],
          })
      : undefined,
    resizeCrowd: (crowd, size) => crowd.subsystems.get(Roster).resize(size),
    maxCrowd: (crowd) => crowd.subsystems.get(Roster).capacity,
  };
}

function openCrowd(
  definition: GameDefinition,
  kinds: Kinds,
  assets: Assets,
  random: Random,
  found?: Level,
): Crowd {
  const { props = {}, components = [], behaviours = [], subsystems = [], effects } = definition;
  const ofKinds = Object.values(kinds).flatMap((kind) => kind.components ?? []);
  const own = [
    ...components,
    ...ofKinds.map((each) => ('fields' in each ? each : each[0])),
    ...behaviours.flatMap(({ component }) => component ?? []),
  ];
  const all = Object.values(assets).toSorted((a, b) => a.index - b.index);
  const crowd = createCrowd({
    level: placeProps(found ?? layOutLevel(definition, kinds, assets, random), props, assets),
    assets: all,
    random,
    clearance: Math.max(...Object.keys(kinds).map((name) => bodyRadiusOf(assets[name]))),
    components: own,
    behaviours: [...behaviours, wander],
    subsystems: [defineRoster(kinds), ...subsystems],
    effects,
  });
  try {
    crowd.subsystems.get(Roster).populate();
    const result: unknown = definition.setUp?.(crowd);
    if (result instanceof Promise) {
      result.catch(() => {});
      throw new InputError('setUp cannot be async. Await what it needs before defineGame.');
    }
    checkNoneForgotten(crowd, own);
  } catch (error) {
    crowd.subsystems.dispose();
    throw error;
  }
  return crowd;
}

/** A column takes a write for any row, so the behaviours of a component that nobody was given would never run. */
function checkNoneForgotten({ world }: Crowd, components: readonly Component[]): void {
  for (const component of components.filter((each) => world.count(each) === 0)) {
    if (Object.values(world.columns(component)).every((column) => column.every((value) => value === 0)))
      continue;
    throw new InputError(
      `setUp writes to the component "${component.name}", which no character has. List it in a kind's components.`,
    );
  }
}

function layOutLevel({ level }: GameDefinition, kinds: Kinds, assets: Assets, random: Random): Level {
  if (typeof level === 'function') {
    const made = level({ assets, random }) as Partial<Level> | undefined;
    if (made?.terrain && made.spawnAreas) return made as Level;
    throw new InputError(
      "The game's level function should return what createLevel gives, and not a promise.",
    );
  }
  let area = 0;
  for (const [name, { count = DEFAULT_COUNT }] of Object.entries(kinds)) {
    area += count * OPEN_GROUND.areaEach * Math.max(1, bodyRadiusOf(assets[name]) / DEFAULT_RADIUS) ** 2;
  }
  const roomy = Math.max(OPEN_GROUND.leastSize, Math.ceil(Math.sqrt(area)));
  return createLevel({ size: level && 'size' in level ? level.size : roomy });
}

function totalOf(kinds: Kinds): number {
  return Object.values(kinds).reduce((total, { count = DEFAULT_COUNT }) => total + count, 0);
}

function checkGame(definition: GameDefinition): void {
  checkDefinition(definition);
  const {
    characters: kinds = DEFAULT_KINDS,
    props = {},
    players,
    subsystems = [],
    effects = [],
  } = definition;
  checkNames(kinds, Object.keys(props), players ? players.character : undefined);
  // A room would refuse these too, but only after the bakes.
  orderSubsystems(subsystems);
  createDayClock(definition);
  effects.forEach(checkEffectKind);
  if (totalOf(kinds) > MAX_CROWD) {
    throw new InputError(`defineGame: a room holds at most ${MAX_CROWD} characters, not ${totalOf(kinds)}.`);
  }
}

function checkNames(kinds: Kinds, props: readonly string[], player: string | undefined): void {
  const names = Object.keys(kinds);
  const refuse = (fault: string): never => {
    throw new InputError(`defineGame: ${fault}`);
  };
  if (names.length === 0) refuse('characters should have at least one kind. Its count may be 0.');
  const twice = props.find((name) => names.includes(name));
  if (twice !== undefined) refuse(`"${twice}" names both a kind of character and a prop.`);
  if (player !== undefined && !names.includes(player)) {
    refuse(`players.character is "${player}", which is no kind of character. ${suggest(player, names)}`);
  }
}
