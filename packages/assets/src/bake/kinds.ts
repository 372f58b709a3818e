import { type AssetKind, type BakedVertices, placementMatrix, type Skeleton } from '@muster/shared';
import { mat4d } from 'wgpu-matrix';
import { FULL_WEIGHT } from '../geometry/vertices.ts';
import { type Frame, skinNormals, skinPositions } from './skinning.ts';

interface Skinned {
  readonly vertices: BakedVertices;
  readonly skeleton: Skeleton;
}

/** Every bake is skinned up to here. This keeps only what the vertex entry of `kind` reads. */
export function finishKind(kind: AssetKind, { vertices, skeleton }: Skinned, rest: Frame): Skinned {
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
      normals: skinNormals(vertices, rest),
      joints: kind === 'mesh' ? none : new Uint16Array(vertices.count * 4),
      weights: none,
    },
    skeleton: { ...skeleton, bones: [whole] },
  };
}

/** Fills in the joints and weights that `finishKind` left out. */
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
