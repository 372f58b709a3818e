import type { ImpulseJoint, JointData, RevoluteImpulseJoint } from '@dimforge/rapier3d-deterministic-compat';
import { InputError, wrapAngle, type Point3, type Rotation } from '@muster/shared';
import type { Body } from './body.ts';
import type { BodyRecord } from './body-record.ts';
import { checkChoice, checkDirection, checkNumber, checkPoint, MAX_METRES } from './checks.ts';
import { rapier } from './rapier.ts';
import type { Simulation } from './simulation.ts';
import {
  combine,
  createPoint,
  createRotation,
  inverseOf,
  lengthOf,
  NO_ROTATION,
  ORIGIN,
  rotate,
  scale,
  subtract,
  UP,
} from './vectors.ts';

interface JointBase {
  /** A simulated body. */
  readonly body: Body;
  /** What it is joined to. Default the world. */
  readonly to?: Body;
  /** Where they are joined: a point in the world, as they stand now. Default `body`'s position. */
  readonly anchor?: Readonly<Point3>;
  /** Whether `body` and `to` still collide. Default false. */
  readonly collide?: boolean;
}

/** Angles are radians from how the bodies stand now, anticlockwise about the axis. */
export interface HingeOptions extends JointBase {
  readonly kind: 'hinge';
  /** In the world. Default up. */
  readonly axis?: Readonly<Point3>;
  /** From -π to π. Default none. */
  readonly limits?: { readonly min: number; readonly max: number };
  /** Default none. */
  readonly spring?: {
    /** Newton metres a radian. */
    readonly stiffness: number;
    /** Newton metre seconds a radian. Default 0. */
    readonly damping?: number;
    /** Where it rests. Default 0. */
    readonly angle?: number;
  };
}

export type JointOptions = HingeOptions | (JointBase & { readonly kind: 'fixed' | 'ball' });

/** It lasts until it, or one of its bodies, is removed. It holds nothing while one of them is switched off. */
export interface Joint {
  readonly kind: JointOptions['kind'];
  readonly body: Body;
  readonly to: Body | null;
  /** How far a hinge has turned, from -π to π. */
  readonly angle: number;
  readonly isRemoved: boolean;
  remove(): void;
}

export function checkJointOptions(options: JointOptions, bodies: ReadonlySet<Body>): void {
  const { kind, body, to, anchor } = options;
  checkChoice("A joint's kind", kind, ['hinge', 'fixed', 'ball']);
  if (!bodies.has(body) || (to && !bodies.has(to))) {
    throw new InputError("A joint's bodies must be in this world, and not removed.");
  }
  if (!body.isSimulated)
    throw new InputError("A joint's `body` must be simulated. Its `to` may be any body.");
  if (body === to) throw new InputError('A body cannot be joined to itself.');
  if (anchor) checkPoint("A joint's anchor", anchor, MAX_METRES);
  if (kind !== 'hinge') return;
  const { axis = UP, limits, spring } = options;
  checkDirection("A hinge's axis", axis);
  if (limits) {
    checkNumber("A hinge's limits.min", limits.min, -Math.PI, Math.PI);
    checkNumber("A hinge's limits.max", limits.max, limits.min, Math.PI);
  }
  if (spring) {
    checkNumber("A spring's stiffness", spring.stiffness);
    checkNumber("A spring's damping", spring.damping ?? 0);
    checkNumber("A spring's angle", spring.angle ?? 0, -Math.PI, Math.PI);
  }
}

export class JointRecord implements Joint {
  readonly kind: JointOptions['kind'];
  readonly body: BodyRecord;
  readonly to: BodyRecord | null;
  isRemoved = false;
  readonly #simulation: Simulation;
  readonly #collide: boolean;
  readonly #hinge: Pick<HingeOptions, 'limits' | 'spring'>;
  /** The joint's anchor and its frame, whose X is a hinge's axis, in each body's own frame. */
  readonly #anchorInBody: Point3;
  readonly #anchorInOther: Point3;
  readonly #frameInBody: Rotation;
  readonly #frameInOther: Rotation;
  #twin: ImpulseJoint | null = null;

  constructor(options: JointOptions, simulation: Simulation) {
    this.kind = options.kind;
    this.body = options.body as BodyRecord;
    this.to = (options.to as BodyRecord | undefined) ?? null;
    this.#simulation = simulation;
    this.#collide = options.collide ?? false;
    this.#hinge =
      options.kind === 'hinge' ? structuredClone({ limits: options.limits, spring: options.spring }) : {};
    const { body, to } = this;
    const anchor = options.anchor ?? body.position;
    const frame = options.kind === 'hinge' ? turnFromX(options.axis ?? UP) : NO_ROTATION;
    this.#anchorInBody = pointIn(body, anchor);
    this.#anchorInOther = to ? pointIn(to, anchor) : createPoint(anchor);
    this.#frameInBody = combine(inverseOf(body.rotation), frame);
    this.#frameInOther = combine(inverseOf(to?.rotation ?? NO_ROTATION), frame);
    if (to && !to.rigid) simulation.add(to);
    body.wake();
    for (const end of this.#ends) end.joints = [...end.joints, this];
    this.attach();
  }

  /** Gives it a twin in Rapier, if both its bodies are switched on and one of them can move. */
  attach(): void {
    const ends = this.#ends;
    if (!ends.every((end) => end.enabled) || !ends.some((end) => end.isSimulated && !end.isHeld)) return;
    const { world, ground } = this.#simulation;
    this.#twin = world.createImpulseJoint(
      describeJoint(this.kind),
      this.to?.rigid ?? ground,
      this.body.rigid!,
      true,
    );
    this.#twin.setLocalFrame1(this.#anchorInOther, this.#frameInOther);
    this.#twin.setLocalFrame2(this.#anchorInBody, this.#frameInBody);
    this.#twin.setContactsEnabled(this.#collide);
    const hinge = this.#twin as RevoluteImpulseJoint;
    const { limits, spring } = this.#hinge;
    if (limits) hinge.setLimits(limits.min, limits.max);
    if (spring) {
      hinge.configureMotorModel(rapier().MotorModel.ForceBased);
      hinge.configureMotorPosition(spring.angle ?? 0, spring.stiffness, spring.damping ?? 0);
    }
  }

  detach(): void {
    if (this.#twin) this.#simulation.world.removeImpulseJoint(this.#twin, true);
    this.#twin = null;
  }

  get angle(): number {
    const rest = combine(this.to?.rotation ?? NO_ROTATION, this.#frameInOther);
    const turn = combine(inverseOf(rest), combine(this.body.rotation, this.#frameInBody));
    return wrapAngle(2 * Math.atan2(turn.x, turn.w));
  }

  remove(): void {
    if (this.isRemoved) return;
    this.isRemoved = true;
    this.detach();
    for (const end of this.#ends) end.joints = end.joints.filter((joint) => joint !== this);
    for (const end of this.#ends) if (end.isSimulated && !end.isRemoved) end.wake();
  }

  get #ends(): BodyRecord[] {
    return this.to ? [this.body, this.to] : [this.body];
  }
}

function describeJoint(kind: JointOptions['kind']): JointData {
  const { JointData } = rapier();
  if (kind === 'hinge') return JointData.revolute(ORIGIN, ORIGIN, { x: 1, y: 0, z: 0 });
  if (kind === 'ball') return JointData.spherical(ORIGIN, ORIGIN);
  return JointData.fixed(ORIGIN, NO_ROTATION, ORIGIN, NO_ROTATION);
}

function pointIn(body: Body, point: Readonly<Point3>): Point3 {
  const offset = subtract(createPoint(), point, body.position);
  return rotate(offset, offset, body.rotation, -1);
}

function turnFromX(axis: Readonly<Point3>): Rotation {
  const { x, y, z } = scale(createPoint(), axis, 1 / lengthOf(axis));
  return createRotation(x < -1 + 1e-12 ? { x: 0, y: 1, z: 0, w: 0 } : { x: 0, y: -z, z: y, w: 1 + x });
}
