const GOLDEN_STEP = (Math.sqrt(5) - 1) / 2;

/** Every whole number below `count`, or `most` of them that never fall in with a mesh's rows or a gait's rhythm. */
export function scatterOver(count: number, most: number): Uint32Array {
  return new Uint32Array(Math.min(count, most)).map((_, index) =>
    count <= most ? index : ((index * GOLDEN_STEP) % 1) * count,
  );
}
