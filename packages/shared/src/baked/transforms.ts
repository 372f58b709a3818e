import { mat4d, quatd, vec3d } from 'wgpu-matrix';
import { FLOATS_PER_MATRIX } from './model.ts';

/** Translation (3), rotation as a quaternion (4), then scale (3). */
export const FLOATS_PER_TRS = 10;
export const TRS_OFFSET = { translation: 0, rotation: 3, scale: 7 } as const;
export const TRS_WIDTH = { translation: 3, rotation: 4, scale: 3 } as const;
export type TrsPath = keyof typeof TRS_OFFSET;

export interface TreeNode {
  readonly name: string;
  /** An earlier node, or -1. */
  readonly parent: number;
  /** The local TRS when no clip plays. */
  readonly rest: readonly number[];
}

/** The local TRS of every node, in ten numbers each. */
export type Pose = Float64Array;

/** Column-major 4×4. */
export type Matrix = Float64Array;

const rotation = quatd.create();
const scale = vec3d.create();

export function restPose(nodes: readonly TreeNode[]): Pose {
  return Float64Array.from(nodes.flatMap((node) => node.rest));
}

export function localMatrix(pose: Pose, node: number, out: Matrix = mat4d.create()): Matrix {
  const at = node * FLOATS_PER_TRS;
  for (let lane = 0; lane < 4; lane++) rotation[lane] = pose[at + TRS_OFFSET.rotation + lane];
  for (let axis = 0; axis < 3; axis++) scale[axis] = pose[at + TRS_OFFSET.scale + axis];
  mat4d.scale(mat4d.fromQuat(quatd.normalize(rotation, rotation), out), scale, out);
  for (let axis = 0; axis < 3; axis++) out[12 + axis] = pose[at + TRS_OFFSET.translation + axis];
  return out;
}

/** `origin` is the parent of the nodes that have none. */
export function worldMatrices(
  nodes: readonly TreeNode[],
  pose: Pose,
  out: Matrix[] = nodes.map(() => mat4d.create()),
  origin: Matrix = mat4d.identity(),
): Matrix[] {
  for (let node = 0; node < nodes.length; node++) {
    const { parent } = nodes[node];
    mat4d.multiply(parent < 0 ? origin : out[parent], localMatrix(pose, node, out[node]), out[node]);
  }
  return out;
}

/** Writes `matrix` as number `index` of a model's `matrices`. */
export function storeMatrix(matrix: Matrix, matrices: Float32Array, index: number): void {
  for (let row = 0; row < 3; row++) {
    for (let column = 0; column < 4; column++) {
      matrices[index * FLOATS_PER_MATRIX + row * 4 + column] = matrix[column * 4 + row];
    }
  }
}
