import { type BakedVertices, skinPositions } from '@muster/shared';
import { areaNormals } from '../geometry/measure.ts';
import { dotAt, loadVector, normalizeEach } from '../geometry/vectors.ts';
import { countUp, findTwins } from '../geometry/vertices.ts';
import { connectedGroups } from '../geometry/groups.ts';
import { materialsOfVertices, type Mesh } from '../geometry/mesh.ts';
import type { Original } from './original.ts';
import { pointOn } from './triangle.ts';

const VOTERS = [
  [1 / 3, 1 / 3, 1 / 3],
  [0.6, 0.2, 0.2],
  [0.2, 0.6, 0.2],
  [0.2, 0.2, 0.6],
  [0.45, 0.45, 0.1],
  [0.1, 0.45, 0.45],
  [0.45, 0.1, 0.45],
].map((shares) => Float64Array.from(shares));
/** In errors of the level: an outer layer lies somewhat beyond the surface that a triangle strayed from. */
const REACH = 1.5;
/** The cosine beyond which a corner's normal has clearly come from another face. */
const LEAST_NORMAL_AGREEMENT = 0.3;

/**
 * Gives simplified triangles their looks. A chart is a patch of the original with no seam of material, UV or
 * colour. A triangle with corners in two charts would sweep across whatever lies between them in the texture,
 * so each takes all its corners' paint from the one chart that it mostly covers.
 */
export class Painter {
  readonly #original: Original;
  readonly #vertexMaterials: Uint32Array;
  /** For each vertex, the one that stands for its chart. */
  readonly #charts: Uint32Array;
  readonly #votes: Uint8Array;
  readonly #ballots = new Uint32Array(VOTERS.length);
  readonly #point = new Float64Array(3);
  // The triangle that is being painted: its normal, its corners in the original, and the chart that it gets.
  readonly #normal = new Float64Array(3);
  readonly #corners = new Uint32Array(3);
  #chart = 0;

  constructor(original: Original) {
    const { mesh, surface } = original;
    const { count, uvs, colors } = mesh.vertices;
    this.#original = original;
    this.#vertexMaterials = materialsOfVertices(mesh);
    const twins = findTwins(count, [surface.positions, uvs, colors, this.#vertexMaterials]);
    this.#charts = connectedGroups(twins, mesh.indices);
    this.#votes = new Uint8Array(count);
  }

  /**
   * Paints `corners`, which are copies of the vertices that `level` lists, and may stray by `error`. With `seams`,
   * a triangle that lies in one chart keeps it, even if another covers it.
   */
  paint(level: Uint32Array, corners: BakedVertices, error: number, scope: 'all' | 'seams'): Mesh {
    const charts = this.#charts;
    const indices = countUp(level.length);
    const materials = new Uint32Array(level.length / 3);
    const positions = skinPositions(corners, this.#original.rest);
    const facing = normalizeEach(areaNormals(positions, indices));
    for (let triangle = 0, at = 0; at < level.length; triangle++, at += 3) {
      this.#chart = charts[level[at]];
      if (scope === 'all' || charts[level[at + 1]] !== this.#chart || charts[level[at + 2]] !== this.#chart) {
        for (let corner = 0; corner < 3; corner++) this.#corners[corner] = level[at + corner];
        loadVector(facing, triangle, this.#normal);
        const seen = this.#chooseChart(positions, indices, triangle, error * REACH);
        for (let corner = at; corner < at + 3; corner++) {
          if (charts[level[corner]] !== this.#chart) this.#borrowPaint(level[corner], seen, corners, corner);
        }
      }
      materials[triangle] = this.#vertexMaterials[this.#chart];
    }
    mendNormals(corners, indices);
    return { vertices: corners, indices, materials };
  }

  /**
   * Votes by what shows from outside. Where a simplified head pokes through its helmet, it takes the helmet's
   * paint. Returns a triangle of the winning chart, or -1 if nothing shows.
   */
  #chooseChart(positions: Float32Array, indices: Uint32Array, triangle: number, reach: number): number {
    const { surface } = this.#original;
    const votes = this.#votes;
    let witness = -1;
    let cast = 0;
    for (let voter = 0; voter < VOTERS.length && votes[this.#chart] <= VOTERS.length / 2; voter++) {
      pointOn(positions, indices, triangle, VOTERS[voter], this.#point);
      const seen = surface.outermost(this.#point, this.#normal, -reach, reach, this.#mayCover);
      if (seen < 0) continue;
      const chart = (this.#ballots[cast++] = this.#charts[surface.indices[seen * 3]]);
      if (++votes[chart] > votes[this.#chart]) this.#chart = chart;
      if (chart === this.#chart) witness = seen;
    }
    while (cast > 0) votes[this.#ballots[--cast]] = 0;
    return witness;
  }

  /** Only what moves with the triangle can cover it. */
  readonly #mayCover = (other: number): boolean => {
    const { mesh, facing } = this.#original;
    if (dotAt(this.#normal, 0, facing, other) <= 0) return false;
    const { joints } = mesh.vertices;
    const vertex = mesh.indices[other * 3];
    for (let corner = 0; corner < 3; corner++) {
      const own = this.#corners[corner];
      if (this.#charts[own] === this.#charts[vertex] || joints[own * 4] === joints[vertex * 4]) return true;
    }
    return false;
  };

  readonly #isInChart = (triangle: number): boolean =>
    this.#charts[this.#original.mesh.indices[triangle * 3]] === this.#chart;

  /** Gives `corner` the paint of the chart's nearest vertex to `vertex`. `guess` is a triangle of the chart. */
  #borrowPaint(vertex: number, guess: number, corners: BakedVertices, corner: number): void {
    const { mesh, surface } = this.#original;
    const { shares } = surface;
    surface.triangle = guess;
    surface.distanceTo(loadVector(surface.positions, vertex, this.#point), 0, this.#isInChart);
    const nearest = shares.indexOf(Math.max(shares[0], shares[1], shares[2]));
    const donor = mesh.indices[surface.triangle * 3 + nearest];
    const { uvs, colors } = mesh.vertices;
    for (let lane = 0; lane < 2; lane++) corners.uvs[corner * 2 + lane] = uvs[donor * 2 + lane];
    for (let lane = 0; lane < 4; lane++) corners.colors[corner * 4 + lane] = colors[donor * 4 + lane];
  }
}

function mendNormals({ positions, normals }: BakedVertices, indices: Uint32Array): void {
  const faces = normalizeEach(areaNormals(positions, indices));
  for (let corner = 0; corner < indices.length; corner++) {
    const face = Math.floor(corner / 3);
    if (dotAt(normals, corner, faces, face) >= LEAST_NORMAL_AGREEMENT) continue;
    for (let axis = 0; axis < 3; axis++) normals[corner * 3 + axis] = faces[face * 3 + axis];
  }
}
