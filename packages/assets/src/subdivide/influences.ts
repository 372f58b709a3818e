import type { Edges } from '../geometry/subdivide.ts';

/** Four a vertex, heaviest first. The weights sum to 1, no joint comes twice, and a spare lane is all zero. */
export interface Influences {
  readonly joints: Uint16Array<ArrayBuffer>;
  readonly weights: Float32Array<ArrayBuffer>;
}

/** A `JOINTS_n` and its `WEIGHTS_n`, as the file has them. */
export interface InfluenceSet {
  readonly joints: ArrayLike<number>;
  readonly weights: ArrayLike<number>;
}

/** Adds up one vertex's weights joint by joint, since a joint may sit in any lane. */
class Tally {
  readonly result: Influences;
  readonly #joints: Uint16Array;
  readonly #weights: Float64Array;
  #count = 0;

  constructor(vertexCount: number, setCount: number) {
    this.result = { joints: new Uint16Array(vertexCount * 4), weights: new Float32Array(vertexCount * 4) };
    this.#joints = new Uint16Array(setCount * 4);
    this.#weights = new Float64Array(setCount * 4);
  }

  add({ joints, weights }: InfluenceSet, vertex: number): void {
    for (let lane = vertex * 4; lane < vertex * 4 + 4; lane++) {
      if (weights[lane] <= 0) continue;
      let slot = 0;
      while (slot < this.#count && this.#joints[slot] !== joints[lane]) slot++;
      if (slot === this.#count) this.#weights[this.#count++] = 0;
      this.#joints[slot] = joints[lane];
      this.#weights[slot] += weights[lane];
    }
  }

  /** Keeps the four heaviest. Ties go to the lower joint, so that both sides of a seam keep the same four. */
  finish(vertex: number, jointIfWeightless = 0): void {
    const joints = this.#joints;
    const weights = this.#weights;
    for (let slot = 1; slot < this.#count; slot++) {
      const joint = joints[slot];
      const weight = weights[slot];
      let rank = slot;
      for (; rank > 0 && (weight - weights[rank - 1] || joints[rank - 1] - joint) > 0; rank--) {
        joints[rank] = joints[rank - 1];
        weights[rank] = weights[rank - 1];
      }
      joints[rank] = joint;
      weights[rank] = weight;
    }
    const kept = Math.min(this.#count, 4);
    let total = 0;
    for (let rank = 0; rank < kept; rank++) total += weights[rank];
    if (kept === 0) {
      this.result.joints[vertex * 4] = jointIfWeightless;
      this.result.weights[vertex * 4] = 1;
    }
    for (let rank = 0; rank < kept; rank++) {
      const weight = Math.fround(weights[rank] / total);
      this.result.weights[vertex * 4 + rank] = weight;
      this.result.joints[vertex * 4 + rank] = weight > 0 ? joints[rank] : 0;
    }
    this.#count = 0;
  }
}

export function mergeInfluences(
  sets: readonly InfluenceSet[],
  vertexCount: number,
  jointCount: number,
): Influences {
  const tally = new Tally(vertexCount, sets.length);
  for (let vertex = 0; vertex < vertexCount; vertex++) {
    for (const set of sets) tally.add(set, vertex);
    // With no weight at all, a vertex follows the first joint that it names, as it does in a bake.
    const named = sets[0].joints[vertex * 4];
    tally.finish(vertex, named < jointCount ? named : 0);
  }
  return tally.result;
}

export function withMidpointInfluences(coarse: Influences, { vertexCount, ends }: Edges): Influences {
  const tally = new Tally(vertexCount + ends.length / 2, 2);
  tally.result.joints.set(coarse.joints);
  tally.result.weights.set(coarse.weights);
  for (let end = 0; end < ends.length; end += 2) {
    tally.add(coarse, ends[end]);
    tally.add(coarse, ends[end + 1]);
    tally.finish(vertexCount + end / 2);
  }
  return tally.result;
}
