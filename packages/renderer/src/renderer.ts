import {
  type BakedModel,
  checkPaths,
  type EffectRing,
  type Entity,
  InputError,
  type Path,
  type Terrain,
} from '@muster/shared';
import { BYTES_PER_MATRIX } from './assets/bone-texture.ts';
import { type GpuAsset, uploadAsset } from './assets/gpu-asset.ts';
import type { DecodedImage } from './assets/image-texture.ts';
import { maxStorageBytes } from './device.ts';
import { checkTerrain, GpuGround, uploadHeights } from './ground/gpu-ground.ts';
import { type AssetOptions, type DebugView, type RendererOptions, withDefaults } from './options.ts';
import { Attachments } from './passes/attachments.ts';
import { bindPlan, type BoundPlan } from './passes/bind-plan.ts';
import { encodeComputePass } from './passes/compute-pass.ts';
import { encodeDrawPass } from './passes/draw-pass.ts';
import { type RenderStats, StatsReader } from './passes/stats.ts';
import { createPipelines, type Pipelines } from './pipelines.ts';
import { Resources } from './resources.ts';
import { FrameUniforms } from './scene/frame-uniforms.ts';
import { Instances } from './scene/instances.ts';
import { planBatches, planHolds } from './scene/plan.ts';
import { Sunlight } from './scene/sunlight.ts';
import { Frame, WORKGROUP_SIZE } from './shaders/layouts.ts';

const MAX_ASSET_INDEX = 0xffff;
const FRAME_LABEL = { label: 'frame' };

interface UploadedTerrain {
  readonly resources: Resources;
  readonly heights: GPUBuffer;
  readonly ground: GpuGround | undefined;
}

export async function createRenderer(options: RendererOptions): Promise<Renderer> {
  const settings = withDefaults(options);
  return new Renderer(
    settings,
    await createPipelines(settings.device, settings.format, settings.sampleCount),
  );
}

/** Draws every entity of a world that has a `Transform` and a `MeshRenderer` or a `ModelRenderer`. */
export class Renderer {
  readonly #options: Required<RendererOptions>;
  readonly #pipelines: Pipelines;
  readonly #assets = new Map<number, GpuAsset>();
  /** By asset index: the images of the newest `addAsset` that is still decoding. */
  readonly #loading = new Map<number, Promise<DecodedImage[]>>();
  readonly #instances: Instances;
  readonly #frame: FrameUniforms;
  readonly #sunlight: Sunlight;
  readonly #frameBuffer: GPUBuffer;
  readonly #attachments: Attachments;
  readonly #statsReader: StatsReader;
  #terrain: UploadedTerrain;
  #plan: BoundPlan | undefined;
  #debugView: DebugView = {};
  #disposed = false;

  constructor(options: Required<RendererOptions>, pipelines: Pipelines) {
    const { device, world } = options;
    this.#options = options;
    this.#pipelines = pipelines;
    this.#instances = new Instances(device, world, this.#assets);
    this.#frame = new FrameUniforms(world, options.lodErrorPixels);
    this.#sunlight = new Sunlight(world, this.#frame.words.f32);
    const usage = GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST;
    this.#frameBuffer = device.createBuffer({ label: 'frame', size: Frame.bytes, usage });
    this.#attachments = new Attachments(device, options.sampleCount);
    this.#statsReader = new StatsReader(device);
    this.#terrain = this.#uploadTerrain(null, null, []);
  }

  get stats(): Readonly<RenderStats> {
    return this.#statsReader.stats;
  }

  /** Makes `model` the asset that entities name by `index`, in place of any earlier one. */
  async addAsset(
    index: number,
    model: BakedModel,
    { contactShadow = true, outlined = true }: AssetOptions = {},
  ): Promise<void> {
    this.#checkNotDisposed();
    if (!Number.isInteger(index) || index < 0 || index > MAX_ASSET_INDEX) {
      throw new InputError(`An asset's index is a whole number from 0 to ${MAX_ASSET_INDEX}, not ${index}`);
    }
    if (model.lods.length === 0) throw new InputError(`${model.name} has no level of detail to draw`);
    const decoding = this.#decodeImages(model);
    this.#loading.set(index, decoding);
    const images = await decoding;
    if (this.#loading.get(index) !== decoding) return;

    const { device, anisotropy } = this.#options;
    const asset = uploadAsset(device, this.#pipelines, model, images, {
      contactShadow,
      outlined,
      anisotropy,
    });
    this.removeAsset(index);
    this.#assets.set(index, asset);
  }

  /** Frees an asset's GPU memory, and calls off an `addAsset` under way. Entities that name it are not drawn. */
  removeAsset(index: number): void {
    this.#loading.delete(index);
    this.#assets.get(index)?.resources.destroy();
    this.#assets.delete(index);
    this.#instances.invalidate();
    this.#dropPlan();
  }

  /** Entities with an `Elevation` stand on `walked`. `drawn` is shown, with `paths`, in surroundings. Null is none. */
  setTerrain(walked: Terrain | null, drawn: Terrain | null = walked, paths: readonly Path[] = []): void {
    this.#checkNotDisposed();
    for (const terrain of new Set([walked, drawn])) if (terrain) checkTerrain(terrain);
    checkPaths(paths);
    const uploaded = this.#uploadTerrain(walked, drawn, paths);
    this.#terrain.resources.destroy();
    this.#terrain = uploaded;
    this.#pipelines.particles.terrain = walked;
    this.#dropPlan();
  }

  /** Draws a ring's effects from now on, those that are already under way included. Null is none. */
  setEffects(effects: EffectRing | null): void {
    this.#checkNotDisposed();
    this.#pipelines.particles.show(effects);
  }

  /** Replaces the whole view, so `{}` is the plain picture again. */
  setDebugView({ wireframe, lod }: DebugView): void {
    if (lod !== undefined && !(Number.isInteger(lod) && lod >= 0)) {
      throw new InputError(`A level of detail is a whole number from 0, not ${lod}`);
    }
    this.#debugView = { wireframe, lod };
    this.#dropPlan();
  }

  /** Draws the world as it is at `time`, in seconds of room time. The target may change size between calls. */
  render(target: GPUTexture, camera: Entity, time: number): void {
    const { device, format, world } = this.#options;
    this.#checkNotDisposed();
    if (target.format !== format) {
      throw new InputError(`The renderer was made for ${format} targets, and this one is ${target.format}`);
    }
    if (!Number.isFinite(time)) throw new InputError(`The time to draw must be finite, not ${time}`);

    const instances = this.#instances;
    this.#frame.setCamera(camera, target.width, target.height);
    this.#sunlight.write();
    this.#frame.setClock(time);
    instances.upload();
    this.#frame.setRows(instances.changeCount);
    device.queue.writeBuffer(this.#frameBuffer, 0, this.#frame.words.u32);
    const plan = this.#currentPlan();
    const { ground } = this.#terrain;
    ground?.update(this.#frame.words.f32);

    const encoder = device.createCommandEncoder(FRAME_LABEL);
    encodeComputePass(encoder, this.#pipelines, plan, world.rowCount, instances.changeCount);
    const pass = encoder.beginRenderPass(this.#attachments.describePass(target));
    const { stats } = this.#statsReader;
    stats.effects = this.#pipelines.particles.update(this.#frame.words.f32, time);
    stats.drawCalls = encodeDrawPass(pass, this.#pipelines, plan, instances.batchSizes, ground);
    stats.groundTriangles = ground?.triangles ?? 0;
    this.#statsReader.encodeCopy(encoder, plan);
    device.queue.submit([encoder.finish(FRAME_LABEL)]);
    this.#statsReader.read();
  }

  /** Frees the renderer's GPU memory. The device stays the caller's. */
  dispose(): void {
    this.#disposed = true;
    this.#loading.clear();
    this.#dropPlan();
    for (const asset of this.#assets.values()) asset.resources.destroy();
    this.#assets.clear();
    this.#terrain.resources.destroy();
    this.#pipelines.particles.destroy();
    this.#instances.destroy();
    this.#frameBuffer.destroy();
    this.#attachments.destroy();
    this.#statsReader.destroy();
    this.#pipelines.sky.destroy();
  }

  #uploadTerrain(walked: Terrain | null, drawn: Terrain | null, paths: readonly Path[]): UploadedTerrain {
    const { device, anisotropy } = this.#options;
    const resources = new Resources(device);
    try {
      const heights = uploadHeights(resources, 'walked terrain', walked);
      const ground = drawn ? new GpuGround(resources, this.#pipelines, drawn, paths, anisotropy) : undefined;
      return { resources, heights, ground };
    } catch (error) {
      resources.destroy();
      throw error;
    }
  }

  #currentPlan(): BoundPlan {
    const { buffers, batchSizes } = this.#instances;
    if (this.#plan?.rows === buffers && planHolds(this.#plan, batchSizes)) return this.#plan;
    const { device, paletteBytes } = this.#options;
    const maxPaletteMatrices = Math.min(
      Math.floor(Math.min(paletteBytes, maxStorageBytes(device)) / BYTES_PER_MATRIX),
      device.limits.maxComputeWorkgroupsPerDimension * WORKGROUP_SIZE,
    );
    this.#dropPlan();
    const plan = planBatches(this.#assets, batchSizes, maxPaletteMatrices, this.#debugView);
    try {
      this.#plan = bindPlan(device, this.#pipelines, plan, this.#frameBuffer, buffers, this.#terrain.heights);
    } catch (error) {
      // This frame's changes will never reach their rows.
      this.#instances.invalidate();
      throw error;
    }
    return this.#plan;
  }

  #dropPlan(): void {
    this.#plan?.resources.destroy();
    this.#plan = undefined;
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
