import { clamp } from '@muster/shared';
import { vec3d } from 'wgpu-matrix';

const edgeU = vec3d.create();
const edgeV = vec3d.create();
const offset = vec3d.create();
const across = vec3d.create();

/** How far along `direction` the line through `point` meets the triangle. NaN if it misses. */
export function crossing(
  point: Float64Array,
  direction: Float64Array,
  positions: Float32Array,
  indices: Uint32Array,
  triangle: number,
): number {
  for (let axis = 0; axis < 3; axis++) {
    const origin = positions[indices[triangle * 3] * 3 + axis];
    edgeU[axis] = positions[indices[triangle * 3 + 1] * 3 + axis] - origin;
    edgeV[axis] = positions[indices[triangle * 3 + 2] * 3 + axis] - origin;
    offset[axis] = point[axis] - origin;
  }
  const determinant = vec3d.dot(edgeU, vec3d.cross(direction, edgeV, across));
  const s = vec3d.dot(offset, across) / determinant;
  const t = vec3d.dot(direction, vec3d.cross(offset, edgeU, across)) / determinant;
  return s >= 0 && t >= 0 && s + t <= 1 ? vec3d.dot(edgeV, across) / determinant : NaN;
}

export function squaredToTriangle(
  point: Float64Array,
  positions: Float32Array,
  indices: Uint32Array,
  triangle: number,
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
  const s = (vv * uw - uv * vw) / determinant;
  const t = (uu * vw - uv * uw) / determinant;
  const overFace = determinant > uu * vv * 1e-12 && s >= 0 && t >= 0 && s + t <= 1;
  const squared = overFace
    ? ww - s * uw - t * vw
    : Math.min(
        squaredToEdge(uu, uw, ww),
        squaredToEdge(vv, vw, ww),
        squaredToEdge(uu - 2 * uv + vv, vw - uw - uv + uu, ww - 2 * uw + uu),
      );
  return Math.max(squared, 0);
}

/** From the dot products of an edge e, and of w, which runs from the edge's start to the point. */
function squaredToEdge(ee: number, ew: number, ww: number): number {
  const along = ee > 0 ? clamp(ew / ee, 0, 1) : 0;
  return ww - 2 * along * ew + along * along * ee;
}

/** The point of a triangle with these shares of its corners. */
export function pointOn(
  positions: Float32Array,
  indices: Uint32Array,
  triangle: number,
  shares: readonly number[],
  out: Float64Array,
): Float64Array {
  out.fill(0);
  for (let corner = 0; corner < 3; corner++) {
    const at = indices[triangle * 3 + corner] * 3;
    for (let axis = 0; axis < 3; axis++) out[axis] += positions[at + axis] * shares[corner];
  }
  return out;
}
