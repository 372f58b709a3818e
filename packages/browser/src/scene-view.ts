import type { Renderer } from '@muster/renderer';
import {
  type Asset,
  Camera,
  drawnGroundOf,
  type EffectRing,
  type Entity,
  type Level,
  rowOf,
  Transform,
  type World,
} from '@muster/shared';
import { AssetStore } from './assets/asset-store.ts';
import type { CameraRig } from './camera/rig.ts';
import { Graphics, type GraphicsOptions } from './graphics/graphics.ts';
import { spawnLevel } from './spawn-level.ts';

/** How far the camera sees, in sides of the level. */
const SIGHT = 6;
const LEAST_SIGHT_METRES = 600;

export interface SceneViewOptions extends Pick<GraphicsOptions, 'canvas' | 'world' | 'quality' | 'onStatus'> {
  readonly assets: readonly Asset[];
  readonly level: Level;
  readonly effects: EffectRing;
  readonly serverUrl: string;
  /** Gets the share of the hard assets' bytes that has arrived. */
  readonly onProgress: (share: number) => void;
}

/** The 3D picture of a level and its crowd. Whatever it gives a renderer, it can give the next one too. */
export class SceneView {
  readonly graphics: Graphics;
  readonly assets: AssetStore;

  readonly #world: World;
  readonly #level: Level;
  readonly #effects: EffectRing;
  readonly #camera: Entity;

  constructor({
    canvas,
    world,
    quality,
    onStatus,
    assets,
    level,
    effects,
    serverUrl,
    onProgress,
  }: SceneViewOptions) {
    this.#world = world;
    this.#level = level;
    this.#effects = effects;
    this.assets = new AssetStore({ serverUrl, assets, world, onProgress });
    spawnLevel(world, level, assets);
    this.#camera = world.spawn();
    world.add(this.#camera, Transform);
    world.add(this.#camera, Camera, { far: Math.max(level.size * SIGHT, LEAST_SIGHT_METRES) });
    this.graphics = new Graphics({
      canvas,
      world,
      quality,
      governed: true,
      furnish: (renderer, retired) => this.#furnish(renderer, retired),
      onStatus,
    });
  }

  /** Returns false if it drew nothing. */
  draw(rig: CameraRig, time: number): boolean {
    if (!this.graphics.renderer) return false;
    this.assets.update(time);
    const { x, y, z, yaw, pitch } = this.#world.columns(Transform);
    const row = rowOf(this.#camera);
    x[row] = rig.x;
    y[row] = rig.y;
    z[row] = rig.z;
    yaw[row] = rig.yaw;
    pitch[row] = rig.pitch;
    return this.graphics.draw(this.#camera, time);
  }

  dispose(): void {
    this.graphics.dispose();
    this.assets.dispose();
  }

  async #furnish(starting: Promise<Renderer>, retired: AbortSignal): Promise<void> {
    await this.assets.supply(starting, retired);
    const renderer = await starting;
    retired.throwIfAborted();
    renderer.setTerrain(this.#level.terrain, drawnGroundOf(this.#level), this.#level.paths);
    renderer.setEffects(this.#effects);
  }
}
