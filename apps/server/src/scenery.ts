import { createTowerGlb, createTreeGlb, TREE_SIZE } from '@muster/art';
import type { AssetDefinition } from '@muster/host';
import {
  type Asset,
  groundHeightAt,
  type Prop,
  type Random,
  TAU,
  type Terrain,
  type Wall,
} from '@muster/shared';
import type { Point } from './geometry.ts';
import type { DemoOptions } from './options.ts';
import type { Assets } from './scene.ts';

export const TREE: AssetDefinition = { source: createTreeGlb, kind: 'model' };

export function defineTower({ prop }: DemoOptions): AssetDefinition {
  return { source: prop ?? createTowerGlb, kind: 'model', fit: { height: 8, width: 5 } };
}

/** A place, and the way that it faces. */
export interface Site extends Point {
  readonly yaw: number;
}

/** The site that lies `across` along another's X and `ahead` along its Z, turned by `turn`. */
export function siteFrom({ x, z, yaw }: Site, across: number, ahead: number, turn = 0): Site {
  const [sin, cos] = [Math.sin(yaw), Math.cos(yaw)];
  return { x: x + across * cos + ahead * sin, z: z - across * sin + ahead * cos, yaw: yaw + turn };
}

/** Collects a level's props and walls, and stands them on its terrain. */
export class Scenery {
  readonly props: Prop[] = [];
  readonly walls: Wall[] = [];
  readonly assets: Assets;
  readonly random: Random;
  readonly #terrain: Terrain;

  constructor(terrain: Terrain, assets: Assets, random: Random) {
    this.#terrain = terrain;
    this.assets = assets;
    this.random = random;
  }

  /** Without a `radius` it is only seen. */
  show(asset: Asset, { x, z, yaw }: Site, { tint = 0xffffff, scale = 1, radius = 0, sunk = 0 } = {}): void {
    const y = groundHeightAt(this.#terrain, x, z) - sunk;
    this.props.push({ asset: asset.index, x, y, z, yaw, scale, tint, radius });
  }

  block(site: Site, { width, depth }: { readonly width: number; readonly depth: number }): void {
    this.walls.push({ ...site, halfWidth: width / 2, halfDepth: depth / 2, radius: 0 });
  }

  plantTree({ x, z }: Point): void {
    const scale = this.random.between(0.8, 1.35);
    const site = { x, z, yaw: this.random.between(0, TAU) };
    this.show(this.assets.tree, site, { scale, radius: TREE_SIZE.radius * scale });
  }

  /** A user's model has no foundation, so it is sunk a little against the slope. */
  buildTower(site: Site, radius: number, tint: number): void {
    const { tower } = this.assets;
    const scale = Math.min(radius / tower.footprint, radius / 2);
    this.show(tower, site, { tint, scale, radius: tower.footprint * scale, sunk: 0.2 });
  }
}
