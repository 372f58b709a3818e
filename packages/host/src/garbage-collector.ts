import { setFlagsFromString } from 'node:v8';

/** That of Node 24. Node 20's has no flag for the memory reducer, and would print an error. */
const FIRST_V8 = 13;

/**
 * Makes full collections rare, since each holds up a tick or two. It acts on the whole process, so it is for the
 * program to call and not for `startHost`.
 */
export function tuneGarbageCollector(): void {
  // A busy room's heap is small, and V8 would collect it whenever it had grown by a tenth: every few seconds.
  setFlagsFromString('--heap-growing-percent=100');
  // Within 100 s of any full collection, V8 would stop everything for about 25 ms to hand memory back to the system.
  if (Number.parseInt(process.versions.v8) >= FIRST_V8) setFlagsFromString('--memory-reducer-gc-count=0');
}
