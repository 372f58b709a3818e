import {
  type BitWriter,
  createCourse,
  Reckoning,
  type SteppedCourse,
  TAU,
  TICK_SECONDS,
  type Tier,
  wrapAngle,
} from '@muster/shared';
import { SAMPLE } from './samples.ts';
import type { Source } from './source.ts';

/** Left of each bound for a client's single-precision columns, in metres and in radians. */
const ROUNDING_ALLOWANCE = 0.001;
export const TUNE = { early: 0.7, trend: [0, 0.4, 0.6, 0.8, 0.8], turn: 0.7, twist: 0.8 };

/** Decides when one tier's clients need a new course for a row, and chooses it. */
export class CourseKeeper {
  readonly reckoning = new Reckoning();
  readonly #source: Source;
  readonly #tier: Tier;
  readonly #believed = createCourse();
  readonly #chosen: SteppedCourse = { x: 0, z: 0, heading: 0, speed: 0, twist: 0 };
  readonly #limitSquared: number;
  readonly #facingLimit: number;
  /** A character that stands must not creep for longer than it takes to walk a part of the bound. */
  readonly #creepTicks: number;
  readonly #index: number;

  constructor(source: Source, tier: Tier, index: number) {
    this.#source = source;
    this.#tier = tier;
    this.#index = index;
    this.#limitSquared = (tier.bound.position - ROUNDING_ALLOWANCE) ** 2;
    this.#facingLimit = tier.bound.facing - ROUNDING_ALLOWANCE;
    this.#creepTicks = Math.floor((0.5 * tier.bound.position) / TICK_SECONDS);
  }

  /** Looks one tick ahead too, so that the bound also holds between ticks. `listed` rows have a record anyway. */
  needsCorrection(row: number, listed: boolean): boolean {
    const { values } = this.#source.samples;
    const at = row * SAMPLE.stride;
    const believed = this.#believed;
    this.reckoning.predict(row, this.#tier, this.#source.step, believed);
    const errorX = believed.x - values[at + SAMPLE.x];
    const errorZ = believed.z - values[at + SAMPLE.z];
    const nextErrorX = errorX + (believed.vx - values[at + SAMPLE.vx]) * TICK_SECONDS;
    const nextErrorZ = errorZ + (believed.vz - values[at + SAMPLE.vz]) * TICK_SECONDS;
    const limit = this.#limitSquared;
    const turns = (believed.yaw - values[at + SAMPLE.yaw]) / TAU;
    return (
      errorX * errorX + errorZ * errorZ > limit ||
      nextErrorX * nextErrorX + nextErrorZ * nextErrorZ > (listed ? limit * TUNE.early : limit) ||
      Math.abs(turns - Math.floor(turns + 0.5)) * TAU > this.#facingLimit ||
      (values[at + SAMPLE.stillTicks] > this.#creepTicks && (believed.vx !== 0 || believed.vz !== 0))
    );
  }

  writeCorrection(writer: BitWriter, row: number): void {
    this.reckoning.writeCorrection(writer, row, this.#tier, this.#source.step, this.#choose(row));
  }

  reset(row: number): void {
    this.reckoning.set(row, this.#source.step, this.#choose(row));
  }

  #choose(row: number): SteppedCourse {
    const { values } = this.#source.samples;
    const at = row * SAMPLE.stride;
    const { positionStep, speedStep, headingBits, twistStep } = this.#tier;
    const course = this.#chosen;
    const yaw = values[at + SAMPLE.yaw];
    let vx = values[at + SAMPLE.vx];
    let vz = values[at + SAMPLE.vz];
    const offX = values[at + SAMPLE.trendX] - vx;
    const offZ = values[at + SAMPLE.trendZ] - vz;
    if (offX * offX + offZ * offZ < TUNE.turn ** 2) {
      vx += offX * TUNE.trend[this.#index];
      vz += offZ * TUNE.trend[this.#index];
    }

    const headingStep = TAU / (1 << headingBits);
    course.x = Math.round(values[at + SAMPLE.x] / positionStep) | 0;
    course.z = Math.round(values[at + SAMPLE.z] / positionStep) | 0;
    course.speed = Math.round(Math.sqrt(vx * vx + vz * vz) / speedStep) | 0;
    const heading = course.speed === 0 ? yaw : Math.atan2(vx, vz);
    course.heading = Math.round(heading / headingStep) & ((1 << headingBits) - 1);
    const twist = wrapAngle(yaw - course.heading * headingStep);
    course.twist = Math.abs(twist) < this.#facingLimit * TUNE.twist ? 0 : Math.round(twist / twistStep) | 0;
    return course;
  }
}
