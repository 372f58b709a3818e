import { InputError } from './input-error.ts';
import { smoothstep } from './math.ts';
import { Random } from './random.ts';

/** What `createHills` takes. */
export interface HillOptions {
  /** A whole number from 0 to 2³² - 1. Default 1. */
  readonly seed?: number;
  /** The most that the ground rises above zero or sinks below it, in metres. Default 4. */
  readonly height?: number;
  /** About how far a hill is from the next hollow, in metres. Default 60. */
  readonly breadth?: number;
}

const LONGEST_PERIOD = 1024;
/** Each is turned, so that no ridge follows an axis. The weights sum to 1. */
const OCTAVES = [
  { frequency: 1, weight: 0.7, turn: 0.5 },
  { frequency: 2.1, weight: 0.23, turn: 1.7 },
  { frequency: 4.3, weight: 0.07, turn: 2.6 },
].map(({ frequency, weight, turn }) => ({
  weight,
  cos: Math.cos(turn) * frequency,
  sin: Math.sin(turn) * frequency,
}));

/** Rolling ground, for `createTerrain`. It rises at most 6.5 × `height` / `breadth` metres in a metre. */
export function createHills({ seed = 1, height = 4, breadth = 60 }: HillOptions = {}): (
  x: number,
  z: number,
) => number {
  const noise = createNoise(seed);
  return (x, z) => {
    let sum = 0;
    for (const { weight, cos, sin } of OCTAVES) {
      sum += weight * noise((x * cos - z * sin) / breadth + weight * 9, (x * sin + z * cos) / breadth + 0.5);
    }
    return sum * height;
  };
}

/**
 * Smooth noise from -1 to 1, for patches of ground such as woods. It has a new value at each whole number, and repeats
 * after `period`, a power of two up to 1,024. Default 64.
 */
export function createNoise(seed: number, period = 64): (x: number, z: number) => number {
  if (!(Number.isInteger(Math.log2(period)) && period >= 1 && period <= LONGEST_PERIOD)) {
    throw new InputError(`A noise's period must be a power of two up to ${LONGEST_PERIOD}, not ${period}.`);
  }
  const random = new Random(seed);
  const values = Float32Array.from({ length: period ** 2 }, () => random.between(-1, 1));
  const valueAt = (column: number, line: number): number =>
    values[(line & (period - 1)) * period + (column & (period - 1))];
  return (x, z) => {
    const column = Math.floor(x);
    const line = Math.floor(z);
    const u = smoothstep(0, 1, x - column);
    const v = smoothstep(0, 1, z - line);
    const near = valueAt(column, line) * (1 - u) + valueAt(column + 1, line) * u;
    const far = valueAt(column, line + 1) * (1 - u) + valueAt(column + 1, line + 1) * u;
    return near * (1 - v) + far * v;
  };
}
