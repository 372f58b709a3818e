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
import type { AssetDefinition } from '@muster/host';
import {
  type Asset,
  createLandscape,
  type Landscape,
  landscapeHeightAt,
  type Path,
  type Point,
  type Prop,
  type Random,
  roundTo,
  type Surface,
  TAU,
  type Terrain,
  type Wall,
} from '@muster/shared';
import type { DemoOptions } from './options.ts';
import type { Assets } from './scene.ts';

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
export type Species = keyof typeof TRUNKS;
const LEAF_TINTS = [0xffffff, 0xe8f0c8, 0xc8e0d0, 0xd0d8b0, 0xb8ccb0, 0xe0e0d0, 0xffe0a0];
/** Numbers that are multiples of this take half as long to download. */
const GRAIN = 1 / 16;

export function defineTower({ prop }: DemoOptions): AssetDefinition {
  return { source: prop ?? createTowerGlb, kind: 'model', fit: { height: 8, width: 5 }, hulls: 8 };
}

/** A place, and the way that it faces. */
export interface Site extends Point {
  readonly yaw: number;
}

/** Metres along a site's X and Z. */
export interface Footprint {
  readonly width: number;
  readonly depth: number;
}

/** The site that lies `across` along another's X and `ahead` along its Z, turned by `turn`. */
export function siteFrom({ x, z, yaw }: Site, across: number, ahead: number, turn = 0): Site {
  const [sin, cos] = [Math.sin(yaw), Math.cos(yaw)];
  return { x: x + across * cos + ahead * sin, z: z - across * sin + ahead * cos, yaw: yaw + turn };
}

/** The same place, turned evenly. */
export function around(centre: Site, count: number): Site[] {
  return Array.from({ length: count }, (_, index) => siteFrom(centre, 0, 0, (index / count) * TAU));
}

/** The corners of a square about a site. */
export function squareAbout(centre: Site, half: number): Site[] {
  return around(centre, 4).map((side) => siteFrom(side, half, half));
}

export function cornersOf(site: Site, { width, depth }: Footprint): Site[] {
  const corners = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ];
  return corners.map(([x, z]) => siteFrom(site, (x * width) / 2, (z * depth) / 2));
}

/** Collects a level's props, walls and paths, and stands them on its terrain or on the country around it. */
export class Scenery {
  readonly props: Prop[] = [];
  readonly walls: Wall[] = [];
  readonly paths: Path[] = [];
  readonly assets: Assets;
  readonly random: Random;
  readonly #landscape: Landscape;

  constructor(terrain: Terrain, assets: Assets, random: Random) {
    this.#landscape = createLandscape(terrain);
    this.assets = assets;
    this.random = random;
  }

  /** Without a `radius` the crowd walks through it. */
  show(asset: Asset, { x, z, yaw }: Site, { tint = 0xffffff, scale = 1, radius = 0, sunk = 0 } = {}): void {
    const y = roundTo(landscapeHeightAt(this.#landscape, x, z) - sunk, GRAIN / 4);
    this.props.push({ asset: asset.index, x, y, z, yaw, scale, tint, radius });
  }

  /** Shows something with exactly `depth` metres of it under the ground. */
  bury(asset: Asset, { x, z, yaw }: Site, scale: number, depth: number): void {
    const y = landscapeHeightAt(this.#landscape, x, z) - depth;
    this.props.push({ asset: asset.index, x, y, z, yaw, scale, tint: 0xffffff, radius: 0 });
  }

  /** Shows something that may face any way. The crowd goes round it if it has a `radius` at scale 1, and is on the level. */
  strew(asset: Asset, point: Point, { tint = 0xffffff, scale = 1, radius = 0, sunk = 0 } = {}): void {
    const [x, z, yaw, size] = [point.x, point.z, this.random.between(0, TAU), scale].map((value) =>
      roundTo(value, GRAIN),
    );
    const isOnLevel = Math.max(Math.abs(x), Math.abs(z)) < this.#landscape.terrain.size / 2;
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
  lay(surface: Surface, points: readonly Point[], shape: Pick<Path, 'width' | 'cover'> = {}): void {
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
