import { CHANGE, MAX_ENTITIES } from '@muster/shared';
import { layoutsWgsl, PARTIAL } from './layouts.ts';

export const applyChangesWgsl = /* wgsl */ `
${layoutsWgsl}

@group(0) @binding(0) var<uniform> frame: Frame;
@group(0) @binding(1) var<storage> changes: array<Instance>;
@group(0) @binding(2) var<storage, read_write> instances: array<Instance>;

@compute @workgroup_size(WORKGROUP_SIZE)
fn applyChanges(@builtin(global_invocation_id) id: vec3u) {
  if (id.x >= frame.changeCount) { return; }
  let change = changes[id.x];
  let row = change.entity % ${MAX_ENTITIES};
  if (change.batch < ${PARTIAL}) {
    instances[row] = change;
    return;
  }
  var instance = instances[row];
  if ((change.batch & ${CHANGE.placement}) != 0) {
    instance.position = vec3f(change.position.x, instance.position.y, change.position.z);
    instance.angles.y = change.angles.y;
    instance.velocity = change.velocity;
    instance.since = change.since;
    instance.correction = change.correction;
  }
  if ((change.batch & ${CHANGE.animation}) != 0) {
    instance.current = change.current;
    instance.faded = change.faded;
    instance.fadeStart = change.fadeStart;
    instance.fadeDuration = change.fadeDuration;
  }
  instances[row] = instance;
}
`;
