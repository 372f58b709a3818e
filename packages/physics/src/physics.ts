import { InputError, type Point3 } from '@muster/shared';
import type { Body, BodyOptions } from './body.ts';
import { checkBodyOptions } from './body-options.ts';
import type { BodyRecord } from './body-record.ts';
import { BodySet } from './body-set.ts';
import { Channels, type Responses } from './channels.ts';
import { checkNumber, checkPoint, MAX_METRES } from './checks.ts';
import type { Breakage } from './fields/breaking.ts';
import { checkField, type Field } from './fields/field.ts';
import { FieldSet } from './fields/field-set.ts';
import { checkJointOptions, JointRecord, type Joint, type JointOptions } from './joints.ts';
import { announceOverlaps, type OverlapEvent } from './overlaps.ts';
import { Caster } from './query/caster.ts';
import { Layers } from './query/layers.ts';
import type { CollisionQuery, Hit, Sweep } from './query/types.ts';
import { rapier } from './rapier.ts';
import { createPoint, ORIGIN, scale } from './vectors.ts';

export interface PhysicsOptions {
  /** Metres a second squared. Default 9.81 down. */
  readonly gravity?: Readonly<Point3>;
  /** Your own channels, and changes to the built-in ones. A new channel blocks whatever it does not name. */
  readonly channels?: Readonly<Record<string, Responses>>;
  /** Metres. A simulated body that falls below this is killed. Default -1,000. */
  readonly killHeight?: number;
  /**
   * Another world, whose channels this one takes and whose bodies its queries meet too. So many worlds can share one
   * level, if they only answer queries: such a world cannot be stepped. Default none.
   */
  readonly scenery?: Physics;
}

export interface StepReport {
  /** The simulated bodies that were awake, those that fell asleep in this step included. */
  readonly moved: readonly Body[];
  /** A body comes before any of its pieces that broke too. */
  readonly broken: readonly Breakage[];
  /** Removed by a kill field, or for leaving the world. */
  readonly killed: readonly Body[];
  readonly overlaps: readonly OverlapEvent[];
  /** Those that acted, so that things other than bodies can feel them too. */
  readonly fields: readonly Field[];
}

/** A world of bodies. Queries see every change to it at once, whether or not it is ever stepped. */
export class Physics implements CollisionQuery {
  readonly gravity: Readonly<Point3>;
  /** Hears of every ray and sweep, for debug views. */
  onSweep: ((sweep: Sweep) => void) | null | undefined = null;
  /** What happened in the latest step. */
  lastStep: StepReport = { moved: [], broken: [], killed: [], overlaps: [], fields: [] };
  readonly #channels: Channels;
  readonly #killHeight: number;
  readonly #bodies: BodySet;
  readonly #fields: FieldSet;
  readonly #caster = new Caster();
  readonly #layers: Layers<BodyRecord> | undefined;
  #isDisposed = false;

  /** @internal */
  constructor({
    gravity = { x: 0, y: -9.81, z: 0 },
    channels,
    killHeight = -1000,
    scenery,
  }: PhysicsOptions = {}) {
    rapier();
    checkPoint('Gravity', gravity);
    checkNumber('killHeight', killHeight, -MAX_METRES, MAX_METRES);
    this.gravity = createPoint(gravity);
    this.#channels = scenery ? scenery.#channels : new Channels(channels);
    this.#killHeight = killHeight;
    this.#bodies = new BodySet(this.#channels, this.gravity, !scenery);
    this.#fields = new FieldSet(this.#bodies);
    this.#layers = scenery && new Layers([scenery.#bodies, this.#bodies]);
  }

  get bodies(): ReadonlySet<Body> {
    return this.#bodies.all;
  }

  /** Those that will act in the next step. */
  get fields(): ReadonlySet<Field> {
    return this.#fields.all;
  }

  add(options: BodyOptions): Body {
    this.#checkNotDisposed();
    checkBodyOptions(options, this.#channels);
    return this.#bodies.add(options);
  }

  addJoint(options: JointOptions): Joint {
    this.#checkCanSimulate();
    checkJointOptions(options, this.bodies);
    return new JointRecord(options, this.#bodies.simulation!);
  }

  /** Returns the world's own copy, which `fields` holds and `removeField` takes. */
  addField<Kind extends Field>(field: Kind): Kind {
    this.#checkNotDisposed();
    checkField(field);
    for (const channel of field.channels ?? []) this.#channels.filterOf(channel);
    const own = structuredClone(field);
    this.#fields.add(own);
    return own;
  }

  removeField(field: Field): void {
    this.#fields.remove(field);
  }

  /** @internal For how long one of `fields` will still act: zero if once, and `Infinity` if it is persistent. */
  secondsLeftOf(field: Field): number {
    return this.#fields.secondsLeftOf(field);
  }

  /** @internal Applies the fields, moves the simulated bodies on by at most a second, and updates the overlaps. */
  step(seconds: number): StepReport {
    this.#checkCanSimulate();
    checkNumber("A step's seconds", seconds, 1e-6, 1);
    const fields = [...this.fields];
    const broken: Breakage[] = [];
    const killed: Body[] = [];
    this.#fields.actBeforeStep(seconds, broken, killed);
    const moved = this.#placeOrKill(this.#bodies.step(seconds), killed);
    this.#fields.age(seconds);
    const overlaps = this.#bodies.overlaps.update(this.#bodies.grid);
    const report = { moved, broken, killed, overlaps, fields };
    this.lastStep = report;
    announceOverlaps(overlaps);
    return report;
  }

  /** @internal Finds and announces the overlaps that began and ended, for a world that is not stepped. */
  updateOverlaps(): readonly OverlapEvent[] {
    const events = this.#bodies.overlaps.update(this.#bodies.grid);
    announceOverlaps(events);
    return events;
  }

  castRay(
    from: Readonly<Point3>,
    delta: Readonly<Point3>,
    channel: string,
    hit: Hit,
    ignore?: Body,
  ): boolean {
    return this.sweepCapsule(from, delta, 0, 0, channel, hit, ignore);
  }

  sweepSphere(
    from: Readonly<Point3>,
    delta: Readonly<Point3>,
    radius: number,
    channel: string,
    hit: Hit,
    ignore?: Body,
  ): boolean {
    return this.sweepCapsule(from, delta, radius, 0, channel, hit, ignore);
  }

  sweepCapsule(
    centre: Readonly<Point3>,
    delta: Readonly<Point3>,
    radius: number,
    halfHeight: number,
    channel: string,
    hit: Hit,
    ignore?: Body,
  ): boolean {
    const isHit = this.#cast(centre, delta, radius, halfHeight, channel, ignore);
    if (isHit) this.#caster.writeHit(hit);
    this.onSweep?.({ from: centre, delta, radius, halfHeight, channel, hit: isHit ? hit : null });
    return isHit;
  }

  depenetrateCapsule(
    centre: Readonly<Point3>,
    radius: number,
    halfHeight: number,
    channel: string,
    out: Point3,
    ignore?: Body,
  ): boolean {
    if (!this.#cast(centre, ORIGIN, radius, halfHeight, channel, ignore)) return false;
    scale(out, this.#caster.normal, this.#caster.depth);
    return true;
  }

  /** @internal Removes everything, and frees its WebAssembly memory. */
  dispose(): void {
    this.#isDisposed = true;
    this.#fields.clear();
    this.#bodies.dispose();
  }

  #cast(
    from: Readonly<Point3>,
    delta: Readonly<Point3>,
    radius: number,
    halfHeight: number,
    channel: string,
    ignore: Body | undefined,
  ): boolean {
    this.#checkNotDisposed();
    checkPoint("A query's start", from);
    checkPoint("A query's move", delta);
    checkNumber("A query's radius", radius, 0, MAX_METRES);
    checkNumber("A query's halfHeight", halfHeight, 0, MAX_METRES);
    return this.#caster.cast(
      this.#layers ?? this.#bodies.grid,
      from,
      delta,
      radius,
      halfHeight,
      this.#channels.filterOf(channel),
      ignore,
    );
  }

  #placeOrKill(awake: readonly BodyRecord[], killed: Body[]): Body[] {
    const moved: Body[] = [];
    for (const body of awake) {
      const { x, y, z } = body.position;
      if (y >= this.#killHeight && Math.max(Math.abs(x), y, Math.abs(z)) <= MAX_METRES) {
        this.#bodies.place(body);
        this.#bodies.liftOutOfTerrain(body);
        moved.push(body);
      } else {
        body.remove();
        killed.push(body);
      }
    }
    return moved;
  }

  #checkCanSimulate(): void {
    this.#checkNotDisposed();
    if (this.#layers)
      throw new InputError('A world with scenery only answers queries: it has no steps or joints.');
  }

  #checkNotDisposed(): void {
    if (this.#isDisposed) throw new Error('This physics world has been disposed.');
  }
}
