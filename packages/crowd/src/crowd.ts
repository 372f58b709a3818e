import {
  Animator,
  type Asset,
  type ColumnsOf,
  type Command,
  type Component,
  type EffectKind,
  EffectRing,
  Elevation,
  type Level,
  ModelRenderer,
  Motion,
  type Random,
  type Tick,
  Transform,
  type ValuesOf,
  type Variety,
  World,
} from '@muster/shared';
import { Agent, DEFAULT_RADIUS, MovingObstacle } from './agent.ts';
import type { Behaviour } from './behaviour.ts';
import { Faults } from './faults.ts';
import { type Gaits, gaitsOf } from './gaits.ts';
import { Obstacles } from './ground/obstacles.ts';
import { createInbox, type Inbox } from './inbox.ts';
import { IntQueue } from './int-queue.ts';
import { createNavigation, type Navigation } from './navigation/navigation.ts';
import { createNeighbourGrid, type NeighbourGrid } from './neighbour-grid.ts';
import { createScratch, type Scratch } from './scratch.ts';

export interface CrowdOptions {
  readonly level: Level;
  /** In the order of their `index`. */
  readonly assets: readonly Asset[];
  readonly random: Random;
  /** Run in this order. Default none. */
  readonly behaviours?: readonly Behaviour[];
  /** The game's own components. Default none. */
  readonly components?: readonly Component[];
  /** The game's own kinds of effect. One may replace a built-in kind of its name. Default none. */
  readonly effects?: readonly EffectKind[];
  /** The radius that paths leave room for, in metres. A wider character squeezes past walls. Default 0.25. */
  readonly clearance?: number;
  /** How much characters differ in look, or `false` for not at all. Default: the initial values of `Variety`. */
  readonly variety?: ValuesOf<typeof Variety> | false;
}

export interface Crowd {
  readonly world: World;
  readonly level: Level;
  readonly assets: readonly Asset[];
  readonly random: Random;
  readonly behaviours: readonly Behaviour[];
  /** By behaviour. */
  readonly inboxes: readonly Inbox[];
  /** Hears of what the game's own code throws: its behaviours, and an arena's rules and modes. */
  readonly faults: Faults;
  readonly variety: ValuesOf<typeof Variety> | false;
  /** From clients, for the next tick's behaviours. */
  readonly commands: Command[];
  /** For the next tick's behaviours. */
  readonly events: IntQueue;
  /** The latest that behaviours started, for the stream. */
  readonly effects: EffectRing;
  /** By asset. */
  readonly gaits: readonly Gaits[];
  readonly obstacles: Obstacles;
  readonly navigation: Navigation;
  readonly neighbours: NeighbourGrid;
  /** The rows of this tick's moving obstacles. */
  readonly movingObstacles: IntQueue;
  readonly scratch: Scratch;
  /** The latest tick. */
  tick: Tick;
  /** How many ticks it has run. Occasional work takes its turn by this. */
  age: number;
  /** How many characters the latest tick began with. */
  population: number;
  /** The components that make a row a character. */
  readonly mask: number;
  readonly agents: ColumnsOf<typeof Agent>;
  readonly transforms: ColumnsOf<typeof Transform>;
  readonly motions: ColumnsOf<typeof Motion>;
  readonly models: ColumnsOf<typeof ModelRenderer>;
  readonly animators: ColumnsOf<typeof Animator>;
}

export function createCrowd({
  level,
  assets,
  random,
  behaviours = [],
  components = [],
  effects,
  clearance = DEFAULT_RADIUS,
  variety = {},
}: CrowdOptions): Crowd {
  const [least, most] = Agent.fields.radius.range;
  if (!(clearance >= least && clearance <= most)) {
    throw new RangeError(`A crowd's clearance must be from ${least} to ${most} m, not ${clearance}`);
  }
  const own = new Set([...components, ...behaviours.flatMap(({ component }) => component ?? [])]);
  const world = new World([Agent, MovingObstacle, ...own]);
  const obstacles = new Obstacles(level, clearance);
  return {
    world,
    level,
    assets,
    random,
    behaviours,
    inboxes: behaviours.map(createInbox),
    faults: new Faults(),
    variety,
    commands: [],
    events: new IntQueue(),
    effects: new EffectRing(effects),
    gaits: assets.map(gaitsOf),
    obstacles,
    navigation: createNavigation(level, obstacles),
    neighbours: createNeighbourGrid(level.size),
    movingObstacles: new IntQueue(),
    scratch: createScratch(),
    tick: { index: 0, time: 0 },
    age: 0,
    population: 0,
    mask: world.maskOf(Agent, Transform, Motion, Elevation, ModelRenderer, Animator),
    agents: world.pinnedColumns(Agent),
    transforms: world.pinnedColumns(Transform),
    motions: world.pinnedColumns(Motion),
    models: world.columns(ModelRenderer),
    animators: world.columns(Animator),
  };
}

export function isCharacter({ world, mask }: Crowd, row: number): boolean {
  return (world.masks[row] & mask) === mask;
}

/** The radius that walls keep a character's centre at. */
export function wallRadiusOf({ agents, obstacles }: Crowd, row: number): number {
  return Math.min(agents.radius[row], obstacles.clearance);
}

/** Metres over the ground from a character to a point. */
export function metresTo({ transforms }: Crowd, row: number, x: number, z: number): number {
  const toX = x - transforms.x[row];
  const toZ = z - transforms.z[row];
  return Math.sqrt(toX * toX + toZ * toZ);
}

/** Throws unless the row holds a character. An `Entity` equals its row only until that row is reused. */
export function checkCharacter(crowd: Crowd, row: number): void {
  if (!isCharacter(crowd, row))
    throw new RangeError(`Row ${row} holds no character. For an entity, use rowOf.`);
}
