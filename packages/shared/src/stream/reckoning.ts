import { TAU } from '../math.ts';
import { TICK_SECONDS } from '../tick.ts';
import { grown } from '../world/grow.ts';
import { type BitReader, bitsToName, type BitWriter } from './bits.ts';
import type { StreamGrid } from './grid.ts';
import type { Tier } from './tiers.ts';

/** The stream holds a character to this many metres from the origin along each axis, and to this speed. */
export const MAX_COORDINATE = 16_000;
export const MAX_SPEED = 1000;

const SINE_BITS = 10;
/** Rounded, because engines may differ in the last digits of a sine. The extra quarter turn gives cosines. */
const SINES = Float64Array.from(
  { length: 1.25 * 2 ** SINE_BITS },
  (_, index) => Math.round(Math.sin((index * TAU) / 2 ** SINE_BITS) * 65536) / 65536,
);
const QUARTER_TURN = 2 ** SINE_BITS / 4;

const X = 0;
const Z = 1;
const HEADING = 2;
const SPEED = 3;
const TWIST = 4;
const SINCE = 5;
const STRIDE = 6;

const AGE_ORDER = 4;
const WHOLE_SPEED_ORDER = 4;

/** Metres, metres per second and radians. */
export interface Course {
  x: number;
  z: number;
  vx: number;
  vz: number;
  yaw: number;
}

/** A course in whole steps of a tier. The facing is the heading plus the twist. */
export interface SteppedCourse {
  x: number;
  z: number;
  heading: number;
  speed: number;
  twist: number;
}

/**
 * Dead reckoning: the course that each row was last given. The server keeps the same numbers as its clients, so
 * it knows their error exactly, and can send a correction as a difference.
 *
 * It counts ticks and not seconds, because characters move by one step a tick even when the room's time jumps.
 * `tick` is the index's low 32 bits, and ages are differences that wrap with it.
 */
export class Reckoning {
  #courses = new Int32Array(0);

  reserve(rows: number): void {
    this.#courses = grown(this.#courses, rows * STRIDE);
  }

  /** Where a client believes the row to be at `tick`. The yaw may be more than a turn. */
  predict(row: number, tier: Tier, tick: number, out: Course): void {
    const courses = this.#courses;
    const at = row * STRIDE;
    const angle = courses[at + HEADING] << (SINE_BITS - tier.headingBits);
    const speed = courses[at + SPEED] * tier.speedStep;
    const seconds = ((tick - courses[at + SINCE]) | 0) * TICK_SECONDS;
    const vx = SINES[angle] * speed;
    const vz = SINES[angle + QUARTER_TURN] * speed;
    out.x = courses[at + X] * tier.positionStep + vx * seconds;
    out.z = courses[at + Z] * tier.positionStep + vz * seconds;
    out.vx = vx;
    out.vz = vz;
    out.yaw = angle * (TAU / 2 ** SINE_BITS) + courses[at + TWIST] * tier.twistStep;
  }

  set(row: number, tick: number, course: Readonly<SteppedCourse>): void {
    const courses = this.#courses;
    const at = row * STRIDE;
    courses[at + X] = course.x;
    courses[at + Z] = course.z;
    courses[at + HEADING] = course.heading;
    courses[at + SPEED] = course.speed;
    courses[at + TWIST] = course.twist;
    courses[at + SINCE] = tick;
  }

  /** Adopts `course`, and sends how it differs from the prediction. */
  writeCorrection(
    writer: BitWriter,
    row: number,
    tier: Tier,
    tick: number,
    course: Readonly<SteppedCourse>,
  ): void {
    const courses = this.#courses;
    const at = row * STRIDE;
    const age = (tick - courses[at + SINCE]) | 0;
    const spareBits = 32 - tier.headingBits;
    writer.signed(course.x - courses[at + X] - this.#travel(at, tier, age, 0), 1);
    writer.signed(course.z - courses[at + Z] - this.#travel(at, tier, age, QUARTER_TURN), 1);
    writer.signed(((course.heading - courses[at + HEADING]) << spareBits) >> spareBits, tier.headingOrder);
    writer.signed(course.speed - courses[at + SPEED], tier.speedOrder);
    writer.signed(course.twist, 0);
    this.set(row, tick, course);
  }

  readCorrection(reader: BitReader, row: number, tier: Tier, tick: number): void {
    const courses = this.#courses;
    const at = row * STRIDE;
    const age = (tick - courses[at + SINCE]) | 0;
    courses[at + X] += this.#travel(at, tier, age, 0) + reader.signed(1);
    courses[at + Z] += this.#travel(at, tier, age, QUARTER_TURN) + reader.signed(1);
    courses[at + HEADING] =
      (courses[at + HEADING] + reader.signed(tier.headingOrder)) & ((1 << tier.headingBits) - 1);
    courses[at + SPEED] += reader.signed(tier.speedOrder);
    courses[at + TWIST] = reader.signed(0);
    courses[at + SINCE] = tick;
  }

  /** Sends the course as it stands, age included, so that a newcomer can follow the others' corrections. */
  writeWhole(writer: BitWriter, row: number, tier: Tier, tick: number, grid: StreamGrid, cell: number): void {
    const courses = this.#courses;
    const at = row * STRIDE;
    const age = courses[at + SPEED] === 0 ? 0 : (tick - courses[at + SINCE]) | 0;
    const order = placeOrder(tier, grid);
    writer.bits(courses[at + HEADING], tier.headingBits);
    writer.unsigned(courses[at + SPEED], WHOLE_SPEED_ORDER);
    writer.signed(courses[at + TWIST], 0);
    if (writer.flag(age !== 0)) writer.unsigned(age, AGE_ORDER);
    const x = courses[at + X] + this.#travel(at, tier, age, 0);
    const z = courses[at + Z] + this.#travel(at, tier, age, QUARTER_TURN);
    writer.signed(x - Math.round(grid.centreX(cell) / tier.positionStep), order);
    writer.signed(z - Math.round(grid.centreZ(cell) / tier.positionStep), order);
  }

  readWhole(reader: BitReader, row: number, tier: Tier, tick: number, grid: StreamGrid, cell: number): void {
    const courses = this.#courses;
    const at = row * STRIDE;
    const order = placeOrder(tier, grid);
    courses[at + HEADING] = reader.bits(tier.headingBits);
    courses[at + SPEED] = reader.unsigned(WHOLE_SPEED_ORDER);
    courses[at + TWIST] = reader.signed(0);
    const age = reader.flag() ? reader.unsigned(AGE_ORDER) : 0;
    const x = Math.round(grid.centreX(cell) / tier.positionStep) + reader.signed(order);
    const z = Math.round(grid.centreZ(cell) / tier.positionStep) + reader.signed(order);
    courses[at + X] = x - this.#travel(at, tier, age, 0);
    courses[at + Z] = z - this.#travel(at, tier, age, QUARTER_TURN);
    courses[at + SINCE] = tick - age;
  }

  /** In whole steps along X, or along Z with a quarter turn. */
  #travel(at: number, tier: Tier, ticks: number, turn: number): number {
    const sine = SINES[(this.#courses[at + HEADING] << (SINE_BITS - tier.headingBits)) + turn];
    const metres = sine * this.#courses[at + SPEED] * tier.speedStep * ticks * TICK_SECONDS;
    return Math.floor(metres / tier.positionStep + 0.5) | 0;
  }
}

function placeOrder(tier: Tier, grid: StreamGrid): number {
  return bitsToName(Math.ceil((0.75 * grid.cellSize) / tier.positionStep));
}

export function createCourse(): Course {
  return { x: 0, z: 0, vx: 0, vz: 0, yaw: 0 };
}
