import type { Box, Vec3 } from '@muster/shared';
import { dotAt } from './vectors.ts';

/** The box of `positions`, grown from `start` if that is given. */
export function boxOf(positions: ArrayLike<number>, start?: Box): Box {
  const min: [number, number, number] = start ? [...start.min] : [Infinity, Infinity, Infinity];
  const max: [number, number, number] = start ? [...start.max] : [-Infinity, -Infinity, -Infinity];
  for (let axis = 0; axis < 3; axis++) {
    let [low, high] = [min[axis], max[axis]];
    for (let at = axis; at < positions.length; at += 3) {
      if (positions[at] < low) low = positions[at];
      if (positions[at] > high) high = positions[at];
    }
    [min[axis], max[axis]] = [low, high];
  }
  return { min, max };
}

export function sizeOf({ min, max }: Box): Vec3 {
  return [max[0] - min[0], max[1] - min[1], max[2] - min[2]];
}

export function diagonalOf(box: Box): number {
  return Math.hypot(...sizeOf(box));
}

/** Three a triangle: its normal, as long as its area. Single precision would overflow on a large model. */
export function areaNormals(positions: Float32Array, indices: Uint32Array): Float64Array {
  const normals = new Float64Array(indices.length);
  for (let at = 0; at < indices.length; at += 3) {
    const a = indices[at] * 3;
    const b = indices[at + 1] * 3;
    const c = indices[at + 2] * 3;
    for (let axis = 0; axis < 3; axis++) {
      const u = (axis + 1) % 3;
      const v = (axis + 2) % 3;
      const forward = (positions[b + u] - positions[a + u]) * (positions[c + v] - positions[a + v]);
      const backward = (positions[b + v] - positions[a + v]) * (positions[c + u] - positions[a + u]);
      normals[at + axis] = (forward - backward) / 2;
    }
  }
  return normals;
}

export function triangleAreas(positions: Float32Array, indices: Uint32Array): Float64Array {
  const normals = areaNormals(positions, indices);
  const areas = new Float64Array(indices.length / 3);
  for (let at = 0; at < areas.length; at++) areas[at] = Math.sqrt(dotAt(normals, at, normals, at));
  return areas;
}

/** The value below which lies `share` (0 to 1) of the total weight. */
export function quantile(values: ArrayLike<number>, share: number, weights?: ArrayLike<number>): number {
  // Sorting bare numbers needs no callback, and is many times quicker than sorting their indices.
  const sorted = new Float64Array(values).toSorted();
  function weightUpTo(limit: number): number {
    let sum = 0;
    for (let at = 0; at < values.length; at++) if (values[at] <= limit) sum += weights?.[at] ?? 1;
    return sum;
  }
  const wanted = share * weightUpTo(Infinity);
  let low = 0;
  for (let high = sorted.length - 1; low < high;) {
    const middle = (low + high) >> 1;
    if (weightUpTo(sorted[middle]) > wanted) high = middle;
    else low = middle + 1;
  }
  return sorted[low];
}
