import type { BakedMaterial } from '@muster/shared';
import { bindGeometry } from '../assets/gpu-asset.ts';
import { DEPTH_FORMAT, SHADOW_FORMAT } from '../binding.ts';
import type { Pipelines } from '../pipelines.ts';
import type { PlannedBatch, PlannedLod } from '../scene/plan.ts';
import { IMPOSTOR } from '../shaders/layouts.ts';
import type { BoundPlan } from './bind-plan.ts';

type Encoder = GPURenderPassEncoder | GPURenderBundleEncoder;

/** Draws that are recorded once for a plan, and replayed in every frame. */
export interface Recording {
  readonly bundles: GPURenderBundle[];
  readonly drawCalls: number;
}

export function recordMainPass(
  { main, objects }: Pipelines,
  plan: BoundPlan,
  showsDebugColors: boolean,
): Recording {
  const layout = { depthStencilFormat: DEPTH_FORMAT, sampleCount: main.multisample.count } as const;
  return record(
    main.device,
    { ...layout, label: 'objects', colorFormats: [main.format] },
    plan.sceneGroup,
    (encoder) => {
      let drawCalls = 0;
      for (const batch of plan.batches) {
        for (const lod of batch.lods.filter(({ level }) => level !== IMPOSTOR)) {
          drawCalls += drawMeshes(encoder, plan, batch, lod, (material) =>
            objects.shade(batch, material, showsDebugColors),
          );
          if (lod.outlines.length === 0) continue;
          encoder.setPipeline(objects.outline(batch));
          encoder.setIndexBuffer(batch.asset.edgeBuffer(), 'uint32');
          for (const { command } of lod.outlines) encoder.drawIndexedIndirect(plan.commands, command * 4);
          drawCalls += lod.outlines.length;
        }
      }
      // After every mesh, since they are far and mostly hidden.
      for (const batch of plan.batches) {
        if (!batch.atlas) continue;
        drawCalls += drawCards(
          encoder,
          plan,
          batch,
          batch.lods.at(-1)!,
          objects.shadeImpostor(batch.atlas.material, showsDebugColors),
        );
      }
      return drawCalls;
    },
  );
}

export function recordCascade({ main, objects }: Pipelines, plan: BoundPlan, cascade: number): Recording {
  const layout = { label: `casters ${cascade}`, depthStencilFormat: SHADOW_FORMAT } as const;
  return record(main.device, { ...layout, colorFormats: [] }, plan.cascadeGroups[cascade], (encoder) => {
    let drawCalls = 0;
    for (const batch of plan.batches) {
      const lod = batch.casters.at(cascade);
      if (lod?.level === IMPOSTOR)
        drawCalls += drawCards(encoder, plan, batch, lod, objects.impostorShadow());
      else if (lod)
        drawCalls += drawMeshes(encoder, plan, batch, lod, (material) => objects.shadow(batch, material));
    }
    return drawCalls;
  });
}

/** Returns the number of draw calls. */
export function drawMeshes(
  encoder: Encoder,
  plan: BoundPlan,
  { asset }: PlannedBatch,
  { list, draws }: PlannedLod,
  pipelineFor: (material: BakedMaterial) => GPURenderPipeline,
): number {
  bindGeometry(encoder, asset);
  encoder.setVertexBuffer(0, plan.lists, list * 4);
  for (const { section, command } of draws) {
    encoder.setPipeline(pipelineFor(asset.model.materials[section.material]));
    encoder.setBindGroup(1, asset.materials[section.material]);
    encoder.drawIndexedIndirect(plan.commands, command * 4);
  }
  return draws.length;
}

function drawCards(
  encoder: Encoder,
  plan: BoundPlan,
  { atlas }: PlannedBatch,
  { list, draws }: PlannedLod,
  pipeline: GPURenderPipeline,
): number {
  encoder.setPipeline(pipeline);
  encoder.setBindGroup(1, atlas!.materialGroup);
  encoder.setBindGroup(2, atlas!.tablesGroup);
  encoder.setVertexBuffer(0, plan.lists, list * 4);
  encoder.drawIndirect(plan.commands, draws[0].command * 4);
  return 1;
}

function record(
  device: GPUDevice,
  descriptor: GPURenderBundleEncoderDescriptor,
  scene: GPUBindGroup,
  draw: (encoder: Encoder) => number,
): Recording {
  const encoder = device.createRenderBundleEncoder(descriptor);
  encoder.setBindGroup(0, scene);
  const drawCalls = draw(encoder);
  return { bundles: [encoder.finish({ label: descriptor.label })], drawCalls };
}
