import type { Disc, Point, Point3, Rotation } from 'muster';
import { quatn, vec3n } from 'wgpu-matrix';

export type Vec3 = readonly [x: number, y: number, z: number];

export const TAU = Math.PI * 2;

export const clamp = (value: number, min: number, max: number): number => Math.min(Math.max(value, min), max);

export const roundTo = (value: number, step: number): number => Math.round(value / step) * step;

/** From -π to π. */
export const wrapAngle = (angle: number): number => angle - roundTo(angle, TAU);

/** `Math.hypot` would leave garbage in a tick. */
export const flatLength = (x: number, z: number): number => Math.sqrt(x * x + z * z);

export const apart = (a: Point, b: Point): number => flatLength(a.x - b.x, a.z - b.z);

export const areaOf = ({ radius }: Disc): number => Math.PI * radius ** 2;

export const rotationOfYaw = (yaw: number): Rotation => ({
  x: 0,
  y: Math.sin(yaw / 2),
  z: 0,
  w: Math.cos(yaw / 2),
});

export function smoothstep(from: number, to: number, value: number): number {
  const share = clamp((value - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
}

export function rotationOf({ yaw = 0, pitch = 0 }: { yaw?: number; pitch?: number }): Rotation {
  const [x, y, z, w] = quatn.fromEuler(pitch, yaw, 0, 'yxz');
  return { x, y, z, w };
}

export function rotated(point: Point3, by: Rotation): Point3 {
  const [x, y, z] = vec3n.transformQuat([point.x, point.y, point.z], [by.x, by.y, by.z, by.w]);
  return { x, y, z };
}
