import type { GpuGround } from '../ground/gpu-ground.ts';
import type { Pipelines } from '../pipelines.ts';
import type { BoundBatch, BoundPlan } from './bind-plan.ts';

/** Returns the number of draw calls. */
export function encodeDrawPass(
  pass: GPURenderPassEncoder,
  pipelines: Pipelines,
  plan: BoundPlan,
  batchSizes: Int32Array,
  ground: GpuGround | undefined,
): number {
  let drawCalls = 0;
  let hasShadows = false;
  pass.setBindGroup(0, plan.sceneGroup);
  for (const batch of plan.batches) {
    if (batchSizes[batch.id] === 0) continue;
    drawCalls += drawBatch(pass, plan, batch) + outlineBatch(pass, plan, batch);
    hasShadows ||= batch.asset.contactShadow;
  }
  // After the objects, which hide much of it.
  drawCalls += ground?.draw(pass) ?? 0;
  // Before the sky, which then paints over any shadow that hangs past the edge of the ground.
  if (hasShadows) {
    pass.setPipeline(pipelines.shadow);
    pass.setVertexBuffer(0, plan.lists);
    pass.drawIndirect(plan.commands, 0);
    drawCalls++;
  }
  drawCalls += pipelines.sky.draw(pass);
  drawCalls += pipelines.particles.draw(pass);
  pass.end();
  return drawCalls;
}

function drawBatch(
  pass: GPURenderPassEncoder,
  plan: BoundPlan,
  { asset, lods, pipelines }: BoundBatch,
): number {
  let drawCalls = 0;
  pass.setIndexBuffer(asset.indexBuffer, 'uint32');
  for (let stream = 0; stream < asset.vertexBuffers.length; stream++) {
    pass.setVertexBuffer(stream + 1, asset.vertexBuffers[stream]);
  }
  for (const { list, draws } of lods) {
    pass.setVertexBuffer(0, plan.lists, list * 4);
    for (const { section, command } of draws) {
      pass.setPipeline(pipelines[section.material]);
      pass.setBindGroup(1, asset.materials[section.material]);
      pass.drawIndexedIndirect(plan.commands, command * 4);
    }
    drawCalls += draws.length;
  }
  return drawCalls;
}

/** Follows `drawBatch`, whose vertex buffers and bone texture are still bound. */
function outlineBatch(pass: GPURenderPassEncoder, plan: BoundPlan, { lods, edges }: BoundBatch): number {
  if (!edges) return 0;
  let drawCalls = 0;
  pass.setPipeline(edges.pipeline);
  pass.setIndexBuffer(edges.buffer, 'uint32');
  for (const { list, outlines } of lods) {
    pass.setVertexBuffer(0, plan.lists, list * 4);
    for (const { command } of outlines) pass.drawIndexedIndirect(plan.commands, command * 4);
    drawCalls += outlines.length;
  }
  return drawCalls;
}
