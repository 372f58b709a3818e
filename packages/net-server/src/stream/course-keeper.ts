import {
  type BitWriter,
  type ColumnsOf,
  createCourse,
  MAX_COORDINATE,
  MAX_SPEED,
  Motion,
  Reckoning,
  type SteppedCourse,
  TAU,
  TICK_SECONDS,
  type Tier,
  Transform,
  wrapAngle,
} from '@muster/shared';
import type { RowList } from './row-list.ts';
import type { Source } from './source.ts';
import { within } from './within.ts';

/** Left of each bound for a client's single-precision columns, in metres and in radians. */
const ROUNDING_ALLOWANCE = 0.001;
/** Past this many radians, single precision holds no direction. */
const MAX_YAW = 1e6;
/** A facing within this share of its bound from the heading is sent as the heading. */
const UNTWISTED = 0.8;

/** Decides when one tier's clients need a new course for a row, and chooses it. */
export class CourseKeeper {
  readonly reckoning = new Reckoning();
  readonly #source: Source;
  readonly #tier: Tier;
  readonly #transforms: ColumnsOf<typeof Transform>;
  readonly #motions: ColumnsOf<typeof Motion>;
  readonly #believed = createCourse();
  readonly #chosen: SteppedCourse = { x: 0, z: 0, heading: 0, speed: 0, twist: 0 };

  constructor(source: Source, tier: Tier) {
    this.#source = source;
    this.#tier = tier;
    this.#transforms = source.world.pinnedColumns(Transform);
    this.#motions = source.world.pinnedColumns(Motion);
  }

  /**
   * Lists the rows that need a correction. It looks one tick ahead too, so that the bound also holds between ticks.
   * This is the stream's hottest loop.
   */
  findStrays({ rows, count }: RowList, strays: RowList): void {
    const { x, z, yaw } = this.#transforms;
    const { vx, vz } = this.#motions;
    const { reckoning } = this;
    const { step } = this.#source;
    const tier = this.#tier;
    const believed = this.#believed;
    const limit = (tier.bound.position - ROUNDING_ALLOWANCE) ** 2;
    const turnsPerRadian = 1 / TAU;
    const turnLimit = (tier.bound.facing - ROUNDING_ALLOWANCE) * turnsPerRadian;
    const tickSeconds = TICK_SECONDS;
    // One who stands must not creep, but a coarse tier can wait to see whether it sets off again.
    const creepMask = (1 << (31 - Math.clz32(tier.bound.position / TICK_SECONDS))) - 1;
    strays.count = 0;

    for (let at = 0; at < count; at++) {
      const row = rows[at];
      reckoning.predict(row, tier, step, believed);
      const errorX = believed.x - x[row];
      const errorZ = believed.z - z[row];
      const nextErrorX = errorX + (believed.vx - vx[row]) * tickSeconds;
      const nextErrorZ = errorZ + (believed.vz - vz[row]) * tickSeconds;
      const turns = (believed.yaw - yaw[row]) * turnsPerRadian;
      // NaN fails these, so it costs a correction each tick, and nothing worse.
      const isClose =
        errorX * errorX + errorZ * errorZ <= limit &&
        nextErrorX * nextErrorX + nextErrorZ * nextErrorZ <= limit &&
        Math.abs(turns - Math.floor(turns + 0.5)) <= turnLimit;
      const creeps =
        ((row + step) & creepMask) === 0 &&
        vx[row] === 0 &&
        vz[row] === 0 &&
        (believed.vx !== 0 || believed.vz !== 0);
      if (creeps || !isClose) strays.push(row);
    }
  }

  writeCorrection(writer: BitWriter, row: number): void {
    this.reckoning.writeCorrection(writer, row, this.#tier, this.#source.step, this.#choose(row));
  }

  reset(row: number): void {
    this.reckoning.set(row, this.#source.step, this.#choose(row));
  }

  /** The velocity of the instant: on the demo's crowds, any average of it costs more corrections at every tier. */
  #choose(row: number): SteppedCourse {
    const x = within(this.#transforms.x[row], MAX_COORDINATE);
    const z = within(this.#transforms.z[row], MAX_COORDINATE);
    const yaw = within(this.#transforms.yaw[row], MAX_YAW);
    const vx = within(this.#motions.vx[row], MAX_SPEED);
    const vz = within(this.#motions.vz[row], MAX_SPEED);
    const { positionStep, speedStep, headingBits, twistStep, bound } = this.#tier;
    const course = this.#chosen;
    const headingStep = TAU / (1 << headingBits);
    course.x = Math.round(x / positionStep) | 0;
    course.z = Math.round(z / positionStep) | 0;
    course.speed = Math.round(Math.sqrt(vx * vx + vz * vz) / speedStep) | 0;
    const heading = course.speed === 0 ? yaw : Math.atan2(vx, vz);
    course.heading = Math.round(heading / headingStep) & ((1 << headingBits) - 1);
    const twist = wrapAngle(yaw - course.heading * headingStep);
    course.twist = Math.abs(twist) < bound.facing * UNTWISTED ? 0 : Math.round(twist / twistStep) | 0;
    return course;
  }
}
