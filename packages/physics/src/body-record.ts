import type { RigidBody } from '@dimforge/rapier3d-deterministic-compat';
import { InputError, type Point3, type Rotation } from '@muster/shared';
import type { Body, BodyOptions, Mobility } from './body.ts';
import { mobilityOf, unlocked } from './body-options.ts';
import type { Channels, Filter } from './channels.ts';
import { checkPoint, checkRotation, MAX_METRES } from './checks.ts';
import type { JointRecord } from './joints.ts';
import { findLedges } from './ledges/find-ledges.ts';
import type { Ledge } from './ledges/ledge.ts';
import { createGeometry, type Geometry } from './query/geometry.ts';
import { GridEntry } from './query/grid.ts';
import type { BodyShape } from './shapes.ts';
import {
  comparePoints,
  copyPoint,
  copyRotation,
  createPoint,
  createRotation,
  dot,
  isSameRotation,
  ORIGIN,
} from './vectors.ts';

/** What a body tells the world that it is in. */
export interface BodyOwner {
  /** It is about to move, be switched off or be removed. */
  onLeaving(body: BodyRecord): void;
  onMoved(body: BodyRecord): void;
  onSwitched(body: BodyRecord): void;
  onRemoved(body: BodyRecord): void;
  /** Its force or torque was set. */
  onDriven(body: BodyRecord): void;
  onWoken(body: BodyRecord): void;
  onPutToSleep(body: BodyRecord): void;
}

const NONE: ReadonlySet<BodyRecord> = new Set();
const NO_JOINTS: readonly JointRecord[] = [];
const NO_LEDGES: readonly Ledge[] = [];
const turned = createRotation();

/** A body, with what only this package may see of it. */
export class BodyRecord implements Body {
  readonly options: BodyOptions;
  readonly shape: BodyShape;
  readonly position: Point3;
  readonly rotation: Rotation;
  readonly mobility: Mobility;
  readonly isSimulated: boolean;
  readonly channel: string;
  readonly mass: number;
  readonly isTraversable: boolean;
  readonly filter: Filter;
  readonly geometry: Geometry;
  readonly entry: GridEntry<BodyRecord> = new GridEntry(this);
  /** Its twin in Rapier. A body that is not simulated gets one only when a simulated one may meet it. */
  rigid: RigidBody | null = null;
  overlaps: Set<BodyRecord> | null = null;
  joints: readonly JointRecord[] = NO_JOINTS;
  /** Put to sleep by code or a field, rather than by coming to rest. */
  isHeld = false;
  isRemoved = false;
  userData: unknown;
  onOverlapBegin: ((other: Body) => void) | null = null;
  onOverlapEnd: ((other: Body) => void) | null = null;
  readonly #owner: BodyOwner;
  #enabled: boolean;
  #gravity: boolean;
  #velocity: Point3 | undefined;
  #angularVelocity: Point3 | undefined;
  #force = ORIGIN;
  #torque = ORIGIN;
  /** With the pose that they were found in. */
  #found: { ledges: Ledge[]; position: Point3; rotation: Rotation } | undefined;

  constructor(options: BodyOptions, channels: Channels, owner: BodyOwner) {
    this.options = { ...options };
    this.shape = options.shape;
    this.position = createPoint(options.position);
    this.rotation = createRotation(options.rotation);
    this.mobility = mobilityOf(options);
    this.isSimulated = this.mobility === 'movable' && (options.simulated ?? true);
    this.channel = options.channel ?? (this.mobility === 'movable' ? 'prop' : 'world');
    this.mass = options.mass ?? (this.isSimulated ? 1 : Infinity);
    this.isTraversable = options.traversable ?? false;
    this.filter = channels.filterOf(this.channel, options.responses);
    this.geometry = createGeometry(this.shape, this.position, this.rotation);
    this.userData = options.userData;
    this.#owner = owner;
    this.#enabled = options.enabled ?? true;
    this.#gravity = options.gravity ?? true;
    // A large mesh's take long to find, which would stall the step of the first jump at it.
    if (this.isTraversable && this.shape.kind === 'mesh') this.#findLedges();
  }

  get enabled(): boolean {
    return this.#enabled;
  }

  set enabled(enabled: boolean) {
    if (enabled === this.#enabled || this.isRemoved) return;
    if (this.mobility === 'static') {
      throw new InputError('A static body cannot be switched off. Make it stationary or movable.');
    }
    this.#owner.onLeaving(this);
    this.#enabled = enabled;
    this.#owner.onSwitched(this);
  }

  get overlapping(): ReadonlySet<BodyRecord> {
    return this.overlaps ?? NONE;
  }

  get ledges(): readonly Ledge[] {
    if (!this.isTraversable) return NO_LEDGES;
    return this.#findLedges();
  }

  #findLedges(): readonly Ledge[] {
    const { shape, position, rotation } = this;
    if (
      !this.#found ||
      comparePoints(position, this.#found.position) !== 0 ||
      !isSameRotation(rotation, this.#found.rotation)
    ) {
      const ledges = findLedges(shape, position, rotation);
      this.#found = { ledges, position: { ...position }, rotation: { ...rotation } };
    }
    return this.#found.ledges;
  }

  moveTo(position: Readonly<Point3>, rotation?: Readonly<Rotation>): void {
    if (this.mobility !== 'movable')
      throw new InputError(`A ${this.mobility} body cannot be moved. Make it movable.`);
    checkPoint("A body's position", position, MAX_METRES);
    if (rotation) checkRotation("A body's rotation", rotation);
    const isTurned = rotation && !isSameRotation(copyRotation(turned, rotation), this.rotation);
    if (this.isRemoved || (!isTurned && comparePoints(position, this.position) === 0)) return;
    this.#owner.onLeaving(this);
    copyPoint(this.position, position);
    if (rotation) copyRotation(this.rotation, rotation);
    this.#owner.onMoved(this);
  }

  remove(): void {
    if (this.isRemoved) return;
    this.#owner.onLeaving(this);
    this.isRemoved = true;
    this.#owner.onRemoved(this);
  }

  get velocity(): Readonly<Point3> {
    return this.isSimulated && this.rigid ? this.rigid.linvel((this.#velocity ??= createPoint())) : ORIGIN;
  }

  set velocity(velocity: Readonly<Point3>) {
    checkPoint('A velocity', velocity);
    this.#woken('be given a velocity')?.setLinvel(unlocked(velocity, this.options.lockMovement), true);
  }

  get angularVelocity(): Readonly<Point3> {
    return this.isSimulated && this.rigid
      ? this.rigid.angvel((this.#angularVelocity ??= createPoint()))
      : ORIGIN;
  }

  set angularVelocity(velocity: Readonly<Point3>) {
    checkPoint('An angular velocity', velocity);
    this.#woken('be given a velocity')?.setAngvel(unlocked(velocity, this.options.lockRotation), true);
  }

  get force(): Readonly<Point3> {
    return this.#force;
  }

  set force(force: Readonly<Point3>) {
    checkPoint('A force', force);
    if (!this.#simulated('be given a force') || comparePoints(force, this.#force) === 0) return;
    this.#force = createPoint(force);
    this.#owner.onDriven(this);
  }

  get torque(): Readonly<Point3> {
    return this.#torque;
  }

  set torque(torque: Readonly<Point3>) {
    checkPoint('A torque', torque);
    if (!this.#simulated('be given a torque') || comparePoints(torque, this.#torque) === 0) return;
    this.#torque = createPoint(torque);
    this.#owner.onDriven(this);
  }

  get isDriven(): boolean {
    return dot(this.#force, this.#force) + dot(this.#torque, this.#torque) > 0;
  }

  get gravity(): boolean {
    return this.isSimulated && this.#gravity;
  }

  set gravity(gravity: boolean) {
    this.#woken('have its gravity switched')?.setGravityScale(gravity ? 1 : 0, true);
    this.#gravity = gravity;
  }

  get isAsleep(): boolean {
    return this.isSimulated && this.rigid !== null && (this.isHeld || this.rigid.isSleeping());
  }

  addImpulse(impulse: Readonly<Point3>, at?: Readonly<Point3>): void {
    checkPoint('An impulse', impulse);
    if (at) checkPoint("An impulse's point", at, MAX_METRES);
    const rigid = this.#woken('be given an impulse');
    if (at) rigid?.applyImpulseAtPoint(impulse, at, true);
    else rigid?.applyImpulse(impulse, true);
  }

  addAngularImpulse(impulse: Readonly<Point3>): void {
    checkPoint('An angular impulse', impulse);
    this.#woken('be given an impulse')?.applyTorqueImpulse(impulse, true);
  }

  sleep(): void {
    if (this.#simulated('sleep') && !this.isAsleep) this.#owner.onPutToSleep(this);
  }

  wake(): void {
    this.#woken('be woken');
  }

  /** Null once it is removed. */
  #simulated(action: string): RigidBody | null {
    if (this.isSimulated) return this.rigid;
    const kind = this.mobility === 'movable' ? 'body that is moved by code' : `${this.mobility} body`;
    throw new InputError(`A ${kind} cannot ${action}: only a simulated one can.`);
  }

  #woken(action: string): RigidBody | null {
    const rigid = this.#simulated(action);
    if (rigid) this.#owner.onWoken(this);
    return rigid;
  }
}
