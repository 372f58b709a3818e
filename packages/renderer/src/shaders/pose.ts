import { bonesWgsl } from './bones.ts';
import { layoutsWgsl } from './layouts.ts';
import { transformsWgsl } from './transforms.ts';

/** Blends and places each bone of each near character once, rather than once for every vertex in every pass. */
export const poseWgsl = /* wgsl */ `
${layoutsWgsl}
${transformsWgsl}
${bonesWgsl}

@group(0) @binding(0) var<uniform> batch: Batch;
@group(0) @binding(1) var bones: texture_2d<f32>;
@group(0) @binding(2) var<storage> commands: array<u32>;
@group(0) @binding(3) var<storage> lists: array<u32>;
@group(0) @binding(4) var<storage> drawn: array<Drawn>;
@group(0) @binding(5) var<storage, read_write> palette: array<mat3x4f>;

@compute @workgroup_size(WORKGROUP_SIZE)
fn pose(@builtin(global_invocation_id) id: vec3u) {
  let slot = id.x / batch.boneCount;
  if (slot >= min(commands[batch.poseCounter], batch.poseCapacity)) { return; }
  let row = lists[batch.poseList + slot];
  let bone = blendBone(drawn[row].frames, drawn[row].frameWeights, id.x % batch.boneCount);
  palette[batch.firstPose + id.x] = concatenate(drawn[row].transform, bone);
}
`;
