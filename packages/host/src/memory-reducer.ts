import { setFlagsFromString } from 'node:v8';

/** That of Node 24. Node 20's has no such flag, and would print an error. */
const FIRST_V8 = 13;

/**
 * Within 100 s of any full collection, such as a bake causes, V8 stops everything for about 25 ms to hand memory back
 * to the system. This turns that off for the whole process, so it is for the program to call and not for `startHost`.
 */
export function disableMemoryReducer(): void {
  if (Number.parseInt(process.versions.v8) >= FIRST_V8) setFlagsFromString('--memory-reducer-gc-count=0');
}
