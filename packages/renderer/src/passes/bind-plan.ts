import { BYTES_PER_MATRIX } from '../assets/bone-texture.ts';
import type { Pipelines } from '../pipelines.ts';
import { createBindGroup, type GrowingBuffer, type Resources } from '../resources.ts';
import type { FrameBuffers } from '../scene/frame-buffers.ts';
import type { RowBuffers } from '../scene/instances.ts';
import { packCommands, packTables } from '../scene/pack-plan.ts';
import type { Plan, PlannedBatch } from '../scene/plan.ts';
import { Batch } from '../shaders/layouts.ts';
import type { ShadowMaps } from '../shadows/shadow-maps.ts';

/** What outlives a plan. */
export interface PlanContext {
  readonly pipelines: Pipelines;
  readonly frames: FrameBuffers;
  readonly rows: RowBuffers;
  readonly heights: GPUBuffer;
  readonly shadowMaps: ShadowMaps;
  readonly lists: GrowingBuffer;
  readonly palette: GrowingBuffer;
}

/** A plan with its buffers and bind groups. */
export interface BoundPlan extends Plan {
  readonly rows: RowBuffers;
  readonly emptyCommands: Uint32Array<ArrayBuffer>;
  readonly commands: GPUBuffer;
  readonly lists: GPUBuffer;
  readonly applyChangesGroup: GPUBindGroup;
  readonly cullGroup: GPUBindGroup;
  /** For each batch that has room in the palette. */
  readonly poses: readonly { readonly group: GPUBindGroup; readonly matrices: number }[];
  readonly sceneGroup: GPUBindGroup;
  /** The scene as the sun sees it, by cascade. */
  readonly cascadeGroups: readonly GPUBindGroup[];
  readonly resources: Resources;
}

export function bindPlan(resources: Resources, plan: Plan, context: PlanContext): BoundPlan {
  const { pipelines, frames, rows, heights, shadowMaps } = context;
  const { device, sceneLayout } = pipelines.main;
  const { STORAGE, INDIRECT, UNIFORM, COPY_SRC, COPY_DST } = GPUBufferUsage;
  const lists = context.lists.holding(plan.listWords * 4);
  const palette = context.palette.holding(plan.paletteMatrices * BYTES_PER_MATRIX);
  const tables = packTables(plan);
  const commands = resources.buffer(
    'commands',
    STORAGE | INDIRECT | COPY_SRC | COPY_DST,
    plan.commandWords * 4,
  );

  function bindPose({ id, asset, poseCapacity }: PlannedBatch) {
    const label = `${asset.model.name} pose`;
    const words = tables.batches.subarray(id * Batch.words, (id + 1) * Batch.words);
    const bound = [
      resources.filledBuffer(label, UNIFORM, words),
      asset.bones,
      commands,
      lists,
      rows.drawn,
      palette,
    ];
    return {
      group: createBindGroup(device, label, pipelines.pose.layout, bound),
      matrices: poseCapacity * asset.model.boneCount,
    };
  }

  const bindScene = (frame: GPUBuffer, maps: GPUTextureView) =>
    createBindGroup(device, frame.label, sceneLayout, [frame, rows.drawn, palette, maps, shadowMaps.sampler]);

  return {
    ...plan,
    rows,
    emptyCommands: packCommands(plan),
    commands,
    lists,
    applyChangesGroup: createBindGroup(device, 'apply changes', pipelines.applyChanges.layout, [
      frames.culling,
      rows.changes,
      rows.instances,
    ]),
    cullGroup: createBindGroup(device, 'cull', pipelines.cull.layout, [
      frames.culling,
      rows.instances,
      resources.filledBuffer('batches', STORAGE, tables.batches),
      resources.filledBuffer('levels of detail', STORAGE, tables.lods),
      commands,
      lists,
      rows.drawn,
      heights,
    ]),
    poses: plan.batches.filter(({ poseCapacity }) => poseCapacity > 0).map(bindPose),
    sceneGroup: bindScene(frames.main, shadowMaps.view),
    cascadeGroups: plan.shadowTexels.map((_, cascade) =>
      bindScene(frames.cascades[cascade], shadowMaps.standIn),
    ),
    resources,
  };
}
