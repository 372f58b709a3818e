import { MAX_ENTITIES } from '@muster/shared';
import { layoutsWgsl } from './layouts.ts';

export const applyChangesWgsl = /* wgsl */ `
${layoutsWgsl}

@group(0) @binding(0) var<uniform> frame: Frame;
@group(0) @binding(1) var<storage> changes: array<Instance>;
@group(0) @binding(2) var<storage, read_write> instances: array<Instance>;

@compute @workgroup_size(WORKGROUP_SIZE)
fn applyChanges(@builtin(global_invocation_id) id: vec3u) {
  if (id.x < frame.changeCount) { instances[changes[id.x].entity % ${MAX_ENTITIES}] = changes[id.x]; }
}
`;
