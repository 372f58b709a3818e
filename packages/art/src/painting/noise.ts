import { lerp, smoothstep } from '../math.ts';

/** A repeatable number from 0 to 1 for each pair of integers. */
export function hash(x: number, y: number): number {
  let bits = Math.imul(x + 0x3c6e, 0x27d4eb2d) ^ Math.imul(y + 0x51ed, 0x165667b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits >>> 8) / 0x1000000;
}

/** Smooth noise from 0 to 1 with features one unit across. It repeats every `period`, a power of two. */
export function noise(x: number, y: number, period = 1024): number {
  const mask = period - 1;
  const column = Math.floor(x);
  const row = Math.floor(y);
  const across = smoothstep(0, 1, x - column);
  return lerp(
    lerp(hash(column & mask, row & mask), hash((column + 1) & mask, row & mask), across),
    lerp(hash(column & mask, (row + 1) & mask), hash((column + 1) & mask, (row + 1) & mask), across),
    smoothstep(0, 1, y - row),
  );
}
