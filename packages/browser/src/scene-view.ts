import type { Renderer } from '@muster/renderer';
import {
  type Asset,
  Camera,
  drawnGroundOf,
  type EffectRing,
  type Entity,
  type Level,
  LineList,
  NO_ENTITY,
  rowOf,
  Transform,
  type World,
} from '@muster/shared';
import { AssetStore } from './assets/asset-store.ts';
import { drawnHeightsOf } from './camera/drawn-heights.ts';
import { fieldOfViewFor, spanOf } from './camera/lens.ts';
import { type Eye, groundAlong, meetsGround, sightLineThrough } from './camera/sight-line.ts';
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
  /** Drawn over the picture. */
  readonly lines = new LineList();

  readonly #world: World;
  readonly #level: Level;
  readonly #effects: EffectRing;
  readonly #camera: Entity;
  /** Of the last frame that was drawn, which is the one that the user clicks on. */
  readonly #drawnEye: Eye = { x: 0, y: 0, z: 0, yaw: 0, pitch: 0 };
  /** The same, but it stays behind while culling is frozen. */
  readonly #cullingEye: Eye = { ...this.#drawnEye };
  #drawnBy: Renderer | undefined;
  #drawnHeights: ReturnType<typeof drawnHeightsOf>;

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
  draw(eye: Eye, highlighted: Entity, time: number): boolean {
    const { graphics } = this;
    const { renderer } = graphics;
    if (!renderer || !graphics.canDraw) return false;
    this.assets.update(time);
    if (graphics.debugView.culling !== 'frozen' || !this.#drawnBy) copyEye(eye, this.#cullingEye);
    // A new renderer freezes its culling where its first frame is drawn from.
    this.#placeCamera(renderer === this.#drawnBy ? eye : this.#cullingEye);
    renderer.setHighlight(highlighted);
    if (!graphics.draw(this.#camera, time)) return false;
    this.#drawnBy = renderer;
    return true;
  }

  /** The nearest object at a point of the canvas, unless a hill hides it, and the walking heights there. */
  async pick(x: number, y: number): Promise<{ entity: Entity; ground: { x: number; z: number } | null }> {
    const { renderer, size } = this.graphics;
    const { width, height } = size;
    if (!renderer || renderer !== this.#drawnBy || !(x >= 0 && x < width && y >= 0 && y < height))
      return { entity: NO_ENTITY, ground: null };
    const span = spanOf(size);
    const line = sightLineThrough(this.#drawnEye, (2 * x - width) / span, (height - 2 * y) / span);
    const hit = await renderer.pick(x / width, y / height);
    const heightAt = hit && (this.#drawnHeights ??= drawnHeightsOf(this.#level));
    const isSeen = hit && !(heightAt && meetsGround(line, hit.distance, heightAt));
    return { entity: isSeen ? hit.entity : NO_ENTITY, ground: groundAlong(line, this.#level.terrain) };
  }

  dispose(): void {
    this.graphics.dispose();
    this.assets.dispose();
  }

  #placeCamera(eye: Eye): void {
    const { x, y, z, yaw, pitch } = this.#world.columns(Transform);
    const row = rowOf(this.#camera);
    copyEye(eye, this.#drawnEye);
    x[row] = eye.x;
    y[row] = eye.y;
    z[row] = eye.z;
    yaw[row] = eye.yaw;
    pitch[row] = eye.pitch;
    this.#world.columns(Camera).fieldOfView[row] = fieldOfViewFor(this.graphics.size);
  }

  async #furnish(starting: Promise<Renderer>, retired: AbortSignal): Promise<void> {
    await this.assets.supply(starting, retired);
    const renderer = await starting;
    retired.throwIfAborted();
    renderer.setTerrain(this.#level.terrain, { drawn: drawnGroundOf(this.#level), paths: this.#level.paths });
    renderer.setEffects(this.#effects);
    renderer.setLines(this.lines);
  }
}

function copyEye(from: Eye, to: Eye): void {
  to.x = from.x;
  to.y = from.y;
  to.z = from.z;
  to.yaw = from.yaw;
  to.pitch = from.pitch;
}
