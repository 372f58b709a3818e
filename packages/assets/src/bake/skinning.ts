import { type BakedVertices, FLOATS_PER_MATRIX, type Matrix } from '@muster/shared';
import { mat4d } from 'wgpu-matrix';
import { normalizeEach } from '../geometry/vectors.ts';
import { FULL_WEIGHT } from '../geometry/vertices.ts';

/** The skinning matrices of one instant, `FLOATS_PER_MATRIX` a bone. */
export type Frame = Float32Array;

export function frameOf(matrices: Float32Array, boneCount: number, frame: number): Frame {
  return matrices.subarray(
    frame * boneCount * FLOATS_PER_MATRIX,
    (frame + 1) * boneCount * FLOATS_PER_MATRIX,
  );
}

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

export function skinPositions(
  vertices: BakedVertices,
  frame: Frame,
  out: Float32Array = new Float32Array(vertices.count * 3),
): Float32Array {
  return skin(vertices, vertices.positions, 1, frame, out);
}

export function skinNormals(vertices: BakedVertices, frame: Frame): Float32Array {
  return normalizeEach(skin(vertices, vertices.normals, 0, frame, new Float32Array(vertices.count * 3)));
}

function skin(vertices: BakedVertices, vectors: Float32Array, w: number, frame: Frame, out: Float32Array) {
  const { count, joints, weights } = vertices;
  for (let vertex = 0; vertex < count; vertex++) {
    const x = vectors[vertex * 3];
    const y = vectors[vertex * 3 + 1];
    const z = vectors[vertex * 3 + 2];
    let sumX = 0;
    let sumY = 0;
    let sumZ = 0;
    for (let lane = vertex * 4; lane < vertex * 4 + 4 && weights[lane] > 0; lane++) {
      const weight = weights[lane] / FULL_WEIGHT;
      const at = joints[lane] * FLOATS_PER_MATRIX;
      sumX += weight * (frame[at] * x + frame[at + 1] * y + frame[at + 2] * z + frame[at + 3] * w);
      sumY += weight * (frame[at + 4] * x + frame[at + 5] * y + frame[at + 6] * z + frame[at + 7] * w);
      sumZ += weight * (frame[at + 8] * x + frame[at + 9] * y + frame[at + 10] * z + frame[at + 11] * w);
    }
    out[vertex * 3] = sumX;
    out[vertex * 3 + 1] = sumY;
    out[vertex * 3 + 2] = sumZ;
  }
  return out;
}
