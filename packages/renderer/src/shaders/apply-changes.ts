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
  if ((change.batch & ${CHANGE.placement}) != 0) {
    instances[row].position.x = change.position.x;
    instances[row].position.z = change.position.z;
    instances[row].angles.y = change.angles.y;
    instances[row].velocity = change.velocity;
    instances[row].since = change.since;
    instances[row].correction = change.correction;
  }
  if ((change.batch & ${CHANGE.animation}) != 0) {
    instances[row].current = change.current;
    instances[row].faded = change.faded;
    instances[row].fadeStart = change.fadeStart;
    instances[row].fadeDuration = change.fadeDuration;
  }
}
`;
