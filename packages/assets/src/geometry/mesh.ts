import { triangleAreas } from './measure.ts';
import { columnsOf, concatenate, countUp, findTwins, type IndexedVertices, keepUsed } from './vertices.ts';

export interface Mesh extends IndexedVertices {
  /** One a triangle. */
  readonly materials: Uint32Array;
}

/** Some of a mesh's triangles, which still index all of its vertices. */
export function pickTriangles({ vertices, indices, materials }: Mesh, triangles: Uint32Array): Mesh {
  const picked = {
    vertices,
    indices: new Uint32Array(triangles.length * 3),
    materials: new Uint32Array(triangles.length),
  };
  for (let at = 0; at < triangles.length; at++) {
    picked.materials[at] = materials[triangles[at]];
    for (let corner = 0; corner < 3; corner++)
      picked.indices[at * 3 + corner] = indices[triangles[at] * 3 + corner];
  }
  return picked;
}

/** Triangles with no area never show, so a level owes them nothing. */
export function dropEmptyTriangles(mesh: Mesh): Mesh {
  const areas = triangleAreas(mesh.vertices.positions, mesh.indices);
  if (!areas.includes(0)) return mesh;
  const picked = pickTriangles(
    mesh,
    countUp(areas.length).filter((triangle) => areas[triangle] > 0),
  );
  return { ...picked, ...keepUsed(picked) };
}

export function materialsOfVertices({ vertices, indices, materials }: Mesh): Uint32Array {
  const found = new Uint32Array(vertices.count);
  for (let at = 0; at < indices.length; at++) found[indices[at]] = materials[Math.floor(at / 3)];
  return found;
}

/** Shares equal vertices, though never between materials. */
export function weldMesh(mesh: Mesh): Mesh {
  const { vertices, indices, materials } = mesh;
  const twins = findTwins(vertices.count, [...columnsOf(vertices), materialsOfVertices(mesh)]);
  return { ...keepUsed({ vertices, indices: indices.map((vertex) => twins[vertex]) }), materials };
}

export function joinMeshes(meshes: readonly Mesh[]): Mesh {
  const joined = concatenate(meshes);
  const materials = new Uint32Array(joined.indices.length / 3);
  let triangle = 0;
  for (const mesh of meshes) {
    materials.set(mesh.materials, triangle);
    triangle += mesh.materials.length;
  }
  return weldMesh({ ...joined, materials });
}
