/** Holds whatever a game wrote to ±`limit`. NaN becomes zero. */
export function within(value: number, limit: number): number {
  if (Math.abs(value) <= limit) return value;
  return value > 0 ? limit : value < 0 ? -limit : 0;
}
