import { type AssetKind, type BakedModel, type BakedVertices, FLOATS_PER_MATRIX } from '@muster/shared';
import { mat4d } from 'wgpu-matrix';
import { FULL_WEIGHT } from '../geometry/vertices.ts';
import { type Frame, skinNormals, skinPositions, storeMatrix } from './skinning.ts';

type Drawable = Pick<BakedModel, 'vertices' | 'boneCount' | 'matrices'>;

/** Every bake is skinned up to here. This keeps only what the vertex entry of `kind` reads. */
export function finishVertices(kind: AssetKind, skinned: BakedVertices, frames: readonly Frame[]): Drawable {
  const [first] = frames;
  const boneCount = first.length / FLOATS_PER_MATRIX;
  if (kind === 'animated') {
    const matrices = new Float32Array(first.length * frames.length);
    for (const [index, frame] of frames.entries()) matrices.set(frame, index * first.length);
    return { vertices: skinned, boneCount, matrices };
  }

  const none = new Uint16Array(0);
  const rigid = skinned.weights.every((weight) => weight === 0 || weight === FULL_WEIGHT);
  if (kind === 'model' && rigid)
    return { vertices: { ...skinned, weights: none }, boneCount, matrices: first };

  const positions = skinPositions(skinned, first);
  const posed = { ...skinned, positions, normals: skinNormals(skinned, first), weights: none };
  if (kind === 'mesh')
    return { vertices: { ...posed, joints: none }, boneCount: 0, matrices: new Float32Array(0) };

  // A vertex shared between bones belongs to no one part, so the posed whole becomes a single part.
  const matrices = new Float32Array(FLOATS_PER_MATRIX);
  storeMatrix(mat4d.identity(), matrices, 0);
  return { vertices: { ...posed, joints: new Uint16Array(posed.count * 4) }, boneCount: 1, matrices };
}
