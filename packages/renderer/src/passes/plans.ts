import { BYTES_PER_MATRIX } from '../assets/bone-texture.ts';
import type { GpuAsset } from '../assets/gpu-asset.ts';
import type { DebugView } from '../debug-view.ts';
import { maxStorageBytes } from '../device.ts';
import { Impostors } from '../impostors/impostors.ts';
import type { RendererOptions } from '../options.ts';
import type { Pipelines } from '../pipelines.ts';
import { GrowingBuffer, withResources } from '../resources.ts';
import { batchId } from '../scene/batch-id.ts';
import type { FrameBuffers } from '../scene/frame-buffers.ts';
import type { Instances } from '../scene/instances.ts';
import { planBatches, planHolds } from '../scene/plan.ts';
import { WORKGROUP_SIZE } from '../shaders/layouts.ts';
import type { Cascades } from '../shadows/cascades.ts';
import type { ShadowMaps } from '../shadows/shadow-maps.ts';
import { bindPlan, type BoundPlan } from './bind-plan.ts';
import { recordCascade, type Recording, recordMainPass } from './object-draws.ts';

/** All that the passes of a frame need. */
export interface RecordedPlan extends BoundPlan {
  readonly main: Recording;
  readonly cascades: readonly Recording[];
}

export interface PlanSources {
  readonly options: Required<RendererOptions>;
  readonly pipelines: Pipelines;
  readonly assets: ReadonlyMap<number, GpuAsset>;
  readonly instances: Instances;
  readonly frames: FrameBuffers;
  readonly cascades: Cascades;
  readonly shadowMaps: ShadowMaps;
}

/** Keeps a plan for as long as it fits the scene, and then makes another. */
export class Plans {
  readonly impostors: Impostors;

  readonly #sources: PlanSources;
  /** These two are large, and a plan may last only until the camera climbs. */
  readonly #lists: GrowingBuffer;
  readonly #palette: GrowingBuffer;
  #plan: RecordedPlan | undefined;

  constructor(sources: PlanSources) {
    const { device } = sources.options;
    const { STORAGE, VERTEX } = GPUBufferUsage;
    this.impostors = new Impostors(sources.pipelines);
    this.#sources = sources;
    this.#lists = new GrowingBuffer(device, 'visible rows', STORAGE | VERTEX);
    this.#palette = new GrowingBuffer(device, 'pose palette', STORAGE);
  }

  /** Starts impostors for the assets that have grown common, and draws a little more of those under way. */
  advanceImpostors(): void {
    const { census } = this.#sources.instances;
    if (census.hasGrown) this.#requestImpostors();
    census.hasGrown = false;
    if (this.impostors.advance()) this.drop();
  }

  current(heights: GPUBuffer, view: DebugView): RecordedPlan {
    const { instances, cascades } = this.#sources;
    const kept = this.#plan;
    if (kept?.rows === instances.buffers && planHolds(kept, instances.census, cascades.texels)) return kept;
    this.drop();
    try {
      return (this.#plan = this.#make(heights, view));
    } catch (error) {
      // This frame's changes will never reach their rows.
      instances.invalidate();
      throw error;
    }
  }

  drop(): void {
    this.#plan?.resources.destroy();
    this.#plan = undefined;
  }

  destroy(): void {
    this.drop();
    this.#lists.destroy();
    this.#palette.destroy();
  }

  #requestImpostors(): void {
    const { options, assets, instances } = this.#sources;
    const { sizes } = instances.census;
    for (const [index, asset] of assets) {
      const count = (sizes[batchId(index, false)] ?? 0) + (sizes[batchId(index, true)] ?? 0);
      if (count > 0 && count >= options.impostorsFrom && options.lodErrorPixels > 0)
        this.impostors.request(asset, count);
    }
  }

  #make(heights: GPUBuffer, view: DebugView): RecordedPlan {
    const { options, pipelines, assets, instances, frames, cascades, shadowMaps } = this.#sources;
    const { device, paletteBytes, lodErrorPixels } = options;
    const plan = planBatches({
      assets,
      census: instances.census,
      atlasOf: (asset) => this.impostors.of(asset),
      maxPaletteMatrices: Math.min(
        Math.floor(Math.min(paletteBytes, maxStorageBytes(device)) / BYTES_PER_MATRIX),
        device.limits.maxComputeWorkgroupsPerDimension * WORKGROUP_SIZE,
      ),
      shadowTexels: [...cascades.texels],
      view: lodErrorPixels === 0 ? { ...view, lod: view.lod ?? 0 } : view,
    });
    const rows = instances.buffers;
    const scratch = { lists: this.#lists, palette: this.#palette };
    return withResources(device, (resources) => {
      const bound = bindPlan(resources, plan, { pipelines, frames, rows, heights, shadowMaps, ...scratch });
      return {
        ...bound,
        main: recordMainPass(pipelines, bound, view.colors !== undefined),
        cascades: plan.shadowTexels.map((_, cascade) => recordCascade(pipelines, bound, cascade)),
      };
    });
  }
}
