import { quatn, vec3n } from 'wgpu-matrix';
import type { Point3, Rotation } from './solids.ts';

export interface RigidPose {
  readonly position: Point3;
  readonly rotation: Rotation;
}

/** As in `Transform`. */
export interface Angles {
  yaw: number;
  pitch: number;
  roll: number;
}

/** With a cosine of the pitch below this, yaw and roll turn about one axis. */
const GIMBAL_LOCK = 1e-7;

const first = quatn.create();
const second = quatn.create();
const vector = vec3n.create();

export function createRigidPose(): RigidPose {
  return { position: { x: 0, y: 0, z: 0 }, rotation: { x: 0, y: 0, z: 0, w: 1 } };
}

export function copyRigidPose({ position, rotation }: RigidPose, out: RigidPose): void {
  Object.assign(out.position, position);
  Object.assign(out.rotation, rotation);
}

export function isSamePose(a: RigidPose, b: RigidPose): boolean {
  return isSamePoint(a.position, b.position) && isSamePoint(a.rotation, b.rotation);
}

/** Along a straight line, and by the shorter turn. */
export function blendRigidPoses(from: RigidPose, to: RigidPose, share: number, out: RigidPose): void {
  const { position, rotation } = out;
  position.x = from.position.x + (to.position.x - from.position.x) * share;
  position.y = from.position.y + (to.position.y - from.position.y) * share;
  position.z = from.position.z + (to.position.z - from.position.z) * share;
  quatn.slerp(load(from.rotation, first), load(to.rotation, second), share, first);
  quatn.normalize(first, first);
  rotation.x = first[0];
  rotation.y = first[1];
  rotation.z = first[2];
  rotation.w = first[3];
}

/** Where a point that is given about a pose's own origin and axes lies in the world. */
export function pointOfPose({ position, rotation }: RigidPose, { x, y, z }: Point3, out: Point3): Point3 {
  vec3n.transformQuat(vec3n.set(x, y, z, vector), load(rotation, first), vector);
  out.x = position.x + vector[0];
  out.y = position.y + vector[1];
  out.z = position.z + vector[2];
  return out;
}

/** Roll about Z, then pitch about X, then yaw about Y. */
export function rotationOf({ yaw = 0, pitch = 0, roll = 0 }: Partial<Angles>): Rotation {
  const [x, y, z, w] = quatn.fromEuler(pitch, yaw, roll, 'yxz', first);
  return { x, y, z, w };
}

export function anglesOf({ x, y, z, w }: Rotation, out: Angles): Angles {
  const aheadX = 2 * (x * z + w * y);
  const aheadZ = 1 - 2 * (x * x + y * y);
  const level = Math.sqrt(aheadX * aheadX + aheadZ * aheadZ);
  out.pitch = Math.atan2(2 * (w * x - y * z), level);
  if (level > GIMBAL_LOCK) {
    out.yaw = Math.atan2(aheadX, aheadZ);
    out.roll = Math.atan2(2 * (x * y + w * z), 1 - 2 * (x * x + z * z));
  } else {
    out.yaw = Math.atan2(2 * (w * y - x * z), 1 - 2 * (y * y + z * z));
    out.roll = 0;
  }
  return out;
}

function isSamePoint(a: Point3, b: Point3): boolean {
  return a.x === b.x && a.y === b.y && a.z === b.z;
}

function load({ x, y, z, w }: Rotation, out: number[]): number[] {
  return quatn.set(x, y, z, w, out);
}
