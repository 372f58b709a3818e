import type { Stage } from '../binding.ts';
import type { Pipelines } from '../pipelines.ts';
import { WORKGROUP_SIZE } from '../shaders/layouts.ts';
import type { BoundPlan } from './bind-plan.ts';

export function encodeComputePass(
  encoder: GPUCommandEncoder,
  descriptor: GPUComputePassDescriptor,
  pipelines: Pipelines,
  plan: BoundPlan,
  rowCount: number,
  changeCount: number,
): void {
  pipelines.main.device.queue.writeBuffer(plan.commands, 0, plan.emptyCommands);
  const pass = encoder.beginComputePass(descriptor);
  dispatch(pass, pipelines.applyChanges, plan.applyChangesGroup, changeCount);
  dispatch(pass, pipelines.cull, plan.cullGroup, rowCount);
  // Spare threads leave at once, which costs less than having an indirect dispatch validated.
  for (let index = 0; index < plan.poses.length; index++) {
    dispatch(pass, pipelines.pose, plan.poses[index].group, plan.poses[index].matrices);
  }
  pass.end();
}

function dispatch(
  pass: GPUComputePassEncoder,
  { pipeline }: Stage<GPUComputePipeline>,
  group: GPUBindGroup,
  threads: number,
): void {
  if (threads === 0) return;
  pass.setPipeline(pipeline);
  pass.setBindGroup(0, group);
  pass.dispatchWorkgroups(Math.ceil(threads / WORKGROUP_SIZE));
}
