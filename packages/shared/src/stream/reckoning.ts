import { TAU, wrapAngle } from '../math.ts';
import { grown } from '../world/grow.ts';
import type { ByteReader, ByteWriter } from './bytes.ts';
import type { Tier } from './tiers.ts';

const YAW_STEP = TAU / 256;

export interface Course {
  x: number;
  z: number;
  vx: number;
  vz: number;
  yaw: number;
}

/**
 * Dead reckoning: the course that each row was last given, in whole steps of its tier. The server keeps the
 * same numbers as its clients, so it knows their error exactly, and can send a correction as a difference.
 * Times are in whole milliseconds.
 */
export class Reckoning {
  #x = new Int32Array(0);
  #z = new Int32Array(0);
  #vx = new Int32Array(0);
  #vz = new Int32Array(0);
  #yaw = new Uint8Array(0);
  #since = new Float64Array(0);

  reserve(rows: number): void {
    if (rows <= this.#x.length) return;
    this.#x = grown(this.#x, rows);
    this.#z = grown(this.#z, rows);
    this.#vx = grown(this.#vx, rows);
    this.#vz = grown(this.#vz, rows);
    this.#yaw = grown(this.#yaw, rows);
    this.#since = grown(this.#since, rows);
  }

  /** Where a client believes the row to be at `now`. */
  predict(row: number, tier: Tier, now: number, out: Course): Course {
    const seconds = (now - this.#since[row]) / 1000;
    out.vx = this.#vx[row] * tier.velocityStep;
    out.vz = this.#vz[row] * tier.velocityStep;
    out.x = this.#x[row] * tier.positionStep + out.vx * seconds;
    out.z = this.#z[row] * tier.positionStep + out.vz * seconds;
    out.yaw = wrapAngle(this.#yaw[row] * YAW_STEP);
    return out;
  }

  reset(row: number, tier: Tier, now: number, course: Readonly<Course>): void {
    this.#x[row] = Math.round(course.x / tier.positionStep);
    this.#z[row] = Math.round(course.z / tier.positionStep);
    this.#vx[row] = Math.round(course.vx / tier.velocityStep);
    this.#vz[row] = Math.round(course.vz / tier.velocityStep);
    this.#yaw[row] = Math.round(course.yaw / YAW_STEP);
    this.#since[row] = now;
  }

  /** Sends the course as it stands, age included, so that a newcomer can follow the others' corrections. */
  writeWhole(writer: ByteWriter, row: number, now: number): void {
    writer.signed(this.#x[row]);
    writer.signed(this.#z[row]);
    writer.signed(this.#vx[row]);
    writer.signed(this.#vz[row]);
    writer.byte(this.#yaw[row]);
    writer.unsigned(now - this.#since[row]);
  }

  readWhole(reader: ByteReader, row: number, now: number): void {
    this.#x[row] = reader.signed();
    this.#z[row] = reader.signed();
    this.#vx[row] = reader.signed();
    this.#vz[row] = reader.signed();
    this.#yaw[row] = reader.byte();
    this.#since[row] = now - reader.unsigned();
  }

  /** Adopts `course`, and sends how it differs from the prediction. */
  writeCorrection(writer: ByteWriter, row: number, tier: Tier, now: number, course: Readonly<Course>): void {
    this.#catchUp(row, tier, now);
    const x = this.#x[row];
    const z = this.#z[row];
    const vx = this.#vx[row];
    const vz = this.#vz[row];
    this.reset(row, tier, now, course);
    writer.signed(this.#x[row] - x);
    writer.signed(this.#z[row] - z);
    writer.signed(this.#vx[row] - vx);
    writer.signed(this.#vz[row] - vz);
    writer.byte(this.#yaw[row]);
  }

  readCorrection(reader: ByteReader, row: number, tier: Tier, now: number): void {
    this.#catchUp(row, tier, now);
    this.#x[row] += reader.signed();
    this.#z[row] += reader.signed();
    this.#vx[row] += reader.signed();
    this.#vz[row] += reader.signed();
    this.#yaw[row] = reader.byte();
  }

  #catchUp(row: number, tier: Tier, now: number): void {
    const steps = (((now - this.#since[row]) / 1000) * tier.velocityStep) / tier.positionStep;
    this.#x[row] += Math.round(this.#vx[row] * steps);
    this.#z[row] += Math.round(this.#vz[row] * steps);
    this.#since[row] = now;
  }
}

export function createCourse(): Course {
  return { x: 0, z: 0, vx: 0, vz: 0, yaw: 0 };
}
