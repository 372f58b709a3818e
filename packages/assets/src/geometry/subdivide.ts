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
  // Projecting at every level, not once at the end, keeps the triangles close to one size.
  const project = (mesh: Geometry): Geometry => (sphereRadius ? ontoSphere(mesh, sphereRadius) : mesh);
  let result = project(geometry);
  for (let level = 0; level < levels; level++) result = project(splitTriangles(result));
  return result;
}

function splitTriangles({ positions, normals, uvs, indices }: Geometry): Geometry {
  const vertexCount = positions.length / 3;
  const midpoints = new Map<number, number>();
  const edgeEnds: number[] = [];
  const midpointOf = (a: number, b: number): number => {
    const edge = Math.min(a, b) * vertexCount + Math.max(a, b);
    let midpoint = midpoints.get(edge);
    if (midpoint === undefined) {
      midpoint = vertexCount + midpoints.size;
      midpoints.set(edge, midpoint);
      edgeEnds.push(a, b);
    }
    return midpoint;
  };

  const split = new Uint32Array(indices.length * 4);
  for (let corner = 0; corner < indices.length; corner += 3) {
    const [a, b, c] = indices.subarray(corner, corner + 3);
    const [ab, bc, ca] = [midpointOf(a, b), midpointOf(b, c), midpointOf(c, a)];
    split.set([a, ab, ca, ab, b, bc, ca, bc, c, ab, bc, ca], corner * 4);
  }
  return {
    positions: withMidpoints(positions, 3, edgeEnds),
    normals: normalizeEach(withMidpoints(normals, 3, edgeEnds)),
    uvs: withMidpoints(uvs, 2, edgeEnds),
    indices: split,
  };
}

function withMidpoints(values: Float32Array, size: number, edgeEnds: number[]): Float32Array<ArrayBuffer> {
  const extended = new Float32Array(values.length + (edgeEnds.length / 2) * size);
  extended.set(values);
  for (let end = 0, at = values.length; end < edgeEnds.length; end += 2) {
    for (let axis = 0; axis < size; axis++) {
      extended[at++] = (values[edgeEnds[end] * size + axis] + values[edgeEnds[end + 1] * size + axis]) / 2;
    }
  }
  return extended;
}

function ontoSphere(geometry: Geometry, radius: number): Geometry {
  const normals = normalizeEach(geometry.positions.slice());
  return { ...geometry, normals, positions: normals.map((value) => value * radius) };
}
