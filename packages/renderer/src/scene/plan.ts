import type { BakedSection } from '@muster/shared';
import { vec3 } from 'wgpu-matrix';
import { edgeSection } from '../assets/edges.ts';
import type { GpuAsset } from '../assets/gpu-asset.ts';
import type { DebugView } from '../options.ts';
import { capacityFor } from '../resources.ts';
import { Batch, IndexedDraw, Lod, PoseDispatch, ShadowDraw } from '../shaders/layouts.ts';
import { createWords, type Words } from '../shaders/struct.ts';
import { batchId } from './batch-id.ts';

const MIN_POSED_PIXELS = 8;

export interface PlannedDraw {
  readonly section: BakedSection;
  readonly command: number;
}

export interface PlannedLod {
  readonly error: number;
  readonly list: number;
  readonly draws: readonly PlannedDraw[];
  /** The wireframe's draws, whose sections are in the asset's edge buffer. Their commands follow the others. */
  readonly outlines: readonly PlannedDraw[];
}

export interface PlannedBatch {
  readonly id: number;
  readonly asset: GpuAsset;
  readonly mirrored: boolean;
  readonly lods: readonly PlannedLod[];
  readonly poseCapacity: number;
  /** Whether the palette has room for every instance. If not, it is kept for near ones. */
  readonly allPosed: boolean;
  readonly firstPose: number;
  readonly poseList: number;
  readonly poseCommand: number;
}

/**
 * Where each batch's commands, lists of visible rows and poses lie in their buffers, counted in words and
 * matrices. Every level has room for the whole batch, so that culling can append to it in one pass.
 */
export interface Plan {
  readonly batches: readonly PlannedBatch[];
  /** By batch id: how many instances it has room for. */
  readonly capacities: Int32Array;
  readonly commandWords: number;
  readonly listWords: number;
  readonly paletteMatrices: number;
}

export function planBatches(
  assets: ReadonlyMap<number, GpuAsset>,
  batchSizes: Int32Array,
  maxPaletteMatrices: number,
  { wireframe, lod }: DebugView,
): Plan {
  const capacities = batchSizes.map((size) => (size > 0 ? capacityFor(size) : 0));
  const used = [...assets]
    .flatMap(([index, asset]) =>
      [false, true].map((mirrored) => ({ id: batchId(index, mirrored), asset, mirrored })),
    )
    .filter(({ id }) => capacities[id] > 0)
    // The ground comes last, so that it is not shaded where something stands on it.
    .toSorted((a, b) => radiusOf(a.asset) - radiusOf(b.asset));
  const wantedMatrices = used.reduce((sum, { id, asset }) => sum + capacities[id] * posedBones(asset), 0);
  const paletteShare = Math.min(1, maxPaletteMatrices / wantedMatrices);

  // The shadows come first in both.
  const commands = new Cursor(ShadowDraw.words);
  const lists = new Cursor(capacities.reduce((sum, capacity) => sum + capacity, 0));
  const palette = new Cursor(0);
  const planDraw = (section: BakedSection) => ({ section, command: commands.take(IndexedDraw.words) });
  const batches = used.map(({ id, asset, mirrored }): PlannedBatch => {
    const all = asset.model.lods;
    const levels = lod === undefined ? all : [all[Math.min(lod, all.length - 1)]];
    const lods = levels.map(({ error, sections }) => ({
      error,
      list: lists.take(capacities[id]),
      draws: sections.map(planDraw),
      outlines: wireframe && asset.outlined ? sections.map(edgeSection).map(planDraw) : [],
    }));
    const poseCapacity = posedBones(asset) > 0 ? Math.floor(capacities[id] * paletteShare) : 0;
    return {
      id,
      asset,
      mirrored,
      lods,
      poseCapacity,
      allPosed: posedBones(asset) === 0 || poseCapacity === capacities[id],
      firstPose: palette.take(poseCapacity * posedBones(asset)),
      poseList: lists.take(poseCapacity),
      poseCommand: commands.take(PoseDispatch.words),
    };
  });
  return {
    batches,
    capacities,
    commandWords: commands.end,
    listWords: lists.end,
    paletteMatrices: palette.end,
  };
}

export function planHolds({ capacities }: Plan, batchSizes: Int32Array): boolean {
  for (let id = 0; id < batchSizes.length; id++) if (batchSizes[id] > (capacities[id] ?? 0)) return false;
  return true;
}

/** The indirect commands as each frame starts, with no instances. */
export function packCommands(plan: Plan): Uint32Array {
  const words = new Uint32Array(plan.commandWords);
  words[ShadowDraw.at.vertexCount] = 4;
  for (const { lods, poseCommand } of plan.batches) {
    words[poseCommand + PoseDispatch.at.y] = 1;
    words[poseCommand + PoseDispatch.at.z] = 1;
    for (const { section, command } of lods.flatMap((lod) => [...lod.draws, ...lod.outlines])) {
      words[command + IndexedDraw.at.indexCount] = section.indexCount;
      words[command + IndexedDraw.at.firstIndex] = section.firstIndex;
    }
  }
  return words;
}

/** A `Batch` for each id, and the `Lod`s that they point to. Neither is empty, since a binding cannot be. */
export function packTables(plan: Plan): { batches: Uint32Array; lods: Uint32Array } {
  const batches = createWords(Math.max(1, plan.capacities.length) * Batch.words);
  const lods = createWords(Math.max(1, plan.batches.flatMap((batch) => batch.lods).length) * Lod.words);
  let lodCount = 0;
  for (const batch of plan.batches) {
    writeBatch(batches, batch, lodCount);
    for (const { error, list, draws, outlines } of batch.lods) {
      const base = lodCount++ * Lod.words;
      lods.f32[base + Lod.at.error] = error;
      lods.u32[base + Lod.at.list] = list;
      lods.u32[base + Lod.at.firstCommand] = draws.at(0)?.command ?? 0;
      lods.u32[base + Lod.at.commandCount] = draws.length + outlines.length;
    }
  }
  return { batches: batches.u32, lods: lods.u32 };
}

function writeBatch({ f32, u32 }: Words, batch: PlannedBatch, firstLod: number): void {
  const { at } = Batch;
  const base = batch.id * Batch.words;
  const { model, contactShadow } = batch.asset;
  const min = [...model.bounds.min];
  const max = [...model.bounds.max];
  f32.set(vec3.midpoint(min, max), base + at.center);
  f32[base + at.radius] = radiusOf(batch.asset);
  f32[base + at.footprint] = contactShadow ? model.footprint : 0;
  // A character stands on its origin, though a swung sword may dip below it.
  const bottom = model.kind === 'animated' ? 0 : min[1];
  f32[base + at.bottom] = bottom;
  f32[base + at.height] = Math.max(0, max[1] - bottom);
  f32[base + at.minPosedPixels] = batch.allPosed ? 0 : MIN_POSED_PIXELS;
  u32[base + at.firstLod] = firstLod;
  u32[base + at.lodCount] = batch.lods.length;
  u32[base + at.boneCount] = model.boneCount;
  u32[base + at.poseCapacity] = batch.poseCapacity;
  u32[base + at.firstPose] = batch.firstPose;
  u32[base + at.poseList] = batch.poseList;
  u32[base + at.poseCommand] = batch.poseCommand;
}

function radiusOf({ model: { bounds } }: GpuAsset): number {
  return vec3.distance([...bounds.min], [...bounds.max]) / 2;
}

function posedBones({ model }: GpuAsset): number {
  return model.kind === 'animated' ? model.boneCount : 0;
}

class Cursor {
  end: number;

  constructor(start: number) {
    this.end = start;
  }

  take(count: number): number {
    this.end += count;
    return this.end - count;
  }
}
