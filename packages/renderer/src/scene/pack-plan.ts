import { vec3 } from 'wgpu-matrix';
import { Batch, IndexedDraw, Lod } from '../shaders/layouts.ts';
import { createWords, type Words } from '../shaders/struct.ts';
import { type Plan, type PlannedBatch, type PlannedLod, radiusOf } from './plan.ts';

const MIN_POSED_PIXELS = 8;

/** The indirect commands as each frame starts, with no instances. */
export function packCommands(plan: Plan): Uint32Array<ArrayBuffer> {
  const words = new Uint32Array(plan.commandWords);
  for (const batch of plan.batches) {
    for (const { section, command } of listsOf(batch).flatMap((lod) => [...lod.draws, ...lod.outlines])) {
      words[command + IndexedDraw.at.indexCount] = section.indexCount;
      words[command + IndexedDraw.at.firstIndex] = section.firstIndex;
    }
  }
  return words;
}

/** A `Batch` for each id, and the `Lod`s that they point to. Neither is empty, since a binding cannot be. */
export function packTables(plan: Plan): { batches: Uint32Array; lods: Uint32Array } {
  const batches = createWords(Math.max(1, plan.capacities.length) * Batch.words);
  const lods = createWords(Math.max(1, plan.batches.flatMap(listsOf).length) * Lod.words);
  let lodCount = 0;
  for (const batch of plan.batches) {
    writeBatch(batches, batch, lodCount);
    for (const { level, error, list, draws, outlines } of listsOf(batch)) {
      const base = lodCount++ * Lod.words;
      lods.u32[base + Lod.at.level] = level;
      lods.f32[base + Lod.at.error] = error;
      lods.u32[base + Lod.at.list] = list;
      lods.u32[base + Lod.at.firstCommand] = draws.at(0)?.command ?? 0;
      lods.u32[base + Lod.at.commandCount] = draws.length + outlines.length;
    }
  }
  return { batches: batches.u32, lods: lods.u32 };
}

function listsOf({ lods, casters }: PlannedBatch): PlannedLod[] {
  return [...lods, ...casters];
}

function writeBatch({ f32, u32 }: Words, batch: PlannedBatch, firstLod: number): void {
  const { at } = Batch;
  const base = batch.id * Batch.words;
  const { bounds, boneCount } = batch.asset.model;
  f32.set(vec3.midpoint([...bounds.min], [...bounds.max]), base + at.center);
  f32[base + at.radius] = radiusOf(batch.asset);
  // Impostors need no pose, which leaves room for the rest.
  f32[base + at.minPosedPixels] = batch.allPosed || batch.atlas ? 0 : MIN_POSED_PIXELS;
  u32[base + at.firstLod] = firstLod;
  u32[base + at.lodCount] = batch.lods.length;
  u32[base + at.castsShadow] = Number(batch.casters.length > 0);
  u32[base + at.boneCount] = boneCount;
  u32[base + at.poseCapacity] = batch.poseCapacity;
  u32[base + at.firstPose] = batch.firstPose;
  u32[base + at.poseList] = batch.poseList;
  u32[base + at.poseCounter] = batch.poseCounter;
}
