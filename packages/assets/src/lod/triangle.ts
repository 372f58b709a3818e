import { clamp } from '@muster/shared';

/** How far along `direction` the line through `point` meets the triangle. NaN if it misses. */
export function crossing(
  point: Float64Array,
  direction: Float64Array,
  positions: Float32Array,
  indices: Uint32Array,
  triangle: number,
): number {
  const a = indices[triangle * 3] * 3;
  const b = indices[triangle * 3 + 1] * 3;
  const c = indices[triangle * 3 + 2] * 3;
  let determinant = 0;
  let s = 0;
  let t = 0;
  let along = 0;
  // Triple products of the direction, the edges u = b - a and v = c - a, and w = point - a.
  for (let i = 0, j = 1, k = 2; i < 3; i++, j = k, k = i - 1) {
    const uj = positions[b + j] - positions[a + j];
    const uk = positions[b + k] - positions[a + k];
    const p =
      direction[j] * (positions[c + k] - positions[a + k]) -
      direction[k] * (positions[c + j] - positions[a + j]);
    const q = (point[j] - positions[a + j]) * uk - (point[k] - positions[a + k]) * uj;
    determinant += (positions[b + i] - positions[a + i]) * p;
    s += (point[i] - positions[a + i]) * p;
    t += direction[i] * q;
    along += (positions[c + i] - positions[a + i]) * q;
  }
  s /= determinant;
  t /= determinant;
  return s >= 0 && t >= 0 && s + t <= 1 ? along / determinant : NaN;
}

/** The squared distance from `point`. `shares` gets each corner's share of the triangle's nearest point. */
export function squaredToTriangle(
  point: Float64Array,
  positions: Float32Array,
  indices: Uint32Array,
  triangle: number,
  shares: Float64Array,
): number {
  const a = indices[triangle * 3] * 3;
  const b = indices[triangle * 3 + 1] * 3;
  const c = indices[triangle * 3 + 2] * 3;
  // Dot products of the edges u = b - a and v = c - a, and of w = point - a.
  let uu = 0;
  let uv = 0;
  let vv = 0;
  let uw = 0;
  let vw = 0;
  let ww = 0;
  for (let axis = 0; axis < 3; axis++) {
    const u = positions[b + axis] - positions[a + axis];
    const v = positions[c + axis] - positions[a + axis];
    const w = point[axis] - positions[a + axis];
    uu += u * u;
    uv += u * v;
    vv += v * v;
    uw += u * w;
    vw += v * w;
    ww += w * w;
  }
  const determinant = uu * vv - uv * uv;
  let s = (vv * uw - uv * vw) / determinant;
  let t = (uu * vw - uv * uw) / determinant;
  let squared = ww - s * uw - t * vw;
  if (!(determinant > uu * vv * 1e-12 && s >= 0 && t >= 0 && s + t <= 1)) {
    // The third edge is e = c - b, and x = point - b.
    const ee = uu - 2 * uv + vv;
    const ex = vw - uw - uv + uu;
    const onU = uu > 0 ? clamp(uw / uu, 0, 1) : 0;
    const onV = vv > 0 ? clamp(vw / vv, 0, 1) : 0;
    const onE = ee > 0 ? clamp(ex / ee, 0, 1) : 0;
    const toU = ww + onU * (onU * uu - 2 * uw);
    const toV = ww + onV * (onV * vv - 2 * vw);
    const toE = ww - 2 * uw + uu + onE * (onE * ee - 2 * ex);
    squared = Math.min(toU, toV, toE);
    s = squared === toU ? onU : squared === toV ? 0 : 1 - onE;
    t = squared === toU ? 0 : squared === toV ? onV : onE;
  }
  shares[0] = 1 - s - t;
  shares[1] = s;
  shares[2] = t;
  return Math.max(squared, 0);
}

/** The point of a triangle with these shares of its corners. */
export function pointOn(
  positions: Float32Array,
  indices: Uint32Array,
  triangle: number,
  shares: Float64Array,
  out: Float64Array,
): Float64Array {
  const a = indices[triangle * 3] * 3;
  const b = indices[triangle * 3 + 1] * 3;
  const c = indices[triangle * 3 + 2] * 3;
  for (let axis = 0; axis < 3; axis++) {
    out[axis] =
      positions[a + axis] * shares[0] + positions[b + axis] * shares[1] + positions[c + axis] * shares[2];
  }
  return out;
}
