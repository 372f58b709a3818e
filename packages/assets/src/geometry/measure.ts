import type { Box, Vec3 } from '@muster/shared';

/** The box of `positions`, grown from `start` if that is given. */
export function boxOf(positions: ArrayLike<number>, start?: Box): Box {
  const min: [number, number, number] = start ? [...start.min] : [Infinity, Infinity, Infinity];
  const max: [number, number, number] = start ? [...start.max] : [-Infinity, -Infinity, -Infinity];
  for (let at = 0; at < positions.length; at += 3) {
    for (let axis = 0; axis < 3; axis++) {
      const value = positions[at + axis];
      if (value < min[axis]) min[axis] = value;
      if (value > max[axis]) max[axis] = value;
    }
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
  return new Float64Array(indices.length / 3).map((_, triangle) =>
    Math.hypot(normals[triangle * 3], normals[triangle * 3 + 1], normals[triangle * 3 + 2]),
  );
}

/** The value below which lies `share` (0 to 1) of the total weight. */
export function quantile(values: ArrayLike<number>, share: number, weights?: ArrayLike<number>): number {
  const order = new Uint32Array(values.length).map((_, index) => index).sort((a, b) => values[a] - values[b]);
  let remaining = share * order.reduce((sum, index) => sum + (weights?.[index] ?? 1), 0);
  for (const index of order) {
    remaining -= weights?.[index] ?? 1;
    if (remaining < 0) return values[index];
  }
  return values[order[order.length - 1]];
}
