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
  encoder.copyBufferToBuffer(plan.emptyCommands, 0, plan.commands, 0, plan.commandWords * 4);
  const pass = encoder.beginComputePass(descriptor);
  dispatch(pass, pipelines.applyChanges, plan.applyChangesGroup, changeCount);
  dispatch(pass, pipelines.cull, plan.cullGroup, rowCount);
  pass.setPipeline(pipelines.pose.pipeline);
  for (let index = 0; index < plan.poses.length; index++) {
    pass.setBindGroup(0, plan.poses[index].group);
    pass.dispatchWorkgroupsIndirect(plan.commands, plan.poses[index].command * 4);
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
