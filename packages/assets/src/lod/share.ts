import { triangleAreas } from '../geometry/measure.ts';
import type { Mesh } from '../geometry/mesh.ts';
import { countUp, findTwins } from '../geometry/vertices.ts';
import { LOOK, type Looks } from './looks.ts';

/** A merge may change the look by 1 over a square whose side is this many times the level's error. */
const ALLOWANCE = 0.45;
/** Against a colour's change from black to white, which weighs 1. */
const NORMAL_WEIGHT = 0.35;
/** The cosine beyond which normals belong to the two sides of a sheet, and their mean would be no direction. */
const LEAST_AGREEMENT = -0.3;

/**
 * Merges the corners at one place wherever the seam between them shows less than the level's `error` does. `mesh`
 * has a vertex a corner, and `values` its look. Returns the new indices, and leaves each merged look in `values`.
 */
export function shareVertices(mesh: Mesh, values: Float32Array, looks: Looks, error: number): Uint32Array {
  const areas = triangleAreas(mesh.vertices.positions, mesh.indices);
  const weights = Float64Array.from(mesh.indices, (_, corner) => areas[Math.floor(corner / 3)] / 3 + 1e-30);
  const merged = countUp(mesh.indices.length);
  const allowed = (error * ALLOWANCE) ** 2;
  for (const corners of groupCorners(mesh, looks)) {
    // The largest go first, so that slivers join them and do not bridge them.
    const leaders: number[] = [];
    for (const corner of corners.toSorted((a, b) => weights[b] - weights[a])) {
      let least = allowed;
      for (const leader of leaders) {
        const weight = (weights[leader] * weights[corner]) / (weights[leader] + weights[corner]);
        const cost = weight * squaredDifference(values, leader * LOOK.size, corner * LOOK.size);
        if (cost <= least) [least, merged[corner]] = [cost, leader];
      }
      const leader = merged[corner];
      if (leader === corner) {
        leaders.push(corner);
        continue;
      }
      weights[leader] += weights[corner];
      for (let lane = 0; lane < LOOK.size; lane++) {
        const at = leader * LOOK.size + lane;
        values[at] += ((values[corner * LOOK.size + lane] - values[at]) * weights[corner]) / weights[leader];
      }
    }
  }
  return merged;
}

/** Corners that could be one vertex: they move alike, and differ in nothing but their looks. */
function groupCorners({ vertices, indices, materials }: Mesh, looks: Looks): Iterable<number[]> {
  const finishes = materials.map((material) => looks.finishOf(material));
  const isPlain = (corner: number) => looks.isPlain(materials[Math.floor(corner / 3)]);
  const twins = findTwins(vertices.count, [
    vertices.positions,
    vertices.joints,
    vertices.weights,
    indices.map((corner) => finishes[Math.floor(corner / 3)]),
    vertices.uvs.map((value, at) => (isPlain(at >> 1) ? 0 : value)),
    vertices.colors.map((value, at) => (isPlain(at >> 2) ? 0 : value)),
  ]);
  const groups = new Map<number, number[]>();
  for (const [corner, twin] of twins.entries()) {
    if (twin === corner) groups.set(twin, []);
    groups.get(twin)!.push(corner);
  }
  return groups.values();
}

function squaredDifference(values: Float32Array, a: number, b: number): number {
  let sum = 0;
  let agreement = 0;
  // The eye judges colours more by their roots than by their linear values.
  for (let lane = 0; lane < LOOK.normal; lane++)
    sum += (Math.sqrt(values[a + lane]) - Math.sqrt(values[b + lane])) ** 2;
  for (let lane = LOOK.normal; lane < LOOK.size; lane++) {
    sum += (NORMAL_WEIGHT * (values[a + lane] - values[b + lane])) ** 2;
    agreement += values[a + lane] * values[b + lane];
  }
  return agreement < LEAST_AGREEMENT ? Infinity : sum;
}
