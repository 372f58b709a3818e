import { Random, smoothstep } from '@muster/shared';

/** A square of texels, four bytes each, that hold numbers and not colours. */
export interface Tile {
  readonly side: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

/**
 * Layers of smooth noise about zero, which repeat across a square whose side is a power of two. `weights` are by
 * the number of values across it. `stretch` makes the features that many times as long along the lines.
 */
export function tileNoise(
  side: number,
  seed: number,
  weights: Record<number, number>,
  stretch = 1,
): Float32Array {
  const sum = new Float32Array(side * side);
  for (const [key, weight] of Object.entries(weights)) {
    const period = Number(key);
    addLayer(sum, side, period / stretch, period, weight, new Random(seed * 4096 + period));
  }
  return sum;
}

/** Eases along the few lines that hold values first, so that each texel costs one blend. */
function addLayer(
  sum: Float32Array,
  side: number,
  columns: number,
  lines: number,
  weight: number,
  random: Random,
): void {
  const eased = new Float32Array(lines * side);
  const values = new Float32Array(columns);
  const run = side / columns;
  const shares = Float32Array.from({ length: run }, (_, step) => smoothstep(0, run, step));
  for (let line = 0; line < lines; line++) {
    for (let column = 0; column < columns; column++) values[column] = random.between(-weight, weight);
    // Staggered, which hides the lattice.
    const shift = Math.floor(random.next() * side);
    for (let column = 0; column < columns; column++) {
      const from = values[column];
      const rise = values[(column + 1) % columns] - from;
      for (let step = 0; step < run; step++) {
        eased[line * side + ((column * run + step + shift) & (side - 1))] = from + rise * shares[step];
      }
    }
  }
  const offset = random.next() * lines;
  for (let y = 0; y < side; y++) {
    const along = (y * lines) / side + offset;
    const share = smoothstep(0, 1, along % 1);
    const near = (Math.floor(along) % lines) * side;
    const far = (near + side) % eased.length;
    for (let x = 0; x < side; x++)
      sum[y * side + x] += eased[near + x] + (eased[far + x] - eased[near + x]) * share;
  }
}

/** Each holds a value from -1 to 1 for each texel. */
export interface TileFields {
  readonly first: Float32Array;
  /** Its slopes along X and Y go in green and blue. */
  readonly relief: Float32Array;
  /** What a rise of 1 from one texel to the next is multiplied by. */
  readonly steepness: number;
  readonly last: Float32Array;
}

export function packTile(side: number, { first, relief, steepness, last }: TileFields): Tile {
  const data = new Uint8ClampedArray(side * side * 4);
  packChannel(data, 0, first);
  packSlopes(data, side, relief, (127.5 * steepness) / 2);
  packChannel(data, 3, last);
  return { side, data };
}

function packChannel(data: Uint8ClampedArray, channel: number, values: Float32Array): void {
  for (let texel = 0; texel < values.length; texel++)
    data[texel * 4 + channel] = 127.5 + values[texel] * 127.5;
}

function packSlopes(data: Uint8ClampedArray, side: number, relief: Float32Array, gain: number): void {
  const wrap = side - 1;
  const last = relief.length - 1;
  for (let texel = 0; texel <= last; texel++) {
    const line = texel & ~wrap;
    data[texel * 4 + 1] =
      127.5 + (relief[line + ((texel + 1) & wrap)] - relief[line + ((texel - 1) & wrap)]) * gain;
    data[texel * 4 + 2] = 127.5 + (relief[(texel + side) & last] - relief[(texel - side) & last]) * gain;
  }
}
