import { type Document, type Mesh, Primitive } from '@gltf-transform/core';
import { InputError } from '@muster/shared';
import { listNames } from '../names.ts';
import { encodeDocument, type GltfFormat } from './encode.ts';
import { mendDocument, packPlainly } from './mend.ts';
import { type Piece, readPiece } from './piece.ts';
import { refineMesh, type RefineOptions } from './refine.ts';
import { checkBytesAfter, checkTrianglesAfter, countAllTriangles, nodesOf } from './size.ts';
import { writePiece } from './write-piece.ts';

export interface SubdivideFileOptions extends RefineOptions {
  readonly format: GltfFormat;
}

export interface Subdivided {
  /** The whole file. */
  readonly bytes: Uint8Array;
  readonly triangles: { readonly before: number; readonly after: number };
  readonly warnings: readonly string[];
}

/** Changes `document` as it goes. */
export async function subdivideDocument(
  document: Document,
  options: SubdivideFileOptions,
): Promise<Subdivided> {
  const before = countAllTriangles(document);
  checkTrianglesAfter(before, options.levels);
  const warnings = new Set<string>();
  const meshes = readMeshes(document, warnings);
  if (meshes.length === 0) throw new InputError('It has no mesh to subdivide.');
  if (before === 0) warnings.add('It has only points and lines, which stay as they are.');
  mendDocument(document, warnings);
  checkBytesAfter(
    document,
    meshes.flatMap(({ pieces }) => pieces),
    options,
  );

  const folded: string[] = [];
  for (const { name, pieces } of meshes) {
    const surfaces = pieces.filter(({ indices }) => indices.length > 0);
    if (surfaces.length > 0 && refineMesh(surfaces, options).folded) folded.push(name);
    for (const piece of pieces) writePiece(document, piece);
  }
  if (folded.length > 0) {
    warnings.add(
      `These meshes are flat, hollowed or branched, and overlap themselves as a ball: ${listNames(folded)}.`,
    );
  }
  packPlainly(document);
  const triangles = { before, after: countAllTriangles(document) };
  return { bytes: await encodeDocument(document, options.format), triangles, warnings: [...warnings] };
}

/** Drops the primitives that draw nothing, which glTF does not allow. */
function readMeshes(document: Document, warnings: Set<string>): { name: string; pieces: Piece[] }[] {
  return document
    .getRoot()
    .listMeshes()
    .flatMap((mesh, index) => {
      const name = mesh.getName() || `mesh_${index}`;
      const jointCount = fewestJoints(mesh);
      const pieces = mesh.listPrimitives().flatMap((primitive) => {
        const piece = primitive.getAttribute('POSITION')?.getCount()
          ? readPiece(primitive, { name, jointCount, warnings })
          : null;
        if (piece && (piece.indices.length > 0 || primitive.getMode() < Primitive.Mode.TRIANGLES))
          return piece;
        for (const target of primitive.listTargets()) target.dispose();
        primitive.dispose();
        return [];
      });
      if (pieces.length > 0) return { name, pieces };
      for (const node of nodesOf(mesh)) node.setWeights([]);
      mesh.dispose();
      return [];
    });
}

function fewestJoints(mesh: Mesh): number {
  return nodesOf(mesh).reduce(
    (least, node) => Math.min(least, node.getSkin()?.listJoints().length ?? least),
    Infinity,
  );
}
