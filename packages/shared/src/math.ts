export const TAU = Math.PI * 2;
export const DEGREE = Math.PI / 180;
/** Points that are this far round from each other never line up, as in a sunflower. */
export const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

export function toByte(share: number): number {
  return Math.round(clamp(share, 0, 1) * 255);
}

/** Eases from 0 at `from` to 1 at `to`. */
export function smoothstep(from: number, to: number, value: number): number {
  const share = clamp((value - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
}

/** The same direction, from -π to π. */
export function wrapAngle(angle: number): number {
  return angle - Math.round(angle / TAU) * TAU;
}

export function roundTo(value: number, step: number): number {
  return Math.round(value / step) * step;
}
