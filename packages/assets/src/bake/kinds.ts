import {
  type AssetKind,
  type BakedVertices,
  type BoneFrame,
  FULL_WEIGHT,
  placementMatrix,
  type Skeleton,
  skinNormals,
  skinPositions,
} from '@muster/shared';
import { mat4d } from 'wgpu-matrix';
import { normalizeEach } from '../geometry/vectors.ts';

interface Skinned {
  readonly vertices: BakedVertices;
  readonly skeleton: Skeleton;
}

/** Every bake is skinned up to here. This keeps only what the vertex entry of `kind` reads. */
export function finishKind(kind: AssetKind, { vertices, skeleton }: Skinned, rest: BoneFrame): Skinned {
  if (kind === 'animated') return { vertices, skeleton };
  const none = new Uint16Array(0);
  const rigid = vertices.weights.every((weight) => weight === 0 || weight === FULL_WEIGHT);
  if (kind === 'model' && rigid) return { vertices: { ...vertices, weights: none }, skeleton };

  // A vertex shared between bones belongs to no one part, so the posed whole becomes a single part.
  const whole = { node: -1, inverseBind: [...mat4d.inverse(placementMatrix(skeleton.placement))] };
  return {
    vertices: {
      ...vertices,
      positions: skinPositions(vertices, rest),
      normals: normalizeEach(skinNormals(vertices, rest)),
      joints: kind === 'mesh' ? none : new Uint16Array(vertices.count * 4),
      weights: none,
    },
    skeleton: { ...skeleton, bones: [whole] },
  };
}
