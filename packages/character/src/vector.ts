import type { Point3 } from '@muster/shared';

// The physics has the like. These are also given whole states, and V8 tunes a function to the shapes that it has
// seen: with one set for both, a step takes about a tenth longer.

export function createVector(): Point3 {
  return { x: 0, y: 0, z: 0 };
}

export function set(out: Point3, x: number, y: number, z: number): Point3 {
  out.x = x;
  out.y = y;
  out.z = z;
  return out;
}

export function copy(out: Point3, from: Readonly<Point3>): Point3 {
  return set(out, from.x, from.y, from.z);
}

export function scale(out: Point3, from: Readonly<Point3>, factor: number): Point3 {
  return set(out, from.x * factor, from.y * factor, from.z * factor);
}

export function addScaled(out: Point3, vector: Readonly<Point3>, factor: number): Point3 {
  return set(out, out.x + vector.x * factor, out.y + vector.y * factor, out.z + vector.z * factor);
}

export function dot(a: Readonly<Point3>, b: Readonly<Point3>): number {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

/** It avoids `Math.hypot`, which is slow and which engines round differently. */
export function lengthOf(vector: Readonly<Point3>): number {
  return Math.sqrt(dot(vector, vector));
}
