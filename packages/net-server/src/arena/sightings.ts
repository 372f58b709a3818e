import { type Crowd, feetHeightOf, findNeighbours } from '@muster/crowd';
import { clamp, type Entity, grown, type Point3, TICKS_PER_SECOND } from '@muster/shared';

/** How far into the past a player's blow may reach, in seconds. */
export const MAX_REWIND_SECONDS = 0.5;
/** The longest reach of a blow, in metres. */
export const MAX_REACH = 3;
/** Metres around a player: a blow, and as far as it may sprint before that is judged. */
const RANGE = MAX_REACH + 4.5;
/** More than stand within that range in a crush. */
const MOST_NEIGHBOURS = 4096;

const FIELD = { entity: 0, x: 1, y: 2, z: 3, vx: 4, vz: 5, stride: 6 };

interface Frame {
  time: number;
  length: number;
  values: Float64Array;
}

/** Where the characters near any player were at the last few ticks. Colyseus's rewind covers only Schema instances. */
export class Sightings {
  readonly #crowd: Crowd;
  /** Oldest first. */
  readonly #frames: Frame[] = Array.from({ length: MAX_REWIND_SECONDS * TICKS_PER_SECOND + 1 }, () => ({
    time: -Infinity,
    length: 0,
    values: new Float64Array(0),
  }));
  readonly #rows = new Int32Array(MOST_NEIGHBOURS);
  /** By row: the crowd's age when it was last noted, since players stand close together. */
  #notedAt = new Int32Array(0);

  constructor(crowd: Crowd) {
    this.#crowd = crowd;
  }

  /** Call it after the crowd's step. */
  record(players: Iterable<{ readonly state: Readonly<Point3> }>): void {
    const crowd = this.#crowd;
    const frame = this.#frames.shift()!;
    this.#frames.push(frame);
    frame.time = crowd.tick.time;
    frame.length = 0;
    for (const { state } of players) {
      this.#notedAt = grown(this.#notedAt, crowd.world.capacity);
      const count = findNeighbours(crowd, state.x, state.z, RANGE, this.#rows);
      frame.values = grown(frame.values, frame.length + count * FIELD.stride);
      for (let index = 0; index < count; index++) this.#note(frame, this.#rows[index]);
    }
  }

  /** Visits them where a client drew them at a room time, give or take the stream's bound. Some may be gone since. */
  visit(time: number, visitor: (entity: Entity, x: number, y: number, z: number) => void): void {
    const frame = this.#frames.findLast((each) => each.time <= time) ?? this.#frames[0];
    const { values, length } = frame;
    // After a stall the next frame is far off, and clients held the picture too.
    const elapsed = clamp(time - frame.time, 0, 2 / TICKS_PER_SECOND);
    for (let at = 0; at < length; at += FIELD.stride) {
      const x = values[at + FIELD.x] + values[at + FIELD.vx] * elapsed;
      const z = values[at + FIELD.z] + values[at + FIELD.vz] * elapsed;
      visitor(values[at + FIELD.entity], x, values[at + FIELD.y], z);
    }
  }

  #note(frame: Frame, row: number): void {
    const crowd = this.#crowd;
    if (this.#notedAt[row] === crowd.age) return;
    this.#notedAt[row] = crowd.age;
    const { values, length: at } = frame;
    values[at + FIELD.entity] = crowd.world.entities[row];
    values[at + FIELD.x] = crowd.transforms.x[row];
    values[at + FIELD.y] = feetHeightOf(crowd, row);
    values[at + FIELD.z] = crowd.transforms.z[row];
    values[at + FIELD.vx] = crowd.motions.vx[row];
    values[at + FIELD.vz] = crowd.motions.vz[row];
    frame.length += FIELD.stride;
  }
}
