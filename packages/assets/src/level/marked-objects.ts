import {
  type ModelPlacement,
  placementMatrix,
  restPose,
  type TriangleMesh,
  worldMatrices,
} from '@muster/shared';
import { mat4d } from 'wgpu-matrix';
import { transformPoints } from '../geometry/transform.ts';
import type { ModelSource, SourcePart } from '../source.ts';

export interface MarkedObjects {
  /** One for each node that is marked traversable. */
  readonly traversable: readonly TriangleMesh[];
  readonly rest: TriangleMesh;
}

/** A level's triangles where they are drawn. A bake merges its objects, so they are read from its source. */
export function splitMarkedObjects(
  { nodes, parts }: ModelSource,
  placement: ModelPlacement,
  lift: number,
): MarkedObjects {
  const origin = mat4d.multiply(mat4d.translation([0, lift, 0]), placementMatrix(placement));
  const worlds = worldMatrices(nodes, restPose(nodes));

  function place({ node, skin, vertices, indices }: SourcePart): TriangleMesh {
    const world = skin
      ? mat4d.multiply(worlds[skin.joints[0]] ?? mat4d.identity(), skin.inverseBinds[0])
      : worlds[node];
    const matrix = mat4d.multiply(origin, world);
    return {
      positions: transformPoints(vertices.positions.slice(), matrix),
      indices: mat4d.determinant(matrix) < 0 ? indices.toReversed() : indices,
    };
  }

  const byNode = new Map<number, TriangleMesh[]>();
  for (const part of parts) {
    if (part.traversable) byNode.set(part.node, [...(byNode.get(part.node) ?? []), place(part)]);
  }
  return {
    traversable: [...byNode.values()].map(merge),
    rest: merge(parts.filter((part) => !part.traversable).map(place)),
  };
}

function merge(meshes: readonly TriangleMesh[]): TriangleMesh {
  const positions = new Float32Array(meshes.reduce((sum, mesh) => sum + mesh.positions.length, 0));
  const indices = new Uint32Array(meshes.reduce((sum, mesh) => sum + mesh.indices.length, 0));
  let [vertex, corner] = [0, 0];
  for (const mesh of meshes) {
    positions.set(mesh.positions, vertex * 3);
    for (const index of mesh.indices) indices[corner++] = vertex + index;
    vertex += mesh.positions.length / 3;
  }
  return { positions, indices };
}
