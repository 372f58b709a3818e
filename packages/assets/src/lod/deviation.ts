import { type BakedVertices, skinPositions } from '@muster/shared';
import { loadVector } from '../geometry/vectors.ts';
import { countUp } from '../geometry/vertices.ts';
import type { Original } from './original.ts';
import { Surface } from './surface.ts';
import { pointOn } from './triangle.ts';

const MIDDLES = [
  [1 / 3, 1 / 3, 1 / 3],
  [0.5, 0.5, 0],
  [0, 0.5, 0.5],
  [0.5, 0, 0.5],
].map((shares) => Float64Array.from(shares));

const point = new Float64Array(3);

/**
 * The furthest that the original and a level, given as three `corners` a triangle, get from each other in any
 * pose, or `least` if that is more. The simplifier's own figure is an average, and knows nothing of poses.
 */
export function measureDeviation({ mesh, poses }: Original, corners: BakedVertices, least = 0): number {
  // A triangle that is near enough to a point in one pose nearly always is in the next, which saves the search.
  const nearVertices = new Int32Array(mesh.vertices.count).fill(-1);
  const nearCorners = new Int32Array(corners.count).fill(-1);
  const nearMiddles = new Int32Array((corners.count / 3) * MIDDLES.length).fill(-1);
  let furthest = least;
  let level: Surface | undefined;
  for (const { frame, surface } of poses) {
    const positions = skinPositions(corners, frame);
    level = level?.movedTo(positions) ?? new Surface(positions, countUp(corners.count));
    furthest = measureVertices(surface.positions, level, furthest, nearVertices);
    furthest = measureMiddles(level, surface, furthest, nearMiddles);
    furthest = measureVertices(positions, surface, furthest, nearCorners);
  }
  return furthest;
}

/** How far every `stride`th vertex is from the triangles of `level`. */
export function measureGaps(positions: Float32Array, level: Uint32Array, stride = 1): Float64Array {
  const surface = new Surface(positions, level);
  const gaps = new Float64Array(Math.ceil(positions.length / 3 / stride));
  for (let at = 0; at < gaps.length; at++)
    gaps[at] = surface.distanceTo(loadVector(positions, at * stride, point));
  return gaps;
}

function measureVertices(positions: Float32Array, to: Surface, least: number, near: Int32Array): number {
  let furthest = least;
  for (let vertex = 0; vertex < near.length; vertex++) {
    if (near[vertex] >= 0) to.triangle = near[vertex];
    furthest = Math.max(furthest, to.distanceTo(loadVector(positions, vertex, point), furthest));
    near[vertex] = to.triangle;
  }
  return furthest;
}

function measureMiddles(
  { positions, indices }: Surface,
  to: Surface,
  least: number,
  near: Int32Array,
): number {
  let furthest = least;
  for (let at = 0; at < near.length; at++) {
    pointOn(positions, indices, Math.floor(at / MIDDLES.length), MIDDLES[at % MIDDLES.length], point);
    if (near[at] >= 0) to.triangle = near[at];
    furthest = Math.max(furthest, to.distanceTo(point, furthest));
    near[at] = to.triangle;
  }
  return furthest;
}
