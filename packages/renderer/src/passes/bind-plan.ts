import { BYTES_PER_MATRIX } from '../assets/bone-texture.ts';
import type { Pipelines } from '../pipelines.ts';
import { createBindGroup, Resources } from '../resources.ts';
import type { RowBuffers } from '../scene/instances.ts';
import { packCommands, packTables, type Plan, type PlannedBatch } from '../scene/plan.ts';
import { Batch } from '../shaders/layouts.ts';

export interface BoundBatch extends PlannedBatch {
  /** One for each of the model's materials. */
  readonly pipelines: readonly GPURenderPipeline[];
  /** Null outside the wireframe view. */
  readonly edges: { readonly pipeline: GPURenderPipeline; readonly buffer: GPUBuffer } | null;
  /** Null if the batch has no room in the palette. */
  readonly poseGroup: GPUBindGroup | null;
}

/** A plan with its buffers and bind groups: all that the passes of a frame need. */
export interface BoundPlan extends Plan {
  readonly batches: readonly BoundBatch[];
  readonly rows: RowBuffers;
  readonly emptyCommands: GPUBuffer;
  readonly commands: GPUBuffer;
  readonly lists: GPUBuffer;
  readonly applyChangesGroup: GPUBindGroup;
  readonly cullGroup: GPUBindGroup;
  readonly sceneGroup: GPUBindGroup;
  readonly resources: Resources;
}

export function bindPlan(
  device: GPUDevice,
  pipelines: Pipelines,
  plan: Plan,
  frame: GPUBuffer,
  rows: RowBuffers,
  heights: GPUBuffer,
): BoundPlan {
  const { STORAGE, INDIRECT, VERTEX, UNIFORM, COPY_SRC, COPY_DST } = GPUBufferUsage;
  const resources = new Resources(device);
  const tables = packTables(plan);
  const lists = resources.buffer('visible rows', STORAGE | VERTEX, Math.max(1, plan.listWords) * 4);
  const palette = resources.buffer(
    'pose palette',
    STORAGE,
    Math.max(1, plan.paletteMatrices) * BYTES_PER_MATRIX,
  );
  const commands = resources.buffer(
    'commands',
    STORAGE | INDIRECT | COPY_SRC | COPY_DST,
    plan.commandWords * 4,
  );

  function bindPose({ id, asset }: PlannedBatch): GPUBindGroup {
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
    return createBindGroup(device, label, pipelines.pose.layout, bound);
  }

  const batches = plan.batches.map((batch) => {
    const { kind, materials } = batch.asset.model;
    const isOutlined = batch.lods.some(({ outlines }) => outlines.length > 0);
    return {
      ...batch,
      pipelines: materials.map((material) => pipelines.forObjects(kind, material, batch)),
      edges: isOutlined ? { pipeline: pipelines.forEdges(kind), buffer: batch.asset.edgeBuffer() } : null,
      poseGroup: batch.poseCapacity > 0 ? bindPose(batch) : null,
    };
  });

  return {
    ...plan,
    batches,
    rows,
    emptyCommands: resources.filledBuffer('empty commands', COPY_SRC, packCommands(plan)),
    commands,
    lists,
    applyChangesGroup: createBindGroup(device, 'apply changes', pipelines.applyChanges.layout, [
      frame,
      rows.changes,
      rows.instances,
    ]),
    cullGroup: createBindGroup(device, 'cull', pipelines.cull.layout, [
      frame,
      rows.instances,
      resources.filledBuffer('batches', STORAGE, tables.batches),
      resources.filledBuffer('levels of detail', STORAGE, tables.lods),
      commands,
      lists,
      rows.drawn,
      heights,
    ]),
    sceneGroup: createBindGroup(device, 'scene', pipelines.sceneLayout, [frame, rows.drawn, palette]),
    resources,
  };
}
