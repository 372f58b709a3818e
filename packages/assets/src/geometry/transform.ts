import type { Matrix } from '@muster/shared';
import { mat4d } from 'wgpu-matrix';
import { normalizeEach } from './vectors.ts';

/** In place. */
export function transformPoints(points: Float32Array, matrix: Matrix): Float32Array {
  for (let at = 0; at < points.length; at += 3) {
    const x = points[at];
    const y = points[at + 1];
    const z = points[at + 2];
    for (let axis = 0; axis < 3; axis++) {
      points[at + axis] = matrix[axis] * x + matrix[4 + axis] * y + matrix[8 + axis] * z + matrix[12 + axis];
    }
  }
  return points;
}

/** In place. */
export function transformNormals(normals: Float32Array, matrix: Matrix): Float32Array {
  return normalizeEach(transformPoints(normals, mat4d.transpose(mat4d.inverse(matrix))));
}
