import { type CameraRig, Graphics, type GraphicsStatus, type QualityChoice } from '@muster/browser';
import type { Renderer } from '@muster/renderer';
import {
  type BakedImage,
  type BakedModel,
  Camera,
  type Component,
  type Entity,
  MeshRenderer,
  ModelRenderer,
  roundTo,
  Transform,
  type Travel,
  type World,
} from '@muster/shared';
import { createFloor, FLOOR_PERIOD } from './floor.ts';
import { FIELD_OF_VIEW, type Framing } from './framing.ts';

const FLOOR_ASSET = 0;
/** A model is uploaded beside the one on view, which therefore survives a failure. */
const FIRST_MODEL_ASSET = 1;
const MODEL_ASSETS = 256;
/** Where the fog is complete, at the least, in squares of the floor. */
const SIGHT = 40;
const [MIN_NEAR] = Camera.fields.near.range;

export interface StageOptions {
  readonly canvas: HTMLCanvasElement;
  readonly quality?: QualityChoice;
  readonly world: World;
  /** Has a `Transform`. The stage gives it the model. */
  readonly subject: Entity;
  readonly onStatus: (status: GraphicsStatus) => void;
}

/** One model on a floor, drawn by the crowd's renderer with the crowd's settings. */
export class Stage {
  readonly graphics: Graphics;

  readonly #world: World;
  readonly #subject: Entity;
  readonly #floor: Entity;
  readonly #camera: Entity;
  readonly #undecodable = new WeakSet<BakedImage>();
  /** By asset: what a new renderer must be given. */
  readonly #models = new Map<number, BakedModel>();
  /** The newest one, from before it draws. */
  #renderer: Renderer | undefined;
  #uploads = 0;
  #shownAsset: number | undefined;

  constructor({ canvas, quality, world, subject, onStatus }: StageOptions) {
    this.#world = world;
    this.#subject = subject;
    this.#floor = this.#spawn(MeshRenderer);
    this.#camera = this.#spawn(Camera);
    this.graphics = new Graphics({
      canvas,
      world,
      quality,
      // Its picture is mostly still, and is there to be looked at closely.
      governed: false,
      furnish: (renderer, retired) => this.#furnish(renderer, retired),
      onStatus,
      onUndecodable: (image) => this.#undecodable.add(image),
    });
  }

  /** Of the model, a few frames ago. */
  get triangles(): number {
    const stats = this.graphics.renderer?.stats;
    // The floor has two, and is never out of view.
    return stats && stats.visibleInstances > 1 ? stats.triangles - 2 : 0;
  }

  /** Swaps the model on view, and frees the old one. Resolves with warnings. */
  async show(model: BakedModel, signal: AbortSignal): Promise<string[]> {
    const asset = FIRST_MODEL_ASSET + (this.#uploads++ % MODEL_ASSETS);
    const renderer = this.#renderer;
    this.#models.set(asset, model);
    try {
      await renderer?.addAsset(asset, model).catch((error: unknown) => {
        if (renderer === this.#renderer) throw error;
      });
      signal.throwIfAborted();
    } catch (error) {
      this.#remove(asset);
      throw error;
    }
    if (this.#shownAsset !== undefined) this.#remove(this.#shownAsset);
    this.#shownAsset = asset;
    this.#world.add(this.#subject, ModelRenderer, { asset });
    return model.images
      .filter((image) => this.#undecodable.has(image))
      .map(({ mimeType }) => `This browser cannot decode a texture (${mimeType}), so it is left out.`);
  }

  /** Returns false if it drew nothing. */
  draw(
    { x, y, z, yaw, pitch, distance }: CameraRig,
    { center, floorHeight, square }: Framing,
    travel: Travel,
    time: number,
  ): boolean {
    const world = this.#world;
    const period = square * FLOOR_PERIOD;
    const under = (middle: number, travelled: number): number =>
      roundTo(middle, period) - (travelled % period);
    world.set(this.#floor, Transform, {
      x: under(center[0], travel.x),
      // A little low, so that it does not fight with a model's flat base.
      y: floorHeight - square / 1000,
      z: under(center[2], travel.z),
      scaleX: square,
      scaleZ: square,
    });
    world.set(this.#camera, Transform, { x, y, z, yaw, pitch });
    world.set(this.#camera, Camera, {
      fieldOfView: FIELD_OF_VIEW,
      near: Math.max(distance / 50, MIN_NEAR),
      far: square * SIGHT + distance * 8,
    });
    return this.graphics.draw(this.#camera, time);
  }

  async #furnish(starting: Promise<Renderer>, retired: AbortSignal): Promise<void> {
    const [renderer, floor] = await Promise.all([starting, createFloor()]);
    retired.throwIfAborted();
    this.#renderer = renderer;
    retired.addEventListener('abort', () => {
      if (this.#renderer === renderer) this.#renderer = undefined;
    });
    await Promise.all([
      renderer.addAsset(FLOOR_ASSET, floor, { castsShadow: false, outlined: false }),
      ...Array.from(this.#models, ([asset, model]) => renderer.addAsset(asset, model)),
    ]);
  }

  #remove(asset: number): void {
    this.#models.delete(asset);
    this.#renderer?.removeAsset(asset);
  }

  #spawn(component: Component): Entity {
    const entity = this.#world.spawn();
    this.#world.add(entity, Transform);
    this.#world.add(entity, component);
    return entity;
  }
}
