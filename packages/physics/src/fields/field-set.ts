import type { Body } from '../body.ts';
import type { BodyRecord } from '../body-record.ts';
import type { BodySet } from '../body-set.ts';
import { Bounds, Path } from '../query/bounds.ts';
import { Convex } from '../query/convex.ts';
import { createPoint, createRotation, lengthOf, scale } from '../vectors.ts';
import { breakBody, type Breakage } from './breaking.ts';
import { fieldForceAt, fieldWeightAt, isOnce, type Field, type ForceField, type StopField } from './field.ts';

interface Progress {
  readonly reach: Path;
  secondsLeft: number;
  hasActed: boolean;
}

const push = createPoint();

/** The fields of a world, and what they do to its bodies. */
export class FieldSet {
  readonly all = new Set<Field>();
  readonly #progress = new Map<Field, Progress>();
  readonly #bodies: BodySet;

  constructor(bodies: BodySet) {
    this.#bodies = bodies;
  }

  add(field: Field): void {
    const bounds = new Bounds();
    new Convex(field.shape, createPoint(field.position), createRotation(field.rotation)).writeBounds(bounds);
    const { duration = 'once' } = field;
    const secondsLeft = duration === 'once' ? 0 : duration === 'persistent' ? Infinity : duration;
    this.all.add(field);
    this.#progress.set(field, { reach: new Path().cover(bounds), secondsLeft, hasActed: false });
  }

  remove(field: Field): void {
    if (!this.all.has(field)) return;
    // What it was holding up, or holding asleep, must now fall.
    if (!isOnce(field) && (field.kind === 'force' || field.kind === 'sleep')) {
      for (const body of this.#bodiesIn(field)) if (body.isSimulated) body.wake();
    }
    this.all.delete(field);
    this.#progress.delete(field);
  }

  secondsLeftOf(field: Field): number {
    return this.#progress.get(field)?.secondsLeft ?? 0;
  }

  clear(): void {
    this.all.clear();
    this.#progress.clear();
  }

  /** Strain comes before force, so that pieces feel the blast that made them. */
  actBeforeStep(seconds: number, broken: Breakage[], killed: Body[]): void {
    for (const field of this.all) {
      if (field.kind !== 'kill') continue;
      for (const body of this.#bodiesStoppedBy(field)) {
        body.remove();
        killed.push(body);
      }
    }
    this.#strain(broken);
    for (const field of this.all) if (field.kind === 'force') this.#push(field, seconds);
    for (const field of this.all) {
      if (field.kind === 'sleep') for (const body of this.#bodiesStoppedBy(field)) body.sleep();
    }
  }

  age(seconds: number): void {
    for (const [field, progress] of this.#progress) {
      progress.hasActed = true;
      progress.secondsLeft -= seconds;
      if (progress.secondsLeft < 1e-9) this.remove(field);
    }
  }

  #strain(broken: Breakage[]): void {
    const strained = new Set<BodyRecord>();
    for (const field of this.all) {
      if (field.kind === 'strain') for (const body of this.#bodiesIn(field)) strained.add(body);
    }
    for (const body of strained) {
      const { breakable } = body.options;
      if (!breakable || this.#strainOn(body) <= breakable.threshold) continue;
      const pieces = breakBody(this.#bodies, body);
      broken.push({ body, pieces });
      for (const piece of pieces) strained.add(piece);
    }
  }

  #strainOn(body: BodyRecord): number {
    let strain = 0;
    for (const field of this.all) {
      if (field.kind === 'anchor' && weightOn(field, body) > 0) return 0;
      if (field.kind === 'strain') strain += field.strength * weightOn(field, body);
    }
    return strain;
  }

  #push(field: ForceField, seconds: number): void {
    const { secondsLeft, hasActed } = this.#progress.get(field)!;
    for (const body of this.#bodiesIn(field)) {
      if (!body.isSimulated || !fieldForceAt(field, body.position, push, body.mass)) continue;
      // A body that comes to rest against a lasting force may sleep, as it does against gravity.
      if (!hasActed) body.wake();
      if (isOnce(field)) body.rigid!.applyImpulse(push, true);
      else this.#bodies.simulation!.addForce(body, scale(push, push, Math.min(secondsLeft / seconds, 1)));
    }
  }

  #bodiesStoppedBy(field: StopField): BodyRecord[] {
    const { maxSpeed = Infinity } = field;
    return this.#bodiesIn(field).filter(
      (body) => body.isSimulated && lengthOf(body.velocity) <= maxSpeed * weightOn(field, body),
    );
  }

  #bodiesIn(field: Field): BodyRecord[] {
    const { grid } = this.#bodies;
    const count = grid.search(this.#progress.get(field)!.reach);
    const inside: BodyRecord[] = [];
    for (let index = 0; index < count; index++) {
      const body = grid.found[index].item;
      if (body.mobility !== 'static' && weightOn(field, body) > 0) inside.push(body);
    }
    return inside;
  }
}

function weightOn(field: Field, body: Body): number {
  return field.channels && !field.channels.includes(body.channel) ? 0 : fieldWeightAt(field, body.position);
}
