import { checkFinite, checkOneOf } from './checks.ts';
import { type InputValue, magnitudeOf, setValue } from './value.ts';

/** Changes the value in place, at every update. `seconds` is the time since the last one. */
export type Modifier = (value: InputValue, seconds: number) => void;

const SWIZZLES = ['YXZ', 'ZYX', 'XZY', 'YZX', 'ZXY'] as const;
export type SwizzleOrder = (typeof SWIZZLES)[number];

/** The order names where the new X, Y and Z come from. So `YXZ` puts a button on Y, and `ZYX` on Z. */
export function swizzle(order: SwizzleOrder = 'YXZ'): Modifier {
  checkOneOf('swizzle', order, SWIZZLES);
  const [x, y, z] = order.toLowerCase().split('') as (keyof InputValue)[];
  return (value) => setValue(value, value[x], value[y], value[z]);
}

/** Every axis, but those given as false. */
export function negate({ x = true, y = true, z = true } = {}): Modifier {
  return scale(x ? -1 : 1, y ? -1 : 1, z ? -1 : 1);
}

/** One factor scales every axis. */
export function scale(x: number, y = x, z = x): Modifier {
  for (const factor of [x, y, z]) checkFinite('A scale', factor);
  return (value) => setValue(value, value.x * x, value.y * y, value.z * z);
}

/** Turns a rate, such as a stick's, into this update's amount, such as a mouse's. */
export function scaleByDeltaTime(): Modifier {
  return (value, seconds) => setValue(value, value.x * seconds, value.y * seconds, value.z * seconds);
}

export interface DeadZoneOptions {
  /** Up to this the value is 0. Default 0.2. */
  readonly lower?: number;
  /** From this on it is 1. Default 1. */
  readonly upper?: number;
  /** `radial`, the default, goes by the length and keeps the direction. `axial` takes each axis alone. */
  readonly type?: 'radial' | 'axial';
}

/** Maps the lengths from `lower` to `upper` onto 0 to 1. */
export function deadZone({ lower = 0.2, upper = 1, type = 'radial' }: DeadZoneOptions = {}): Modifier {
  checkOneOf('dead zone', type, ['radial', 'axial']);
  if (!(lower >= 0 && upper > lower && upper < Infinity)) {
    throw new RangeError(`A dead zone needs 0 ≤ lower < upper, not ${lower} and ${upper}.`);
  }
  const remap = (amount: number): number =>
    Math.sign(amount) * Math.min(Math.max(Math.abs(amount) - lower, 0) / (upper - lower), 1);
  if (type === 'axial') return (value) => setValue(value, remap(value.x), remap(value.y), remap(value.z));
  return (value) => {
    const length = magnitudeOf(value);
    const factor = length > 0 ? remap(length) / length : 0;
    setValue(value, value.x * factor, value.y * factor, value.z * factor);
  };
}
