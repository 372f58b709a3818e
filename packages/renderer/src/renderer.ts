import {
  type BakedModel,
  checkPaths,
  type EffectRing,
  type Entity,
  InputError,
  type LineList,
  type Path,
  type Terrain,
} from '@muster/shared';
import { type GpuAsset, uploadAsset } from './assets/gpu-asset.ts';
import type { DecodedImage } from './assets/image-texture.ts';
import { checkDebugView, type DebugView } from './debug-view.ts';
import { checkTerrain, GpuGround, uploadHeights } from './ground/gpu-ground.ts';
import { type AssetOptions, type RendererOptions, type TerrainOptions, withDefaults } from './options.ts';
import { FrameEncoder } from './passes/frame-encoder.ts';
import { type PickHit, pickCenter } from './passes/picker.ts';
import { Plans } from './passes/plans.ts';
import { createStats, type RenderStats } from './passes/stats.ts';
import { createPipelines, type Pipelines } from './pipelines.ts';
import { Resources, withResources } from './resources.ts';
import { FrameBuffers } from './scene/frame-buffers.ts';
import { FrameUniforms } from './scene/frame-uniforms.ts';
import { Instances } from './scene/instances.ts';
import { narrowToPixel } from './scene/pick-frame.ts';
import { Sunlight } from './scene/sunlight.ts';
import { Frame } from './shaders/layouts.ts';
import { Cascades } from './shadows/cascades.ts';
import { ShadowMaps } from './shadows/shadow-maps.ts';

const MAX_ASSET_INDEX = 0xffff;

interface UploadedTerrain {
  readonly resources: Resources;
  readonly walked: Terrain | null;
  readonly heights: GPUBuffer;
  readonly ground: GpuGround | undefined;
}

/** Compiles a renderer for one world and one format of target. A bad option rejects with an `InputError`. */
export async function createRenderer(options: RendererOptions): Promise<Renderer> {
  const settings = withDefaults(options);
  return new Renderer(settings, await createPipelines(settings.device, settings.format, settings));
}

/** Draws every entity of a world that has a `Transform` and a `MeshRenderer` or a `ModelRenderer`. */
export class Renderer {
  readonly #options: Required<RendererOptions>;
  readonly #pipelines: Pipelines;
  readonly #assets = new Map<number, GpuAsset>();
  /** By asset index: the images of the newest `addAsset` that is still decoding. */
  readonly #loading = new Map<number, Promise<DecodedImage[]>>();
  /** Of each `pick` that waits for the GPU. */
  readonly #picks = new Set<Resources>();
  readonly #instances: Instances;
  readonly #frame: FrameUniforms;
  readonly #sunlight: Sunlight;
  readonly #frameBuffers: FrameBuffers;
  readonly #cascades: Cascades;
  readonly #shadowMaps: ShadowMaps;
  readonly #plans: Plans;
  readonly #stats: RenderStats;
  readonly #encoder: FrameEncoder;
  #terrain: UploadedTerrain;
  #debugView: DebugView = {};
  #hasDrawn = false;
  #disposed = false;

  /** @internal */
  constructor(options: Required<RendererOptions>, pipelines: Pipelines) {
    const { device, world, shadows } = options;
    const assets = this.#assets;
    // First, since it refuses a world that is too large, and nothing is yet left to free.
    const instances = (this.#instances = new Instances(device, world, assets));
    const frames = (this.#frameBuffers = new FrameBuffers(device));
    const cascades = (this.#cascades = new Cascades(shadows));
    const shadowMaps = (this.#shadowMaps = new ShadowMaps(device, shadows));
    this.#options = options;
    this.#pipelines = pipelines;
    this.#frame = new FrameUniforms(world, options.lodErrorPixels);
    this.#sunlight = new Sunlight(world, this.#frame.words.f32);
    this.#plans = new Plans({ options, pipelines, assets, instances, frames, cascades, shadowMaps });
    this.#stats = createStats(cascades.ends);
    this.#encoder = new FrameEncoder(pipelines, shadowMaps, this.#stats);
    this.#terrain = this.#uploadTerrain(null, null, []);
  }

  /** One object, which each frame updates. */
  get stats(): Readonly<RenderStats> {
    return this.#stats;
  }

  /** Makes `model` the asset that entities name by `index`, from 0 to 65,535, in place of any earlier one. */
  async addAsset(index: number, model: BakedModel, options: AssetOptions = {}): Promise<void> {
    const { castsShadow = true, outlined = true } = options;
    this.#checkNotDisposed();
    if (!Number.isInteger(index) || index < 0 || index > MAX_ASSET_INDEX) {
      throw new InputError(`An asset's index is a whole number from 0 to ${MAX_ASSET_INDEX}, not ${index}`);
    }
    if (model.lods.length === 0) throw new InputError(`${model.name} has no level of detail to draw`);
    const decoding = this.#decodeImages(model);
    this.#loading.set(index, decoding);
    const images = await decoding;
    if (this.#loading.get(index) !== decoding) return;

    const { anisotropy } = this.#options;
    const asset = uploadAsset(this.#pipelines, model, images, {
      castsShadow,
      outlined,
      anisotropy,
    });
    this.removeAsset(index);
    this.#assets.set(index, asset);
  }

  /** Frees an asset's GPU memory, and calls off an `addAsset` under way. Entities that name it are not drawn. */
  removeAsset(index: number): void {
    this.#loading.delete(index);
    const asset = this.#assets.get(index);
    if (asset) this.#plans.impostors.remove(asset);
    asset?.resources.destroy();
    this.#assets.delete(index);
    this.#instances.invalidate();
    // The GPU's rows name batches that no plan now has, so there is nothing to pick until the next frame.
    this.#hasDrawn = false;
    this.#plans.drop();
  }

  /** Sets the ground that entities with an `Elevation` stand on, and draws it. With null they stand at zero. */
  setTerrain(terrain: Terrain | null, { drawn = terrain, paths = [] }: TerrainOptions = {}): void {
    this.#checkNotDisposed();
    for (const each of new Set([terrain, drawn])) if (each) checkTerrain(each);
    checkPaths(paths);
    const uploaded = this.#uploadTerrain(terrain, drawn, paths);
    this.#terrain.resources.destroy();
    this.#terrain = uploaded;
    this.#encoder.particles.terrain = terrain;
    this.#plans.drop();
  }

  /** Draws a ring's effects from now on, those that are already under way included. Null is none. */
  setEffects(effects: EffectRing | null): void {
    this.#checkNotDisposed();
    this.#encoder.particles.show(effects);
  }

  /**
   * Each frame draws the lines that the list holds by then. Hidden parts are fainter. Null is none.
   * @internal
   */
  setLines(lines: LineList | null): void {
    this.#checkNotDisposed();
    this.#encoder.lines.list = lines;
  }

  /** Replaces the whole view, so `{}` is the plain picture again. */
  setDebugView(view: DebugView): void {
    this.#checkNotDisposed();
    checkDebugView(view);
    this.#debugView = { ...view };
    this.#frame.setDebugView(this.#debugView);
    this.#encoder.setDebugView(this.#debugView);
    this.#plans.drop();
  }

  /** Makes one entity stand out, or none for `NO_ENTITY`. */
  setHighlight(entity: Entity): void {
    this.#frame.setHighlight(entity);
  }

  /**
   * Draws the world as it is at `time`, in seconds on the clock of its motions and clips. `camera` has a `Camera` and a
   * `Transform`. The target may change size between calls.
   */
  render(target: GPUTexture, camera: Entity, time: number): void {
    const { format } = this.#options;
    this.#checkNotDisposed();
    if (target.format !== format) {
      throw new InputError(`The renderer was made for ${format} targets, and this one is ${target.format}`);
    }
    if (!Number.isFinite(time)) throw new InputError(`The time to draw must be finite, not ${time}`);

    const frame = this.#frame;
    const { words } = frame;
    const { walked, heights, ground } = this.#terrain;
    frame.setCamera(camera, target.width, target.height);
    frame.setClock(time);
    this.#sunlight.write();
    this.#instances.upload();
    frame.setRows(this.#instances.changeCount);
    this.#plans.advanceImpostors();

    frame.swapCameras();
    this.#cascades.fit(words, walked);
    this.#frameBuffers.writeCulling(words, this.#cascades);
    ground?.update(words.f32);
    frame.swapCameras();
    this.#frameBuffers.writeMain(words);

    const stats = this.#stats;
    stats.effects = this.#encoder.particles.update(words.f32, time);
    stats.groundTriangles = ground?.triangles ?? 0;
    stats.impostorPosesLeft = this.#plans.impostors.posesLeft;
    this.#encoder.submit(target, time, words, this.#plans.current(heights, this.#debugView), ground);
    this.#hasDrawn = true;
  }

  /**
   * The nearest object at a point of the last frame, exactly on its posed, full-detail shape. `u` and `v` run from
   * 0 to 1, from the top left. The terrain hides nothing.
   */
  async pick(u: number, v: number): Promise<PickHit | null> {
    this.#checkNotDisposed();
    if (Number.isNaN(u + v)) throw new InputError(`Cannot pick at ${u}, ${v}`);
    if (!this.#hasDrawn || u < 0 || u > 1 || v < 0 || v > 1) return null;
    const plan = this.#plans.current(this.#terrain.heights, this.#debugView);
    const narrowed = narrowToPixel(this.#frame.words, u, v);
    this.#frameBuffers.writeCulling(narrowed, this.#cascades);
    this.#frameBuffers.writeMain(narrowed);
    const resources = new Resources(this.#options.device);
    this.#picks.add(resources);
    try {
      return await pickCenter(resources, this.#pipelines, plan, narrowed.u32[Frame.at.rowCount]);
    } finally {
      this.#picks.delete(resources);
      resources.destroy();
    }
  }

  /** Frees the renderer's GPU memory at once, and calls off whatever is under way. The device stays the caller's. */
  dispose(): void {
    this.#disposed = true;
    this.#loading.clear();
    for (const index of this.#assets.keys()) this.removeAsset(index);
    this.#plans.destroy();
    this.#terrain.resources.destroy();
    for (const resources of this.#picks) resources.destroy();
    this.#instances.destroy();
    this.#frameBuffers.destroy();
    this.#shadowMaps.destroy();
    this.#encoder.destroy();
  }

  #uploadTerrain(walked: Terrain | null, drawn: Terrain | null, paths: readonly Path[]): UploadedTerrain {
    const { device, anisotropy } = this.#options;
    return withResources(device, (resources) => {
      const heights = uploadHeights(resources, 'walked terrain', walked);
      const ground = drawn ? new GpuGround(resources, this.#pipelines, drawn, paths, anisotropy) : undefined;
      return { resources, walked, heights, ground };
    });
  }

  #decodeImages({ name, images }: BakedModel): Promise<DecodedImage[]> {
    const decoded = images.map(async (image, index) => {
      try {
        return await this.#options.decodeImage(image);
      } catch (cause) {
        const reason = cause instanceof Error ? cause.message : String(cause);
        throw new InputError(`Cannot decode image ${index} (${image.mimeType}) of ${name}: ${reason}`, {
          cause,
        });
      }
    });
    return Promise.all(decoded);
  }

  #checkNotDisposed(): void {
    if (this.#disposed) throw new Error('The renderer has been disposed');
  }
}
