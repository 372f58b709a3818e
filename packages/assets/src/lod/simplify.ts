import type { BakedVertices } from '@muster/shared';
import { MeshoptSimplifier } from 'meshoptimizer/simplifier';

/** Against position, which weighs 1. Paint weighs little, since the outline is what shows from afar. */
const WEIGHTS = { normal: 0.05, uv: 0.15, color: 0.15, movement: 3 };
const ANY_ERROR = 1e9;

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

  reduce(indices: Uint32Array, triangles: number): Uint32Array {
    const target = Math.min(triangles * 3, indices.length);
    const [level] = MeshoptSimplifier.simplifyWithAttributes(
      indices,
      this.#positions,
      3,
      this.#attributes,
      this.#weights.length,
      this.#weights,
      null,
      target,
      ANY_ERROR,
      ['Permissive'],
    );
    if (level.length > 0 && level.length <= target) return level;
    // Tangled topology can stall edge collapses. Clustering ignores topology.
    return MeshoptSimplifier.simplifySloppy(indices, this.#positions, 3, null, target, 1)[0];
  }
}
