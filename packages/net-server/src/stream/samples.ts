import {
  type ColumnsOf,
  grown,
  MAX_COORDINATE,
  MAX_SPEED,
  Motion,
  TICK_SECONDS,
  Transform,
  type World,
} from '@muster/shared';

/** Where each number lies among a row's `stride`. */
export const SAMPLE = {
  x: 0,
  z: 1,
  vx: 2,
  vz: 3,
  yaw: 4,
  trendX: 5,
  trendZ: 6,
  stillTicks: 7,
  stride: 8,
} as const;

/** The trend is the velocity, averaged over about this long. */
const TREND_SECONDS = 1;
/** Past this many radians, single precision holds no direction. */
const MAX_YAW = 1e6;

/**
 * Each row's motion, side by side, since cells visit rows in no order. Whatever a game wrote, these numbers are
 * finite and within the stream's limits.
 */
export class Samples {
  values = new Float32Array(0);
  readonly #world: World;
  readonly #transforms: ColumnsOf<typeof Transform>;
  readonly #motions: ColumnsOf<typeof Motion>;

  constructor(world: World) {
    this.#world = world;
    this.#transforms = world.columns(Transform);
    this.#motions = world.columns(Motion);
  }

  update(): void {
    const { rowCount, capacity } = this.#world;
    const values = (this.values = grown(this.values, capacity * SAMPLE.stride));
    const { x, z, yaw } = this.#transforms;
    const { vx, vz } = this.#motions;
    const follow = TICK_SECONDS / TREND_SECONDS;

    for (let row = 0, at = 0; row < rowCount; row++, at += SAMPLE.stride) {
      const velocityX = within(vx[row], MAX_SPEED);
      const velocityZ = within(vz[row], MAX_SPEED);
      values[at + SAMPLE.x] = within(x[row], MAX_COORDINATE);
      values[at + SAMPLE.z] = within(z[row], MAX_COORDINATE);
      values[at + SAMPLE.vx] = velocityX;
      values[at + SAMPLE.vz] = velocityZ;
      values[at + SAMPLE.yaw] = within(yaw[row], MAX_YAW);
      if (velocityX === 0 && velocityZ === 0) {
        values[at + SAMPLE.trendX] = values[at + SAMPLE.trendZ] = 0;
        values[at + SAMPLE.stillTicks]++;
      } else {
        values[at + SAMPLE.trendX] += (velocityX - values[at + SAMPLE.trendX]) * follow;
        values[at + SAMPLE.trendZ] += (velocityZ - values[at + SAMPLE.trendZ]) * follow;
        values[at + SAMPLE.stillTicks] = 0;
      }
    }
  }
}

/** NaN becomes zero. */
function within(value: number, limit: number): number {
  if (Math.abs(value) <= limit) return value;
  return value > 0 ? limit : value < 0 ? -limit : 0;
}
