import { mat4d, quatd, vec3d } from 'wgpu-matrix';
import { FLOATS_PER_TRS, type SourceNode, TRS_OFFSET } from '../source.ts';
import type { Pose } from './trs.ts';

/** Column-major 4×4. */
export type Matrix = Float64Array;

const rotation = quatd.create();
const scale = vec3d.create();

export function localMatrix(pose: Pose, node: number, out: Matrix = mat4d.create()): Matrix {
  const at = node * FLOATS_PER_TRS;
  for (let lane = 0; lane < 4; lane++) rotation[lane] = pose[at + TRS_OFFSET.rotation + lane];
  for (let axis = 0; axis < 3; axis++) scale[axis] = pose[at + TRS_OFFSET.scale + axis];
  mat4d.scale(mat4d.fromQuat(quatd.normalize(rotation, rotation), out), scale, out);
  for (let axis = 0; axis < 3; axis++) out[12 + axis] = pose[at + TRS_OFFSET.translation + axis];
  return out;
}

export function worldMatrices(
  nodes: readonly SourceNode[],
  pose: Pose,
  out: Matrix[] = nodes.map(() => mat4d.create()),
): Matrix[] {
  for (let node = 0; node < nodes.length; node++) {
    const { parent } = nodes[node];
    localMatrix(pose, node, out[node]);
    if (parent >= 0) mat4d.multiply(out[parent], out[node], out[node]);
  }
  return out;
}
