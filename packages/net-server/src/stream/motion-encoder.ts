import {
  type ByteWriter,
  type ColumnsOf,
  type Course,
  createCourse,
  Motion,
  Reckoning,
  TICK_SECONDS,
  type Tier,
  Transform,
  type World,
  wrapAngle,
} from '@muster/shared';

/** Left of the bound for a client's single-precision columns, in metres. */
const ROUNDING_ALLOWANCE = 0.001;

/** Sends positions and facings to one tier, and only when its clients' extrapolation needs it. */
export class MotionEncoder {
  readonly reckoning = new Reckoning();
  readonly #tier: Tier;
  readonly #transforms: ColumnsOf<typeof Transform>;
  readonly #motions: ColumnsOf<typeof Motion>;
  readonly #actual = createCourse();
  readonly #believed = createCourse();

  constructor(world: World, tier: Tier) {
    this.#tier = tier;
    this.#transforms = world.columns(Transform);
    this.#motions = world.columns(Motion);
  }

  /** Looks one tick ahead too, so that the bound also holds between ticks. */
  needsCorrection(row: number, now: number): boolean {
    const actual = this.#readCourse(row);
    const believed = this.reckoning.predict(row, this.#tier, now, this.#believed);
    const limit = (this.#tier.positionBound - ROUNDING_ALLOWANCE) ** 2;
    const errorX = believed.x - actual.x;
    const errorZ = believed.z - actual.z;
    const nextErrorX = errorX + (believed.vx - actual.vx) * TICK_SECONDS;
    const nextErrorZ = errorZ + (believed.vz - actual.vz) * TICK_SECONDS;
    // A character that stands must not creep, however slowly.
    const creeping = actual.vx === 0 && actual.vz === 0 && (believed.vx !== 0 || believed.vz !== 0);
    return (
      creeping ||
      errorX * errorX + errorZ * errorZ > limit ||
      nextErrorX * nextErrorX + nextErrorZ * nextErrorZ > limit ||
      Math.abs(wrapAngle(believed.yaw - actual.yaw)) > this.#tier.yawBound * (1 - ROUNDING_ALLOWANCE)
    );
  }

  writeCorrection(writer: ByteWriter, row: number, now: number): void {
    this.reckoning.writeCorrection(writer, row, this.#tier, now, this.#readCourse(row));
  }

  reset(row: number, now: number): void {
    this.reckoning.reset(row, this.#tier, now, this.#readCourse(row));
  }

  #readCourse(row: number): Course {
    const course = this.#actual;
    course.x = this.#transforms.x[row];
    course.z = this.#transforms.z[row];
    course.yaw = this.#transforms.yaw[row];
    course.vx = this.#motions.vx[row];
    course.vz = this.#motions.vz[row];
    return course;
  }
}
