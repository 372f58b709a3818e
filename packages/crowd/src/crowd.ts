import {
  Animator,
  type Asset,
  type ColumnsOf,
  type Command,
  type Component,
  type Level,
  ModelRenderer,
  Motion,
  type Random,
  type Tick,
  Transform,
  World,
} from '@muster/shared';
import { Agent } from './agent.ts';
import { type Gaits, gaitsOf } from './gaits.ts';
import { createNeighbourGrid, type NeighbourGrid } from './neighbour-grid.ts';
import { Obstacles } from './obstacles.ts';

/** A game's rule, run once a tick. It gives orders, and the crowd carries them out. */
export type Behaviour = (crowd: Crowd, tick: Tick) => void;

export interface CrowdOptions {
  readonly level: Level;
  /** In the order of their `index`. */
  readonly assets: readonly Asset[];
  readonly random: Random;
  /** Run in this order. Default none. */
  readonly behaviours?: readonly Behaviour[];
  /** The game's own components. Default none. */
  readonly components?: readonly Component[];
}

export interface Crowd {
  readonly world: World;
  readonly level: Level;
  readonly assets: readonly Asset[];
  readonly random: Random;
  readonly behaviours: readonly Behaviour[];
  /** From clients, for the next tick's behaviours. */
  readonly commands: Command[];
  /** By asset. */
  readonly gaits: readonly Gaits[];
  readonly obstacles: Obstacles;
  readonly neighbours: NeighbourGrid;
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
}: CrowdOptions): Crowd {
  const world = new World([Agent, ...components]);
  return {
    world,
    level,
    assets,
    random,
    behaviours,
    commands: [],
    gaits: assets.map(gaitsOf),
    obstacles: new Obstacles(level),
    neighbours: createNeighbourGrid(level.size),
    mask: world.maskOf(Agent, Transform, Motion, ModelRenderer, Animator),
    agents: world.columns(Agent),
    transforms: world.columns(Transform),
    motions: world.columns(Motion),
    models: world.columns(ModelRenderer),
    animators: world.columns(Animator),
  };
}

export function isCharacter({ world, mask }: Crowd, row: number): boolean {
  return (world.masks[row] & mask) === mask;
}
