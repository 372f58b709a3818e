import type { Vec3 } from '@muster/shared';
import { normalizeEach } from './vectors.ts';

/** An indexed triangle mesh, wound counter-clockwise. */
export interface Geometry {
  /** Three a vertex. */
  readonly positions: Float32Array<ArrayBuffer>;
  /** Three a vertex, of unit length. */
  readonly normals: Float32Array<ArrayBuffer>;
  /** Two a vertex. */
  readonly uvs: Float32Array<ArrayBuffer>;
  readonly indices: Uint32Array<ArrayBuffer>;
}

export interface SubdivideOptions {
  /** How many times each triangle becomes four. Default 1. */
  readonly levels?: number;
  /** Keeps every vertex on a sphere of this radius about the origin, in metres. Default: no projection. */
  readonly sphereRadius?: number;
}

/** The new vertices of one level. They follow the old ones, one for each edge. */
export interface Edges {
  /** How many vertices there were before. */
  readonly vertexCount: number;
  /** Two vertices an edge. */
  readonly ends: Uint32Array;
  /** For each corner of each triangle, the vertex halfway to the next corner. */
  readonly midpoints: Uint32Array;
}

export interface Sphere {
  readonly centre: Vec3;
  readonly radius: number;
}

/**
 * Splits each triangle into four through its edge midpoints. Neighbours share a midpoint. The two sides of
 * a UV seam get one each, at exactly the same position, so a closed surface stays closed.
 */
export function subdivide(geometry: Geometry, { levels = 1, sphereRadius }: SubdivideOptions = {}): Geometry {
  if (!Number.isInteger(levels) || levels < 0) {
    throw new RangeError(`levels must be a whole number from 0, not ${levels}`);
  }
  if (sphereRadius !== undefined && !(sphereRadius > 0 && Number.isFinite(sphereRadius))) {
    throw new RangeError(`A sphere's radius must be above 0, not ${sphereRadius}`);
  }
  const { indices, steps } = splitRepeatedly(geometry.indices, geometry.positions.length / 3, levels);
  const carry = (values: Float32Array<ArrayBuffer>) => steps.reduce(withMidpoints, values);
  const surface = sphereRadius
    ? ontoSphere(geometry.positions, steps, { centre: [0, 0, 0], radius: sphereRadius })
    : { positions: carry(geometry.positions), normals: normalizeEach(carry(geometry.normals.slice())) };
  return { ...surface, uvs: carry(geometry.uvs), indices };
}

/** Triangle `t` becomes triangles `4t` to `4t + 3` at each level, however its vertices are numbered. */
export function splitRepeatedly(
  coarse: Uint32Array<ArrayBuffer>,
  coarseCount: number,
  levels: number,
): { indices: Uint32Array<ArrayBuffer>; vertexCount: number; steps: Edges[] } {
  const result = { indices: coarse, vertexCount: coarseCount, steps: [] as Edges[] };
  for (let level = 0; level < levels; level++) {
    const edges = findEdges(result.indices, result.vertexCount);
    result.indices = splitTriangles(result.indices, edges);
    result.vertexCount += edges.ends.length / 2;
    result.steps.push(edges);
  }
  return result;
}

export function nextCorner(corner: number): number {
  return corner % 3 === 2 ? corner - 2 : corner + 1;
}

/** Takes linear time, even where thousands of edges meet at one vertex. */
export function findEdges(indices: Uint32Array, vertexCount: number): Edges {
  // Each side of a triangle goes on a linked list that belongs to its lower vertex.
  const heads = new Int32Array(vertexCount).fill(-1);
  const links = new Int32Array(indices.length);
  for (let corner = 0; corner < indices.length; corner++) {
    const low = Math.min(indices[corner], indices[nextCorner(corner)]);
    links[corner] = heads[low];
    heads[low] = corner;
  }

  const midpoints = new Uint32Array(indices.length);
  const latestMidpointTo = new Uint32Array(vertexCount);
  let total = vertexCount;
  for (let low = 0; low < vertexCount; low++) {
    const firstOfList = total;
    for (let corner = heads[low]; corner >= 0; corner = links[corner]) {
      const high = Math.max(indices[corner], indices[nextCorner(corner)]);
      if (high !== low && latestMidpointTo[high] < firstOfList) latestMidpointTo[high] = total++;
      // The collapsed side of a degenerate triangle stays one vertex.
      midpoints[corner] = high === low ? low : latestMidpointTo[high];
    }
  }

  const ends = new Uint32Array((total - vertexCount) * 2);
  for (let corner = 0; corner < indices.length; corner++) {
    const edge = midpoints[corner] - vertexCount;
    if (edge < 0) continue;
    ends[edge * 2] = indices[corner];
    ends[edge * 2 + 1] = indices[nextCorner(corner)];
  }
  return { vertexCount, ends, midpoints };
}

export function splitTriangles(indices: Uint32Array, { midpoints }: Edges): Uint32Array<ArrayBuffer> {
  const split = new Uint32Array(indices.length * 4);
  for (let first = 0; first < indices.length; first += 3) {
    for (let side = 0; side < 3; side++) {
      const at = first * 4 + side * 3;
      split[at] = indices[first + side];
      split[at + 1] = midpoints[first + side];
      split[at + 2] = midpoints[first + ((side + 2) % 3)];
      split[first * 4 + 9 + side] = midpoints[first + side];
    }
  }
  return split;
}

/** `values` has any number of lanes a vertex. */
export function withMidpoints(values: Float32Array, { vertexCount, ends }: Edges): Float32Array<ArrayBuffer> {
  const width = vertexCount && values.length / vertexCount;
  const extended = new Float32Array(values.length + (ends.length / 2) * width);
  extended.set(values);
  for (let end = 0, at = values.length; end < ends.length; end += 2) {
    for (let lane = 0; lane < width; lane++) {
      extended[at++] = (values[ends[end] * width + lane] + values[ends[end + 1] * width + lane]) / 2;
    }
  }
  return extended;
}

export function ontoSphere(
  coarse: Float32Array,
  steps: readonly Edges[],
  { centre, radius }: Sphere,
): Pick<Geometry, 'positions' | 'normals'> {
  let normals = normalizeEach(coarse.map((value, at) => value - centre[at % 3]));
  // Projecting at every level, not once at the end, keeps the triangles close to one size.
  for (const edges of steps) normals = normalizeEach(withMidpoints(normals, edges));
  return { normals, positions: normals.map((value, at) => centre[at % 3] + value * radius) };
}
