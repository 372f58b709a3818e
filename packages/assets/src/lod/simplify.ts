import type { BakedVertices } from '@muster/shared';
import { MeshoptSimplifier } from 'meshoptimizer/simplifier';
import { triangleAreas } from '../geometry/measure.ts';
import { measureGaps } from './deviation.ts';

/** Against position, which weighs 1. Paint weighs little, since the outline is what shows from afar. */
const WEIGHTS = { normal: 0.05, uv: 0.15, color: 0.15, movement: 3 };
const ANY_ERROR = 1e30;
/** A reduction that keeps less than this share of the area is compared with clustering. */
const LEAST_AREA = 0.6;
/** Clustering looks rougher, so it wins only by leaving at most this share of the average gap. */
const CLUSTERED_GAP = 0.7;
const GAP_SAMPLES = 500;

export interface Restraints {
  /** 1 for each vertex that must stay. */
  readonly locks?: Uint8Array;
  /** It stops short of its target rather than go beyond this `cost`. */
  readonly mostCost?: number;
}

export class Simplifier {
  /** meshoptimizer's estimate of what the last reduction lost, in the mesh's units. */
  cost = 0;
  readonly #positions: Float32Array;
  readonly #attributes: Float32Array;
  readonly #weights: number[];

  /** How each vertex moves from `positions` to each of `poses` counts too, which keeps knees and elbows. */
  constructor(vertices: BakedVertices, positions: Float32Array, poses: readonly Float32Array[]) {
    const { count } = vertices;
    const extent = MeshoptSimplifier.getScale(positions, 3) || 1;
    const lanes = [
      { values: vertices.normals, weight: WEIGHTS.normal },
      { values: vertices.uvs, weight: WEIGHTS.uv },
      { values: new Float32Array(vertices.colors), weight: WEIGHTS.color / 255 },
      ...poses.map((pose) => ({ values: difference(pose, positions), weight: WEIGHTS.movement / extent })),
    ]
      .flatMap(({ values, weight }) => {
        const width = values.length / count;
        return Array.from({ length: width }, (_, first) => ({ values, weight, width, first }));
      })
      // Each lane costs time, even one that says nothing.
      .filter(({ values, width, first }) => varies(values, first, width));
    this.#positions = positions;
    this.#weights = lanes.map(({ weight }) => weight);
    this.#attributes = new Float32Array(count * lanes.length);
    for (const [lane, { values, width, first }] of lanes.entries()) {
      for (let vertex = 0; vertex < count; vertex++)
        this.#attributes[vertex * lanes.length + lane] = values[vertex * width + first];
    }
  }

  reduce(indices: Uint32Array, triangles: number, { locks, mostCost }: Restraints = {}): Uint32Array {
    const target = Math.min(triangles * 3, indices.length);
    const [level, cost] = MeshoptSimplifier.simplifyWithAttributes(
      indices,
      this.#positions,
      3,
      this.#attributes,
      this.#weights.length,
      this.#weights,
      locks ?? null,
      target,
      mostCost ?? ANY_ERROR,
      ['Permissive', 'ErrorAbsolute', 'PreserveFolds'],
    );
    this.cost = cost;
    const arrived = level.length > 0 && (level.length <= target || mostCost !== undefined);
    if (arrived && this.#areaOf(level) >= this.#areaOf(indices) * LEAST_AREA) return level;
    // Edge collapses stall in tangled topology, and throw away loose scraps. Clustering ignores topology.
    const [clustered] = MeshoptSimplifier.simplifySloppy(
      indices,
      this.#positions,
      3,
      locks ?? null,
      target,
      1,
    );
    if (!arrived) return clustered;
    return clustered.length > 0 && this.#gapOf(clustered) < this.#gapOf(level) * CLUSTERED_GAP
      ? clustered
      : level;
  }

  #gapOf(indices: Uint32Array): number {
    const stride = Math.ceil(this.#positions.length / 3 / GAP_SAMPLES);
    return measureGaps(this.#positions, indices, stride).reduce((sum, gap) => sum + gap, 0);
  }

  #areaOf(indices: Uint32Array): number {
    return triangleAreas(this.#positions, indices).reduce((sum, area) => sum + area, 0);
  }
}

function difference(a: Float32Array, b: Float32Array): Float32Array {
  const result = new Float32Array(a.length);
  for (let at = 0; at < a.length; at++) result[at] = a[at] - b[at];
  return result;
}

function varies(values: Float32Array, first: number, stride: number): boolean {
  for (let at = first; at < values.length; at += stride) if (values[at] !== values[first]) return true;
  return false;
}
