import {
  createBarrelsGlb,
  createBushGlb,
  createConiferGlb,
  createHaystackGlb,
  createPoplarGlb,
  createRockGlb,
  createTowerGlb,
  createTreeGlb,
  CONIFER_SIZE,
  POPLAR_SIZE,
  TREE_SIZE,
} from '@muster/art';
import {
  type Asset,
  createLandscapeHeights,
  type LevelProp as Prop,
  type Path,
  type Point,
  type Random,
  type Terrain,
  type Wall,
} from 'muster';
import type { AssetDefinition } from 'muster/server';
import { roundTo, TAU } from './maths.ts';
import type { DemoOptions } from './options.ts';
import type { Assets } from './scene.ts';
import type { Footprint, Site } from './sites.ts';

/** The models that `Scenery` and the countryside use. */
export const COUNTRY: Readonly<Record<string, AssetDefinition>> = {
  tree: { source: createTreeGlb, kind: 'model' },
  conifer: { source: createConiferGlb, kind: 'model' },
  poplar: { source: createPoplarGlb, kind: 'model' },
  bush: { source: createBushGlb, kind: 'model', hulls: 1 },
  rock: { source: createRockGlb, kind: 'model', hulls: 1 },
  haystack: { source: createHaystackGlb, kind: 'model' },
  barrels: { source: createBarrelsGlb, kind: 'model' },
};

const TRUNKS = { tree: TREE_SIZE.radius, conifer: CONIFER_SIZE.radius, poplar: POPLAR_SIZE.radius };
type Species = keyof typeof TRUNKS;
const LEAF_TINTS = [0xffffff, 0xe8f0c8, 0xc8e0d0, 0xd0d8b0, 0xb8ccb0, 0xe0e0d0, 0xffe0a0];
/** Numbers that are multiples of this take half as long to download. */
const GRAIN = 1 / 16;

export function defineTower({ prop }: DemoOptions): AssetDefinition {
  return { source: prop ?? createTowerGlb, kind: 'model', fit: { height: 8, width: 5 }, hulls: 8 };
}

/** Collects a level's props, walls and paths, and stands them on its terrain or on the country around it. */
export class Scenery {
  readonly props: Prop[] = [];
  readonly walls: Wall[] = [];
  readonly paths: Path[] = [];
  readonly assets: Assets;
  readonly random: Random;
  readonly #halfSize: number;
  readonly #heightAt: (x: number, z: number) => number;

  constructor(terrain: Terrain, assets: Assets, random: Random) {
    this.#halfSize = terrain.size / 2;
    this.#heightAt = createLandscapeHeights(terrain);
    this.assets = assets;
    this.random = random;
  }

  /** Without a `radius` the crowd walks through it. */
  show(asset: Asset, { x, z, yaw }: Site, { tint = 0xffffff, scale = 1, radius = 0, sunk = 0 } = {}): void {
    const y = roundTo(this.#heightAt(x, z) - sunk, GRAIN / 4);
    this.props.push({ asset: asset.index, x, y, z, yaw, scale, tint, radius });
  }

  /** Shows something with exactly `depth` metres of it under the ground. */
  bury(asset: Asset, { x, z, yaw }: Site, scale: number, depth: number): void {
    const y = this.#heightAt(x, z) - depth;
    this.props.push({ asset: asset.index, x, y, z, yaw, scale, tint: 0xffffff, radius: 0 });
  }

  /** Shows something that may face any way. The crowd goes round it if it has a `radius` at scale 1, and is on the level. */
  strew(asset: Asset, point: Point, { tint = 0xffffff, scale = 1, radius = 0, sunk = 0 } = {}): void {
    const [x, z, yaw, size] = [point.x, point.z, this.random.between(0, TAU), scale].map((value) =>
      roundTo(value, GRAIN),
    );
    const isOnLevel = Math.max(Math.abs(x), Math.abs(z)) < this.#halfSize;
    this.show(asset, { x, z, yaw }, { tint, scale: size, radius: isOnLevel ? radius * size : 0, sunk });
  }

  /** Keeps the crowd out. Players meet the solids of what stands there. */
  block({ x, z, yaw }: Site, { width, depth }: Footprint): void {
    this.walls.push({ x, z, yaw, halfWidth: width / 2, halfDepth: depth / 2, radius: 0, height: 0 });
  }

  /** `build` runs either way, so that leaving a thing out changes no later random draw. */
  buildUnless(isTakenBack: boolean, build: () => void): void {
    const lists = [this.props, this.walls, this.paths];
    const lengths = lists.map(({ length }) => length);
    build();
    if (isTakenBack) for (const [index, list] of lists.entries()) list.length = lengths[index];
  }

  /** A line if it has a `width`, and otherwise an area. */
  lay(surface: Path['surface'], points: readonly Point[], shape: Pick<Path, 'width' | 'cover'> = {}): void {
    this.paths.push({
      surface,
      points: points.map(({ x, z }) => [roundTo(x, GRAIN * 4), roundTo(z, GRAIN * 4)]),
      ...shape,
    });
  }

  plantTree(point: Point, species: Species = 'tree', size = 1): void {
    const { random } = this;
    const scale = random.between(0.8, 1.35) * size;
    this.strew(this.assets[species], point, {
      tint: random.pick(LEAF_TINTS),
      scale,
      radius: TRUNKS[species],
    });
  }

  plantBush(point: Point, size = 1): void {
    const { random } = this;
    this.strew(this.assets.bush, point, {
      tint: random.pick(LEAF_TINTS),
      scale: random.between(0.8, 1.3) * size,
      sunk: 0.1,
    });
  }

  /** A user's model has no foundation, so it is sunk a little against the slope. */
  buildTower(site: Site, radius: number, tint: number): void {
    const { tower } = this.assets;
    const scale = Math.min(radius / tower.footprint, radius / 2);
    this.show(tower, site, { tint, scale, radius: tower.footprint * scale, sunk: 0.2 });
  }
}
