import { type Edges, nextCorner } from '../geometry/subdivide.ts';

/** The triangles on each edge. Degenerate ones do not count. */
export interface Wings {
  /** How many, up to 3. */
  readonly counts: Uint8Array;
  /** Two an edge: the corners at which its first two triangles start along it. */
  readonly corners: Uint32Array;
}

export function findWings(indices: Uint32Array, { vertexCount, ends, midpoints }: Edges): Wings {
  const counts = new Uint8Array(ends.length / 2);
  const corners = new Uint32Array(ends.length);
  for (let first = 0; first < indices.length; first += 3) {
    if (Math.min(midpoints[first], midpoints[first + 1], midpoints[first + 2]) < vertexCount) continue;
    for (let corner = first; corner < first + 3; corner++) {
      const edge = midpoints[corner] - vertexCount;
      if (counts[edge] < 2) corners[edge * 2 + counts[edge]] = corner;
      if (counts[edge] < 3) counts[edge]++;
    }
  }
  return { counts, corners };
}

/** The vertex across the triangle from the side that starts at `corner`. */
function tipOf(indices: Uint32Array, corner: number): number {
  return indices[nextCorner(nextCorner(corner))];
}

/** Any other edge is a crease: a boundary, a meeting of three or more, or the rim of a sheet with two sides. */
export function isSmooth(indices: Uint32Array, { counts, corners }: Wings, edge: number): boolean {
  return counts[edge] === 2 && tipOf(indices, corners[edge * 2]) !== tipOf(indices, corners[edge * 2 + 1]);
}

/** Gives what takes positions, or offsets from them, through one level of Loop's scheme. */
export function loopRule(
  indices: Uint32Array,
  edges: Edges,
): (values: Float32Array) => Float32Array<ArrayBuffer> {
  const { vertexCount, ends } = edges;
  const wings = findWings(indices, edges);
  const smooth = wings.counts.map((_, edge) => Number(isSmooth(indices, wings, edge)));
  const valences = new Uint32Array(vertexCount);
  const creases = new Uint32Array(vertexCount);
  for (let end = 0; end < ends.length; end++) {
    if (wings.counts[end >> 1] === 0) continue;
    valences[ends[end]]++;
    creases[ends[end]] += 1 - smooth[end >> 1];
  }
  // A vertex on one line of creases slides along it, and one where such lines meet stays.
  const pulls = new Float64Array(vertexCount).map((_, vertex) => {
    if (creases[vertex] > 2 || valences[vertex] === 0) return 0;
    return creases[vertex] === 2 ? 1 / 8 : neighbourWeight(valences[vertex]);
  });

  return (values) => {
    const moved = Float64Array.from(values);
    for (let end = 0; end < ends.length; end++) {
      const vertex = ends[end];
      if (wings.counts[end >> 1] === 0 || (creases[vertex] === 2 && smooth[end >> 1])) continue;
      for (let axis = 0; axis < 3; axis++) {
        const towards = values[ends[end ^ 1] * 3 + axis] - values[vertex * 3 + axis];
        moved[vertex * 3 + axis] += pulls[vertex] * towards;
      }
    }
    const refined = new Float32Array(values.length + smooth.length * 3);
    refined.set(moved);
    for (let edge = 0, at = values.length; edge < smooth.length; edge++) {
      const a = ends[edge * 2] * 3;
      const b = ends[edge * 2 + 1] * 3;
      // With its own ends for tips, a crease gets its midpoint.
      const c = smooth[edge] ? tipOf(indices, wings.corners[edge * 2]) * 3 : a;
      const d = smooth[edge] ? tipOf(indices, wings.corners[edge * 2 + 1]) * 3 : b;
      for (let axis = 0; axis < 3; axis++) {
        refined[at++] = (3 * (values[a + axis] + values[b + axis]) + values[c + axis] + values[d + axis]) / 8;
      }
    }
    return refined;
  };
}

function neighbourWeight(valence: number): number {
  return (5 / 8 - (3 / 8 + Math.cos((2 * Math.PI) / valence) / 4) ** 2) / valence;
}
