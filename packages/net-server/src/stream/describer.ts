import { type BitWriter, type Tier, TIERS, writeEntity } from '@muster/shared';
import { CourseKeeper } from './course-keeper.ts';
import { RoughClips } from './rough-clips.ts';
import type { Source } from './source.ts';

/** What the clients of one tier hold for each row, and how to tell all of it to one that does not. */
export class Describer {
  readonly courses: CourseKeeper;
  /** Absent where poses are exact. */
  readonly roughClips: RoughClips | undefined;
  readonly #source: Source;
  readonly #tier: Tier;

  constructor(source: Source, tier: number) {
    this.#source = source;
    this.#tier = TIERS[tier];
    this.courses = new CourseKeeper(source, this.#tier);
    const { clipLag } = this.#tier.bound;
    this.roughClips = clipLag > 0 ? new RoughClips(source.animations, clipLag) : undefined;
  }

  /** Only a tier that is in use takes memory. */
  reserve(): void {
    this.courses.reckoning.reserve(this.#source.world.capacity);
    this.roughClips?.reserve(this.#source.world.capacity);
  }

  /** Starts the row afresh from the truth. */
  reset(row: number): void {
    this.courses.reset(row);
    if (this.roughClips) this.roughClips.reset(row);
    else this.#source.animations.remember(row);
  }

  /** Its fields go on with the codec's present run. */
  describe(writer: BitWriter, row: number, previousRow: number): void {
    const { index, fields, now } = this.#source;
    writeEntity(writer, index.entities[row], previousRow);
    fields.codec.writeWhole(writer, row, now);
    this.writeCourse(writer, row);
    this.writeAnimation(writer, row);
  }

  writeCourse(writer: BitWriter, row: number): void {
    const { step, grid, index } = this.#source;
    this.courses.reckoning.writeWhole(writer, row, this.#tier, step, grid, index.cellOf[row]);
  }

  writeAnimation(writer: BitWriter, row: number): void {
    if (this.roughClips) this.roughClips.write(writer, row);
    else this.#source.animations.writeWhole(writer, row);
  }
}
