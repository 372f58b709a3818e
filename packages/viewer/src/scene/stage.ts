import {
  type CameraRig,
  createImageDecoder,
  openGpuCanvas,
  type Quality,
  settingsFor,
} from '@muster/browser';
import { createRenderer, type DebugView } from '@muster/renderer';
import {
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
  readonly adapter: GPUAdapter;
  readonly quality?: Quality;
  readonly world: World;
  /** Has a `Transform`. The stage gives it the model. */
  readonly subject: Entity;
}

export interface Stage {
  /** Resolves with the cause if the GPU goes away. */
  readonly lost: Promise<GPUDeviceLostInfo>;
  /** Of the model, a few frames ago. */
  readonly triangles: number;
  /** Swaps the model on view, and frees the old one. Resolves with warnings. */
  show(model: BakedModel, signal: AbortSignal): Promise<string[]>;
  setDebugView(view: DebugView): void;
  /** Returns false, and draws nothing, while the GPU is still busy with earlier frames. */
  draw(rig: CameraRig, framing: Framing, travel: Travel, time: number): boolean;
}

/** One model on a floor, drawn by the crowd's renderer with the crowd's settings. */
export async function createStage({
  canvas,
  adapter,
  quality,
  world,
  subject,
}: StageOptions): Promise<Stage> {
  const { maxPixelRatio, ...settings } = settingsFor(adapter, quality);
  const surface = await openGpuCanvas(canvas, adapter, maxPixelRatio);
  const { device, format } = surface;

  const decode = createImageDecoder(device.limits.maxTextureDimension2D);
  const undecodable = new WeakSet<object>();
  const renderer = await createRenderer({
    ...settings,
    device,
    format,
    world,
    async decodeImage(image) {
      const decoded = await decode(image);
      if (!(decoded instanceof ImageBitmap)) undecodable.add(image);
      return decoded;
    },
  });
  await renderer.addAsset(FLOOR_ASSET, await createFloor(), { contactShadow: false, outlined: false });

  function spawn(component: Component): Entity {
    const entity = world.spawn();
    world.add(entity, Transform);
    world.add(entity, component);
    return entity;
  }

  const floor = spawn(MeshRenderer);
  const camera = spawn(Camera);
  let uploads = 0;
  let shownAsset: number | undefined;

  return {
    lost: device.lost,
    get triangles() {
      const { triangles, visibleInstances } = renderer.stats;
      // The floor has two, and is never out of view.
      return visibleInstances > 1 ? triangles - 2 : 0;
    },
    async show(model, signal) {
      const asset = FIRST_MODEL_ASSET + (uploads++ % MODEL_ASSETS);
      await renderer.addAsset(asset, model);
      const unwanted = signal.aborted ? asset : shownAsset;
      if (unwanted !== undefined) renderer.removeAsset(unwanted);
      signal.throwIfAborted();
      shownAsset = asset;
      world.add(subject, ModelRenderer, { asset });
      return model.images
        .filter((image) => undecodable.has(image))
        .map(({ mimeType }) => `This browser cannot decode a texture (${mimeType}), so it is left out.`);
    },
    setDebugView: (view) => renderer.setDebugView(view),
    draw({ x, y, z, yaw, pitch, distance }, { center, floorHeight, square }, travel, time) {
      const target = surface.beginFrame();
      if (!target) return false;
      const period = square * FLOOR_PERIOD;
      const under = (middle: number, travelled: number): number =>
        roundTo(middle, period) - (travelled % period);
      world.set(floor, Transform, {
        x: under(center[0], travel.x),
        // A little low, so that it does not fight with a model's flat base.
        y: floorHeight - square / 1000,
        z: under(center[2], travel.z),
        scaleX: square,
        scaleZ: square,
      });
      world.set(camera, Transform, { x, y, z, yaw, pitch });
      world.set(camera, Camera, {
        fieldOfView: FIELD_OF_VIEW,
        near: Math.max(distance / 50, MIN_NEAR),
        far: square * SIGHT + distance * 8,
      });
      renderer.render(target, camera, time);
      surface.endFrame();
      return true;
    },
  };
}
