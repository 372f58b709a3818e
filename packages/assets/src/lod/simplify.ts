import type { BakedVertices } from '@muster/shared';
import { MeshoptSimplifier } from 'meshoptimizer/simplifier';
import { findFurthestVertex } from './deviation.ts';

/** Against position, which weighs 1. Paint weighs little, since the outline is what shows from afar. */
const WEIGHTS = { normal: 0.05, uv: 0.15, color: 0.15, movement: 3 };
const ANY_ERROR = 1e9;
const OVERSHOOT = 1.1;

export class Simplifier {
  readonly #positions: Float32Array;
  readonly #attributes: Float32Array;
  readonly #weights: number[];

  /** How each vertex moves from `positions` to each of `poses` counts too, which keeps knees and elbows. */
  constructor(vertices: BakedVertices, positions: Float32Array, poses: readonly Float32Array[]) {
    const extent = MeshoptSimplifier.getScale(positions, 3) || 1;
    const columns = [
      { values: vertices.normals, weight: WEIGHTS.normal },
      { values: vertices.uvs, weight: WEIGHTS.uv },
      { values: vertices.colors, weight: WEIGHTS.color / 255 },
      ...poses.map((pose) => ({
        values: pose.map((value, at) => (value - positions[at]) / extent),
        weight: WEIGHTS.movement,
      })),
    ];
    this.#positions = positions;
    this.#weights = columns.flatMap(({ values, weight }) =>
      Array<number>(values.length / vertices.count).fill(weight),
    );
    this.#attributes = new Float32Array(vertices.count * this.#weights.length);
    for (let vertex = 0, cursor = 0; vertex < vertices.count; vertex++) {
      for (const { values } of columns) {
        const width = values.length / vertices.count;
        for (let lane = 0; lane < width; lane++) this.#attributes[cursor++] = values[vertex * width + lane];
      }
    }
  }

  /**
   * The best of `attempts`. A thin part such as a sword has so little area that it vanishes cheaply, so each
   * attempt pins the vertex that the one before left furthest behind.
   */
  reduce(indices: Uint32Array, triangles: number, attempts: number): Uint32Array {
    const pinned = new Uint8Array(this.#positions.length / 3);
    let best = this.#collapse(indices, triangles, pinned);
    if (attempts === 1) return best;

    const places = MeshoptSimplifier.generatePositionRemap(this.#positions, 3);
    let furthest = findFurthestVertex(this.#positions, best);
    let leastDistance = furthest.distance;
    for (let attempt = 1; attempt < attempts; attempt++) {
      for (let vertex = 0; vertex < pinned.length; vertex++) {
        if (places[vertex] === places[furthest.vertex]) pinned[vertex] = 1;
      }
      const level = this.#collapse(indices, triangles, pinned);
      furthest = findFurthestVertex(this.#positions, level);
      if (furthest.distance < leastDistance) [best, leastDistance] = [level, furthest.distance];
    }
    return best;
  }

  #collapse(indices: Uint32Array, triangles: number, pinned: Uint8Array): Uint32Array {
    const target = Math.min(triangles * 3, indices.length);
    const [level] = MeshoptSimplifier.simplifyWithAttributes(
      indices,
      this.#positions,
      3,
      this.#attributes,
      this.#weights.length,
      this.#weights,
      pinned,
      target,
      ANY_ERROR,
      ['Permissive'],
    );
    if (level.length > 0 && level.length <= target * OVERSHOOT) return level;
    // Tangled topology can stall edge collapses. Clustering ignores topology.
    return MeshoptSimplifier.simplifySloppy(indices, this.#positions, 3, null, target, 1)[0];
  }
}
