import { quatn, vec3n } from 'wgpu-matrix';
import { aim, clamp, type Quat, type Vec } from '../math.ts';
import { JOINTS } from './skeleton.ts';

export interface Transform {
  readonly position: Vec;
  readonly rotation: Quat;
}

/** The skeleton in one pose, in the model's space. Joints are set parents first. */
export class Rig {
  readonly joints: Record<string, Transform> = {};

  constructor(hips: Transform) {
    this.joints.Hips = hips;
  }

  /** Where a point of the bind pose is when it moves with `joint`. */
  carry(joint: string, point: Vec): Vec {
    const { position, rotation } = this.joints[joint];
    return vec3n.add(position, vec3n.transformQuat(vec3n.subtract(point, JOINTS[joint].position), rotation));
  }

  /** Where `joint` is, which its parent decides. */
  origin(joint: string): Vec {
    return this.carry(parentOf(joint), JOINTS[joint].position);
  }

  set(joint: string, rotation: Quat): void {
    this.joints[joint] = { position: this.origin(joint), rotation };
  }

  /** Like `set`, with the rotation in the parent's axes. */
  bend(joint: string, rotation: Quat): void {
    this.set(joint, quatn.multiply(this.joints[parentOf(joint)].rotation, rotation));
  }

  /**
   * Two-bone IK: bends the two joints above `end` so that it reaches `target`, with the middle one towards
   * `pole`. A knee bends with its front to the pole (`facing` 1), and an elbow with its back (-1).
   */
  reach(end: string, target: Vec, pole: Vec, facing: 1 | -1): void {
    const lower = parentOf(end);
    const upper = parentOf(lower);
    const upperLength = vec3n.distance(JOINTS[upper].position, JOINTS[lower].position);
    const lowerLength = vec3n.distance(JOINTS[lower].position, JOINTS[end].position);
    const root = this.origin(upper);
    const along = vec3n.normalize(vec3n.subtract(target, root));
    const distance = Math.min(vec3n.distance(target, root), (upperLength + lowerLength) * 0.999);
    const hinge = vec3n.normalize(vec3n.cross(along, pole));
    const cosine = clamp(
      (upperLength ** 2 + distance ** 2 - lowerLength ** 2) / (2 * upperLength * distance),
      -1,
      1,
    );
    const middle = vec3n.transformQuat(
      vec3n.scale(along, upperLength),
      quatn.fromAxisAngle(hinge, Math.acos(cosine)),
    );
    const point = (joint: string, bone: Vec): void =>
      this.set(joint, aim(vec3n.negate(bone), vec3n.scale(vec3n.cross(hinge, bone), facing)));
    point(upper, middle);
    point(lower, vec3n.subtract(vec3n.scale(along, distance), middle));
  }

  /** The joint's rotation in its parent's axes. */
  localRotation(joint: string): Quat {
    const { parent } = JOINTS[joint];
    const { rotation } = this.joints[joint];
    return quatn.normalize(
      parent ? quatn.multiply(quatn.conjugate(this.joints[parent].rotation), rotation) : rotation,
    );
  }

  /** A direction of the model's space in the joint's axes. */
  localDirection(joint: string, direction: Vec): Vec {
    return vec3n.transformQuat(direction, quatn.conjugate(this.joints[joint].rotation));
  }
}

function parentOf(joint: string): string {
  const { parent } = JOINTS[joint];
  if (!parent) throw new Error(`${joint} has no parent`);
  return parent;
}
