import type { Point3, Rotation } from '@muster/shared';

// Only arithmetic and square roots are used, which give the same bits in every JavaScript engine.

export const ORIGIN: Readonly<Point3> = { x: 0, y: 0, z: 0 };
export const UP: Readonly<Point3> = { x: 0, y: 1, z: 0 };
export const NO_ROTATION: Readonly<Rotation> = { x: 0, y: 0, z: 0, w: 1 };

export function createPoint({ x, y, z }: Readonly<Point3> = ORIGIN): Point3 {
  return { x, y, z };
}

/** Of points that are three numbers each. */
export function pointAt(numbers: ArrayLike<number>, index: number): Point3 {
  return { x: numbers[index * 3], y: numbers[index * 3 + 1], z: numbers[index * 3 + 2] };
}

export function setPoint(out: Point3, x: number, y: number, z: number): Point3 {
  out.x = x;
  out.y = y;
  out.z = z;
  return out;
}

export function copyPoint(out: Point3, from: Readonly<Point3>): Point3 {
  return setPoint(out, from.x, from.y, from.z);
}

export function scale(out: Point3, a: Readonly<Point3>, factor: number): Point3 {
  return setPoint(out, a.x * factor, a.y * factor, a.z * factor);
}

export function addScaled(out: Point3, a: Readonly<Point3>, b: Readonly<Point3>, factor: number): Point3 {
  return setPoint(out, a.x + b.x * factor, a.y + b.y * factor, a.z + b.z * factor);
}

export function subtract(out: Point3, a: Readonly<Point3>, b: Readonly<Point3>): Point3 {
  return setPoint(out, a.x - b.x, a.y - b.y, a.z - b.z);
}

export function cross(out: Point3, a: Readonly<Point3>, b: Readonly<Point3>): Point3 {
  return setPoint(out, a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

export function dot(a: Readonly<Point3>, b: Readonly<Point3>): number {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

export function lengthOf(a: Readonly<Point3>): number {
  return Math.sqrt(dot(a, a));
}

/** Orders points by height, then X, then Z. It is 0 for equal ones. */
export function comparePoints(a: Readonly<Point3>, b: Readonly<Point3>): number {
  return a.y - b.y || a.x - b.x || a.z - b.z;
}

export function isSameRotation(a: Readonly<Rotation>, b: Readonly<Rotation>): boolean {
  return comparePoints(a, b) === 0 && a.w === b.w;
}

/** A `sense` of -1 undoes the rotation. */
export function rotate(
  out: Point3,
  point: Readonly<Point3>,
  rotation: Readonly<Rotation>,
  sense: 1 | -1 = 1,
): Point3 {
  const { x, y, z } = rotation;
  const w = rotation.w * sense;
  const tx = 2 * (y * point.z - z * point.y);
  const ty = 2 * (z * point.x - x * point.z);
  const tz = 2 * (x * point.y - y * point.x);
  return setPoint(
    out,
    point.x + w * tx + y * tz - z * ty,
    point.y + w * ty + z * tx - x * tz,
    point.z + w * tz + x * ty - y * tx,
  );
}

/** Copies a rotation, and brings it to unit length. */
export function copyRotation(out: Rotation, { x, y, z, w }: Readonly<Rotation>): Rotation {
  const length = Math.sqrt(x * x + y * y + z * z + w * w);
  out.x = x / length;
  out.y = y / length;
  out.z = z / length;
  out.w = w / length;
  return out;
}

export function createRotation(from: Readonly<Rotation> = NO_ROTATION): Rotation {
  return copyRotation({ x: 0, y: 0, z: 0, w: 1 }, from);
}

export function inverseOf({ x, y, z, w }: Readonly<Rotation>): Rotation {
  return { x: -x, y: -y, z: -z, w };
}

/** `inner`, then `outer`. */
export function combine(outer: Readonly<Rotation>, inner: Readonly<Rotation>): Rotation {
  return {
    x: outer.w * inner.x + outer.x * inner.w + outer.y * inner.z - outer.z * inner.y,
    y: outer.w * inner.y - outer.x * inner.z + outer.y * inner.w + outer.z * inner.x,
    z: outer.w * inner.z + outer.x * inner.y - outer.y * inner.x + outer.z * inner.w,
    w: outer.w * inner.w - dot(outer, inner),
  };
}
