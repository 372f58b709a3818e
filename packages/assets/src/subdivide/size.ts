import { type Document, type Mesh, Node } from '@gltf-transform/core';
import { InputError } from '@muster/shared';
import { findEdges } from '../geometry/subdivide.ts';
import { formatCount, formatMegabytes, MOST_FILE_BYTES, MOST_TRIANGLES } from '../limits.ts';
import type { GltfFormat } from './encode.ts';
import type { Piece } from './piece.ts';
import type { RefineOptions } from './refine.ts';
import { countTriangles } from '../import/triangles.ts';

/** Generous, for the JSON that describes one accessor, node or channel. */
const JSON_BYTES_EACH = 400;

export function nodesOf(mesh: Mesh): Node[] {
  return mesh.listParents().filter((parent) => parent instanceof Node);
}

/** A mesh counts once for each node that shows it, as it does when the result is read back. */
export function countAllTriangles(document: Document): number {
  return sumOf(
    document.getRoot().listMeshes(),
    (mesh) => Math.max(nodesOf(mesh).length, 1) * sumOf(mesh.listPrimitives(), countTriangles),
  );
}

export function checkTrianglesAfter(triangles: number, levels: number): void {
  if (triangles * 4 ** levels <= MOST_TRIANGLES) return;
  const most = Math.floor(Math.log2(MOST_TRIANGLES / triangles) / 2);
  throw new InputError(
    `At --levels ${levels}, its ${formatCount(triangles)} triangles would become ` +
      `${formatCount(triangles * 4 ** levels)}, and the limit is ${formatCount(MOST_TRIANGLES)}. ` +
      (most > 0 ? `Use --levels ${most} or less.` : 'It is too fine to subdivide.'),
  );
}

export function checkBytesAfter(
  document: Document,
  pieces: readonly Piece[],
  options: RefineOptions & { format: GltfFormat },
): void {
  const root = document.getRoot();
  const replaced = new Set(
    pieces.flatMap(({ primitive }) => [
      primitive.getIndices(),
      ...[primitive, ...primitive.listTargets()].flatMap((owner) => owner.listAttributes()),
    ]),
  );
  const accessors = root.listAccessors();
  const binary =
    sumOf(pieces, (piece) => bytesAfter(piece, options)) +
    sumOf(accessors, (accessor) => (replaced.has(accessor) ? 0 : accessor.getByteLength())) +
    sumOf(root.listTextures(), (texture) => texture.getImage()?.length ?? 0);
  const channels = sumOf(root.listAnimations(), (animation) => animation.listChannels().length);
  const json = (accessors.length + root.listNodes().length + channels) * JSON_BYTES_EACH;
  const bytes = json + (options.format === 'gltf' ? (binary * 4) / 3 : binary);
  if (bytes <= MOST_FILE_BYTES) return;
  throw new InputError(
    `At --levels ${options.levels}, the result would be about ${formatMegabytes(bytes)}, ` +
      `and the limit is ${formatMegabytes(MOST_FILE_BYTES)}.`,
  );
}

function bytesAfter(piece: Piece, { levels, scheme }: RefineOptions): number {
  const triangles = piece.indices.length / 3;
  const edges = findEdges(piece.indices, piece.vertexCount).ends.length / 2;
  const cuts = 2 ** levels - 1;
  const vertices = piece.vertexCount + edges * cuts + (triangles * cuts * (cuts - 1)) / 2;
  const columns = [piece.attributes, ...piece.targets].flatMap((own) => [...own.values()]);
  const vertexBytes =
    sumOf(columns, (values) => values.byteLength / piece.vertexCount) +
    (piece.influences ? 24 : 0) +
    (scheme === 'midpoint' || piece.attributes.has('NORMAL') ? 0 : 12);
  return vertices * vertexBytes + triangles * 4 ** levels * 12;
}

function sumOf<Item>(items: readonly Item[], measure: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + measure(item), 0);
}
