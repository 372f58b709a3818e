// Held at 1.5.1, which has no types: 1.6.0 crashes Node 20 as it loads.
declare module 'fs-native-extensions' {
  /** Takes an exclusive lock on a whole file. Returns false if another descriptor has it. */
  export function tryLock(fd: number): boolean;
}
