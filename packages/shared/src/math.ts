export const TAU = Math.PI * 2;

export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

/** The same direction, from -π to π. */
export function wrapAngle(angle: number): number {
  return angle - Math.round(angle / TAU) * TAU;
}

export function roundTo(value: number, step: number): number {
  return Math.round(value / step) * step;
}
