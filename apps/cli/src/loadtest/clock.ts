/** Milliseconds since 1970, on a steady clock that the processes of one machine share. */
export function now(): number {
  return performance.timeOrigin + performance.now();
}
