import {
  Animator,
  type Asset,
  BUILT_IN_COMPONENTS,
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
  type Row,
  type Tick,
  Transform,
  type ValuesOf,
  type Variety,
  World,
} from '@muster/shared';
import { Agent, type AgentColumns, DEFAULT_RADIUS, MovingObstacle } from './agent.ts';
import type { Behaviour } from './behaviour.ts';
import { Faults } from './faults.ts';
import { type Gaits, gaitsOf } from './gaits.ts';
import { Obstacles } from './ground/obstacles.ts';
import { createInbox, type Inbox } from './inbox.ts';
import { IntQueue } from './int-queue.ts';
import { createNavigation, type Navigation } from './navigation/navigation.ts';
import { createNeighbourGrid, type NeighbourGrid } from './neighbour-grid.ts';
import { createScratch, type Scratch } from './scratch.ts';
import { type SubsystemClass, Subsystems } from './subsystems.ts';

export interface CrowdOptions {
  readonly level: Level;
  /** In the order of their `index`. */
  readonly assets: readonly Asset[];
  readonly random: Random;
  /** Run in this order. Default none. */
  readonly behaviours?: readonly Behaviour[];
  /** The crowd makes one of each. Call `crowd.subsystems.dispose()` when it is done with. Default none. */
  readonly subsystems?: readonly SubsystemClass[];
  /** The game's own components. Default none. */
  readonly components?: readonly Component[];
  /** The game's own kinds of effect. One may replace a built-in kind of its name. Default none. */
  readonly effects?: readonly EffectKind[];
  /** The radius that paths leave room for, in metres. A wider character squeezes past walls. Default 0.25. */
  readonly clearance?: number;
  /** How much characters differ in look, or `false` for not at all. Default: the initial values of `Variety`. */
  readonly variety?: ValuesOf<typeof Variety> | false;
}

/** One room's characters, and all that they walk among. */
export interface Crowd {
  /** Its entities, and their components. */
  readonly world: World;
  readonly level: Level;
  /** Its models, in the order of their `index`. In a game from `defineGame`, each has the name of its kind or prop. */
  readonly assets: readonly Asset[];
  /** Draw from this, and the same seed gives the same world. */
  readonly random: Random;
  /** Finds the room's subsystems by their classes. */
  readonly subsystems: Subsystems;
  /** @internal */
  readonly behaviours: readonly Behaviour[];
  /** @internal By behaviour. */
  readonly inboxes: readonly Inbox[];
  /** @internal Hears of what the game's own code throws: its behaviours and subsystems, and an arena's rules and modes. */
  readonly faults: Faults;
  /** @internal */
  readonly variety: ValuesOf<typeof Variety> | false;
  /** @internal From clients, for the next tick's behaviours. */
  readonly commands: Command[];
  /** @internal For the next tick's behaviours. */
  readonly events: IntQueue;
  /** @internal The latest that behaviours started, for the stream. */
  readonly effects: EffectRing;
  /** @internal By asset. */
  readonly gaits: readonly Gaits[];
  /** The walls, and what is clear of them. */
  readonly obstacles: Obstacles;
  /** @internal */
  readonly navigation: Navigation;
  /** @internal */
  readonly neighbours: NeighbourGrid;
  /** @internal The rows of this tick's moving obstacles. */
  readonly movingObstacles: IntQueue;
  /** @internal */
  readonly scratch: Scratch;
  /** The latest tick. */
  tick: Tick;
  /** @internal How many ticks it has run. Occasional work takes its turn by this. */
  age: number;
  /** How many characters the latest tick began with. */
  population: number;
  /** @internal The components that make a row a character. */
  readonly mask: number;
  /** Columns by row, to read: `radius`, `team`, `speed`, `goalX`, `goalZ` and `target`. */
  readonly agents: AgentColumns;
  /** Columns by row, to read: `x`, `z` and `yaw`. */
  readonly transforms: ColumnsOf<typeof Transform>;
  /** Columns by row, to read: `vx` and `vz`. */
  readonly motions: ColumnsOf<typeof Motion>;
  /** Columns by row: `asset`, `tint` and `shade`. */
  readonly models: ColumnsOf<typeof ModelRenderer>;
  /** Columns by row, to read: `clip`. */
  readonly animators: ColumnsOf<typeof Animator>;
}

/** Makes a crowd with no characters yet. `defineGame` calls it for you. */
export function createCrowd({
  level,
  assets,
  random,
  behaviours = [],
  subsystems = [],
  components = [],
  effects,
  clearance = DEFAULT_RADIUS,
  variety = {},
}: CrowdOptions): Crowd {
  const [least, most] = Agent.fields.radius.range;
  if (!(clearance >= least && clearance <= most)) {
    throw new RangeError(`A crowd's clearance must be from ${least} to ${most} m, not ${clearance}`);
  }
  const own = [...components, ...behaviours.flatMap(({ component }) => component ?? [])];
  const all = new Set([...BUILT_IN_COMPONENTS, Agent, MovingObstacle, ...own]);
  const world = new World([...all].slice(BUILT_IN_COMPONENTS.length));
  const obstacles = new Obstacles(level, clearance);
  const crowd: Crowd = {
    world,
    level,
    assets,
    random,
    subsystems: new Subsystems(),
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
  crowd.subsystems.start(crowd, subsystems);
  return crowd;
}

/** Whether a row holds a character, and not a player, some other entity or nothing. */
export function isCharacter(crowd: Crowd, row: Row): boolean {
  const { world, mask } = crowd;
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
  if (crowd?.mask === undefined)
    throw new TypeError('The first argument must be the crowd, and the second a row.');
  if (!isCharacter(crowd, row))
    throw new RangeError(`Row ${row} holds no character. For an entity, use rowOf.`);
}
