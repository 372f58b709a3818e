import type { BakedVertices } from '@muster/shared';
import type { Mesh } from '../bake/rig.ts';
import { areaNormals } from '../geometry/measure.ts';
import { normalizeEach } from '../geometry/vectors.ts';
import { findTwins, gatherVertices } from '../geometry/vertices.ts';
import { connectedGroups } from './groups.ts';
import { Surface } from './surface.ts';
import { pointOn } from './triangle.ts';

const VOTERS = [
  [1 / 3, 1 / 3, 1 / 3],
  [0.6, 0.2, 0.2],
  [0.2, 0.6, 0.2],
  [0.2, 0.2, 0.6],
  [0.45, 0.45, 0.1],
  [0.1, 0.45, 0.45],
  [0.45, 0.1, 0.45],
];
/** In errors of the level: an outer layer lies somewhat beyond the surface that a triangle strayed from. */
const REACH = 1.5;
/** The cosine beyond which a corner's normal has clearly come from another face. */
const LEAST_NORMAL_AGREEMENT = 0.3;

/**
 * Gives simplified triangles their looks. A chart is a patch of the full mesh with no seam of material, UV or
 * colour. A triangle with corners in two charts would sweep across whatever lies between them in the texture,
 * so each takes all its corners' paint from the one chart that it mostly covers.
 */
export class Painter {
  readonly #mesh: Mesh;
  readonly #positions: Float32Array;
  readonly #surface: Surface;
  readonly #facing: Float64Array;
  readonly #vertexMaterials: Uint32Array;
  /** For each vertex, the one that stands for its chart. */
  readonly #charts: Uint32Array;
  readonly #point = new Float64Array(3);

  /** `positions` are those that were simplified. */
  constructor(mesh: Mesh, positions: Float32Array) {
    this.#mesh = mesh;
    this.#positions = positions;
    this.#surface = new Surface(positions, mesh.indices);
    this.#facing = areaNormals(positions, mesh.indices);
    this.#vertexMaterials = new Uint32Array(mesh.vertices.count);
    mesh.indices.forEach(
      (vertex, at) => (this.#vertexMaterials[vertex] = mesh.materials[Math.floor(at / 3)]),
    );
    const { count, uvs, colors } = mesh.vertices;
    const twins = findTwins(count, [positions, uvs, colors, this.#vertexMaterials]);
    this.#charts = connectedGroups(twins, mesh.indices);
  }

  /** The triangles of `level`, each with vertices of its own. `error` is how far they may stray. */
  paint(level: Uint32Array, error: number): Mesh {
    const { vertices } = this.#mesh;
    const corners = gatherVertices(vertices, level);
    const materials = new Uint32Array(level.length / 3);
    const facing = normalizeEach(areaNormals(this.#positions, level));
    for (let triangle = 0; triangle < materials.length; triangle++) {
      const chart = this.#chooseChart(
        level,
        triangle,
        facing.subarray(triangle * 3, triangle * 3 + 3),
        error * REACH,
      );
      materials[triangle] = this.#vertexMaterials[chart];
      for (let corner = triangle * 3; corner < triangle * 3 + 3; corner++) {
        if (this.#charts[level[corner]] === chart) continue;
        const donor = this.#nearestInChart(level[corner], chart);
        corners.uvs.set(vertices.uvs.subarray(donor * 2, donor * 2 + 2), corner * 2);
        corners.colors.set(vertices.colors.subarray(donor * 4, donor * 4 + 4), corner * 4);
      }
    }
    const indices = level.map((_, corner) => corner);
    mendNormals(corners, indices);
    return { vertices: corners, indices, materials };
  }

  /**
   * Votes by what shows from outside. Where a simplified head pokes through its helmet, it takes the helmet's
   * paint. Only what moves with the triangle can cover it.
   */
  #chooseChart(level: Uint32Array, triangle: number, normal: Float64Array, reach: number): number {
    const { indices, vertices } = this.#mesh;
    const corners = level.subarray(triangle * 3, triangle * 3 + 3);
    const bones = corners.map((vertex) => vertices.joints[vertex * 4]);
    const charts = corners.map((vertex) => this.#charts[vertex]);
    const mayCover = (other: number) =>
      dot(normal, 0, this.#facing, other * 3) > 0 &&
      (charts.includes(this.#charts[indices[other * 3]]) ||
        bones.includes(vertices.joints[indices[other * 3] * 4]));

    let winner = charts[0];
    const votes = new Map([[winner, 0]]);
    for (const shares of VOTERS) {
      pointOn(this.#positions, level, triangle, shares, this.#point);
      const seen = this.#surface.outermost(this.#point, normal, reach, mayCover);
      if (seen < 0) continue;
      const chart = this.#charts[indices[seen * 3]];
      votes.set(chart, (votes.get(chart) ?? 0) + 1);
      if (votes.get(chart)! > votes.get(winner)!) winner = chart;
      if (votes.get(winner)! > VOTERS.length / 2) break;
    }
    return winner;
  }

  #nearestInChart(vertex: number, chart: number): number {
    const { indices } = this.#mesh;
    const point = this.#positions.subarray(vertex * 3, vertex * 3 + 3);
    this.#surface.distanceTo(point, 0, (triangle) => this.#charts[indices[triangle * 3]] === chart);
    const distance = (other: number) =>
      point.reduce((sum, value, axis) => sum + (value - this.#positions[other * 3 + axis]) ** 2, 0);
    const at = this.#surface.triangle * 3;
    return indices.subarray(at, at + 3).reduce((a, b) => (distance(b) < distance(a) ? b : a));
  }
}

function mendNormals({ positions, normals }: BakedVertices, indices: Uint32Array): void {
  const faces = normalizeEach(areaNormals(positions, indices));
  for (let corner = 0; corner < indices.length; corner++) {
    const face = corner - (corner % 3);
    if (dot(normals, corner * 3, faces, face) < LEAST_NORMAL_AGREEMENT) {
      normals.set(faces.subarray(face, face + 3), corner * 3);
    }
  }
}

function dot(a: ArrayLike<number>, aAt: number, b: ArrayLike<number>, bAt: number): number {
  return a[aAt] * b[bAt] + a[aAt + 1] * b[bAt + 1] + a[aAt + 2] * b[bAt + 2];
}
