import { Surface } from './surface.ts';
import { pointOn } from './triangle.ts';

const PROBES = [
  [1 / 3, 1 / 3, 1 / 3],
  [0.5, 0.5, 0],
  [0, 0.5, 0.5],
  [0.5, 0, 0.5],
];

/**
 * For each of `levels`, the furthest that it and `full` get from each other in this pose. The simplifier's
 * own figure is an average, and knows nothing of poses.
 */
export function measureDeviations(
  positions: Float32Array,
  full: Uint32Array,
  levels: readonly Uint32Array[],
): number[] {
  const fullSurface = new Surface(positions, full);
  const point = new Float64Array(3);
  return levels.map((level) => {
    let furthest = findFurthestVertex(positions, level).distance;
    // A level's corners are vertices of the full mesh, so only its faces and edges can stray.
    for (let triangle = 0; triangle < level.length / 3; triangle++) {
      for (const shares of PROBES) {
        pointOn(positions, level, triangle, shares, point);
        furthest = Math.max(furthest, fullSurface.distanceTo(point, furthest));
      }
    }
    return furthest;
  });
}

export function findFurthestVertex(
  positions: Float32Array,
  level: Uint32Array,
): { vertex: number; distance: number } {
  const surface = new Surface(positions, level);
  const point = new Float64Array(3);
  const furthest = { vertex: 0, distance: 0 };
  for (let vertex = 0; vertex * 3 < positions.length; vertex++) {
    for (let axis = 0; axis < 3; axis++) point[axis] = positions[vertex * 3 + axis];
    const distance = surface.distanceTo(point, furthest.distance);
    if (distance <= furthest.distance) continue;
    furthest.vertex = vertex;
    furthest.distance = distance;
  }
  return furthest;
}
