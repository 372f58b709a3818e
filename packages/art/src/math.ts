import { mat3n, quatn, vec3n } from 'wgpu-matrix';

export type Vec = number[];
export type Quat = number[];

export const TAU = Math.PI * 2;

export function clamp(value: number, min = 0, max = 1): number {
  return Math.min(Math.max(value, min), max);
}

export function lerp(from: number, to: number, ratio: number): number {
  return from + (to - from) * ratio;
}

/** Eases from 0 at `from` to 1 at `to`, whichever is the greater. */
export function smoothstep(from: number, to: number, value: number): number {
  const ratio = clamp((value - from) / (to - from));
  return ratio * ratio * (3 - 2 * ratio);
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** For something that faces +Z: pitch leans it forward, yaw turns it to its left, roll leans it to its right. */
export function turn(pitch = 0, yaw = 0, roll = 0): Quat {
  return quatn.fromEuler(pitch, yaw, roll, 'yxz');
}

/** The rotation that takes +Y to `up`, and +Z as near to `forward` as it can. */
export function aim(up: Vec, forward: Vec): Quat {
  const y = vec3n.normalize(up);
  const x = vec3n.normalize(vec3n.cross(y, forward));
  const z = vec3n.cross(x, y);
  return quatn.fromMat(mat3n.create(x[0], x[1], x[2], y[0], y[1], y[2], z[0], z[1], z[2]));
}
