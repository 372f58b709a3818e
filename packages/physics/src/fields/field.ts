import { InputError, type Point3, type Rotation, type Shape } from '@muster/shared';
import {
  checkChoice,
  checkDirection,
  checkNumber,
  checkPoint,
  checkRotation,
  MAX_AMOUNT,
  MAX_METRES,
} from '../checks.ts';
import { checkShape } from '../shapes.ts';
import { createPoint, lengthOf, rotate, scale, setPoint, subtract } from '../vectors.ts';

/** From the share of the way out from the centre to the share of the field's strength. */
const FALLOFFS = {
  none: () => 1,
  linear: (out: number) => 1 - out,
  squared: (out: number) => (1 - out) * (1 - out),
  smooth: (out: number) => 1 - out * out * (3 - 2 * out),
};

export type Falloff = keyof typeof FALLOFFS;

interface FieldBase {
  readonly shape: Extract<Shape, { kind: 'sphere' | 'box' }>;
  readonly position: Readonly<Point3>;
  /** Of the shape. Default none. */
  readonly rotation?: Readonly<Rotation>;
  /** How it fades from its centre to its surface. Default 'none'. */
  readonly falloff?: Falloff;
  /** 'once' acts in the next step, 'persistent' until it is removed, and a number for that many seconds. Default 'once'. */
  readonly duration?: 'once' | 'persistent' | number;
  /** The channels of the bodies that it acts on. Default all. */
  readonly channels?: readonly string[];
}

export interface ForceField extends FieldBase {
  readonly kind: 'force';
  /** Newtons, or newton seconds if it acts once. A negative one pulls. */
  readonly strength: number;
  /** In the world, of any length. Default away from the centre, and up at the centre itself. */
  readonly direction?: Readonly<Point3>;
  /** Makes `strength` an acceleration, or a change of velocity if it acts once. Default false. */
  readonly ignoreMass?: boolean;
}

/** Breaks a breakable body if the sum of the strains on it is above its threshold. */
export interface StrainField extends FieldBase {
  readonly kind: 'strain';
  readonly strength: number;
}

/** Protects from strain. */
export interface AnchorField extends FieldBase {
  readonly kind: 'anchor';
}

/** A sleep field puts simulated bodies to sleep, and a kill field removes them. */
export interface StopField extends FieldBase {
  readonly kind: 'sleep' | 'kill';
  /** Metres a second, at its centre: it spares a body that is faster. Default none is spared. */
  readonly maxSpeed?: number;
}

/** Plain JSON. It acts on the bodies whose positions are inside it. */
export type Field = ForceField | StrainField | AnchorField | StopField;

const offset = createPoint();

export function isOnce({ duration = 'once' }: Field): boolean {
  return duration === 'once';
}

/** The share of its strength that a field has at a point, by its `falloff`: 0 outside it. */
export function fieldWeightAt(field: Field, point: Readonly<Point3>): number {
  const { shape, position, rotation, falloff = 'none' } = field;
  subtract(offset, point, position);
  let out: number;
  if (shape.kind === 'sphere') {
    out = lengthOf(offset) / shape.radius;
  } else {
    if (rotation) rotate(offset, offset, rotation, -1);
    const { x, y, z } = shape.halfSize;
    out = Math.max(Math.abs(offset.x) / x, Math.abs(offset.y) / y, Math.abs(offset.z) / z);
  }
  return out <= 1 ? FALLOFFS[falloff](out) : 0;
}

/**
 * Writes a field's push on `mass` kilograms at a point: newtons, or newton seconds if it acts once. Where there is none,
 * as for other kinds of field, it writes zero and returns false.
 */
export function fieldForceAt(field: Field, point: Readonly<Point3>, out: Point3, mass = 1): boolean {
  const strength = field.kind === 'force' ? field.strength * fieldWeightAt(field, point) : 0;
  if (field.kind !== 'force' || strength === 0) {
    setPoint(out, 0, 0, 0);
    return false;
  }
  const direction = field.direction ?? subtract(offset, point, field.position);
  const length = lengthOf(direction);
  const size = field.ignoreMass ? strength * mass : strength;
  if (length > 0) scale(out, direction, size / length);
  else setPoint(out, 0, size, 0);
  return true;
}

export function checkField(field: Field): void {
  checkChoice("A field's kind", field.kind, ['force', 'strain', 'anchor', 'sleep', 'kill']);
  checkChoice("A field's shape", field.shape?.kind, ['sphere', 'box']);
  checkShape(field.shape);
  checkPoint("A field's position", field.position, MAX_METRES);
  if (field.rotation) checkRotation("A field's rotation", field.rotation);
  checkChoice("A field's falloff", field.falloff ?? 'none', Object.keys(FALLOFFS));
  const { duration = 'once' } = field;
  if (typeof duration === 'number') checkNumber("A field's duration", duration, 0.001);
  else checkChoice("A field's duration, if it is not in seconds,", duration, ['once', 'persistent']);
  if (field.channels && !Array.isArray(field.channels))
    throw new InputError("A field's channels must be a list.");
  if (field.kind === 'force') {
    checkNumber("A force field's strength", field.strength, -MAX_AMOUNT);
    if (field.direction) checkDirection("A force field's direction", field.direction);
  } else if (field.kind === 'strain') {
    checkNumber("A strain field's strength", field.strength);
  } else if (field.kind !== 'anchor') {
    checkNumber(`A ${field.kind} field's maxSpeed`, field.maxSpeed ?? 0);
  }
}
