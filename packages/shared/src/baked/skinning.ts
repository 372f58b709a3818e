import { type BakedVertices, FLOATS_PER_MATRIX } from './model.ts';

/** What a vertex's four weights sum to. */
export const FULL_WEIGHT = 65535;

/** The skinning matrices of one instant, `FLOATS_PER_MATRIX` a bone. */
export type BoneFrame = Float32Array;

export function frameOf(matrices: Float32Array, boneCount: number, frame: number): BoneFrame {
  return matrices.subarray(
    frame * boneCount * FLOATS_PER_MATRIX,
    (frame + 1) * boneCount * FLOATS_PER_MATRIX,
  );
}

/** Fills in the joints and weights that a `mesh` or a `model` is stored without. */
export function withSkin(vertices: BakedVertices): BakedVertices {
  if (vertices.weights.length > 0) return vertices;
  const lanes = vertices.count * 4;
  const weights = new Uint16Array(lanes);
  for (let at = 0; at < lanes; at += 4) weights[at] = FULL_WEIGHT;
  return {
    ...vertices,
    weights,
    joints: vertices.joints.length > 0 ? vertices.joints : new Uint16Array(lanes),
  };
}

/** Where `frame` puts the vertices that `listed` names, or else all of them. */
export function skinPositions(vertices: BakedVertices, frame: BoneFrame, listed?: Uint32Array): Float32Array {
  return skin(vertices, vertices.positions, 1, frame, listed);
}

/** Which way `frame` turns the normals. They are no longer of unit length. */
export function skinNormals(vertices: BakedVertices, frame: BoneFrame): Float32Array {
  return skin(vertices, vertices.normals, 0, frame);
}

function skin(
  vertices: BakedVertices,
  vectors: Float32Array,
  w: number,
  frame: BoneFrame,
  listed?: Uint32Array,
) {
  const { joints, weights } = vertices;
  const count = listed ? listed.length : vertices.count;
  const out = new Float32Array(count * 3);
  for (let index = 0; index < count; index++) {
    const vertex = listed ? listed[index] : index;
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
    out[index * 3] = sumX;
    out[index * 3 + 1] = sumY;
    out[index * 3 + 2] = sumZ;
  }
  return out;
}
