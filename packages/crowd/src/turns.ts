/** Rows take turns in runs, which keeps each turn's rows together in memory. `period` is a power of two. */
export function isTurnOf(age: number, row: number, period: number): boolean {
  return ((age + (row >> 4)) & (period - 1)) === 0;
}
