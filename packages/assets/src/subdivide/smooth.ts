import { leaderOf } from '../geometry/groups.ts';
import { areaNormals } from '../geometry/measure.ts';
import { findEdges, nextCorner, splitRepeatedly, splitTriangles } from '../geometry/subdivide.ts';
import { normalizeEach } from '../geometry/vectors.ts';
import { countUp } from '../geometry/vertices.ts';
import { findWings, isSmooth, loopRule } from './loop.ts';
import type { Columns, Piece } from './piece.ts';
import { findPoints } from './points.ts';

const CORNERS_AT_ONCE = 3 * 65536;

/** A mesh's pieces as one surface with no seams, after Loop's scheme. Its triangles are in the pieces' order. */
export interface SmoothSurface {
  /** The point at each corner. */
  readonly points: Uint32Array;
  readonly positions: Float32Array;
  /** For each morph target, the points' offsets, if it moves any. */
  readonly offsets: readonly (Float32Array | null)[];
  /** The fan at each corner: the triangles about a point that share a normal. */
  readonly fans: Uint32Array;
  readonly fanCount: number;
}

export function smoothSurface(pieces: readonly Piece[], levels: number): SmoothSurface {
  const vertexCount = pieces.reduce((sum, piece) => sum + piece.vertexCount, 0);
  const targetCount = pieces.reduce((most, { targets }) => Math.max(most, targets.length), 0);
  const join = (columnsOf: (piece: Piece) => Columns | undefined) => {
    if (!pieces.some((piece) => columnsOf(piece)?.has('POSITION'))) return null;
    const joined = new Float32Array(vertexCount * 3);
    let at = 0;
    for (const piece of pieces) {
      joined.set(columnsOf(piece)?.get('POSITION') ?? [], at);
      at += piece.vertexCount * 3;
    }
    return joined;
  };
  let positions = join((piece) => piece.attributes)!;
  let offsets = Array.from({ length: targetCount }, (_, target) => join((piece) => piece.targets[target]));

  const vertices = joinIndices(pieces);
  const pointOf = findPoints([positions, ...offsets.filter((column) => column !== null)]);
  let points = vertices.map((vertex) => pointOf[vertex]);
  const coarseFans = findFans(vertices, points, vertexCount);
  const fanPerPoint = coarseFans.every((fan, corner) => fan === points[corner]);

  for (let level = 0; level < levels; level++) {
    const edges = findEdges(points, positions.length / 3);
    const refine = loopRule(points, edges);
    positions = refine(positions);
    offsets = offsets.map((column) => column && refine(column));
    points = splitTriangles(points, edges);
  }
  if (fanPerPoint) return { points, positions, offsets, fans: points, fanCount: positions.length / 3 };
  const fine = splitRepeatedly(coarseFans, vertexCount, levels);
  return { points, positions, offsets, fans: fine.indices, fanCount: fine.vertexCount };
}

/** Gives pieces that have been split as often as the surface its positions and normals. */
export function takeSurface(pieces: readonly Piece[], surface: SmoothSurface): void {
  const { points, positions, offsets, fans } = surface;
  const share = (
    values: ArrayLike<number>,
    rows: Uint32Array,
    semantic: string,
    columnsOf: (piece: Piece) => Columns | undefined,
  ) => {
    let first = 0;
    for (const piece of pieces) {
      columnsOf(piece)?.set(semantic, scatter(values, rows.subarray(first), piece));
      first += piece.indices.length;
    }
  };
  const normals = fanNormals(positions, surface);
  share(positions, points, 'POSITION', (piece) => piece.attributes);
  share(normals, fans, 'NORMAL', (piece) => piece.attributes);
  for (const [target, moves] of offsets.entries()) {
    if (!moves) continue;
    share(moves, points, 'POSITION', (piece) => piece.targets[target]);
    if (!pieces.some((piece) => piece.targets[target]?.has('NORMAL'))) continue;
    const morphed = fanNormals(
      positions.map((value, at) => value + moves[at]),
      surface,
    );
    share(
      morphed.map((value, at) => value - normals[at]),
      fans,
      'NORMAL',
      (piece) => piece.targets[target],
    );
  }
}

function joinIndices(pieces: readonly Piece[]): Uint32Array<ArrayBuffer> {
  const joined = new Uint32Array(pieces.reduce((sum, { indices }) => sum + indices.length, 0));
  let corner = 0;
  let firstVertex = 0;
  for (const { indices, vertexCount } of pieces) {
    for (const index of indices) joined[corner++] = firstVertex + index;
    firstVertex += vertexCount;
  }
  return joined;
}

/** Joins vertices across smooth edges only, so that the two sides of a cape do not cancel each other's normals. */
function findFans(vertices: Uint32Array, points: Uint32Array, count: number): Uint32Array<ArrayBuffer> {
  const leaders = countUp(count);
  function join(cornerA: number, cornerB: number): void {
    const a = leaderOf(leaders, vertices[cornerA]);
    const b = leaderOf(leaders, vertices[cornerB]);
    leaders[Math.max(a, b)] = Math.min(a, b);
  }

  const wings = findWings(points, findEdges(points, count));
  for (let edge = 0; edge < wings.counts.length; edge++) {
    const one = wings.corners[edge * 2];
    const other = wings.corners[edge * 2 + 1];
    // Neighbours that run along their edge in the same direction face opposite ways.
    if (!isSmooth(points, wings, edge) || points[one] === points[other]) continue;
    join(one, nextCorner(other));
    join(nextCorner(one), other);
  }
  return vertices.map((vertex) => leaderOf(leaders, vertex));
}

function fanNormals(positions: Float32Array, { points, fans, fanCount }: SmoothSurface): Float64Array {
  const sums = new Float64Array(fanCount * 3);
  for (let start = 0; start < points.length; start += CORNERS_AT_ONCE) {
    const faces = areaNormals(positions, points.subarray(start, start + CORNERS_AT_ONCE));
    for (let corner = 0; corner < faces.length; corner++) {
      const face = corner - (corner % 3);
      for (let axis = 0; axis < 3; axis++) sums[fans[start + corner] * 3 + axis] += faces[face + axis];
    }
  }
  return normalizeEach(sums);
}

/** `rows` gives the row of `values` for each corner of the piece. */
function scatter(values: ArrayLike<number>, rows: Uint32Array, { indices, vertexCount }: Piece) {
  const column = new Float32Array(vertexCount * 3);
  for (let corner = 0; corner < indices.length; corner++) {
    for (let axis = 0; axis < 3; axis++) column[indices[corner] * 3 + axis] = values[rows[corner] * 3 + axis];
  }
  return column;
}
