import { BitWriter, EFFECT_RING_SIZE, EffectCodec, type EffectRing, TICKS_PER_SECOND } from '@muster/shared';
import { FRAMING_BYTES } from './budget.ts';
import { usualBytesOf } from './follower.ts';
import type { Viewer } from './viewer.ts';

/** Effects take at most this share of a budget, and may save it up for this many ticks. */
export const EFFECT_SHARE = 0.05;
const SAVED_TICKS = 10;
/** The furthest effects go only while the savings are full, and the nearest until they are spent. */
const RESERVED_SHARE = 0.8;
/** An effect's place in this tick is the low part of the key that sorts it. */
const FARNESS_STEPS = 2 ** 16;
const NOT_ENCODED = -1;

/**
 * Writes the effects that started in this tick, for each viewer those in range. One that a viewer's budget has no room
 * for is dropped, never delayed, and the first to go are those furthest out in their range.
 */
export class EffectFeed {
  readonly #ring: EffectRing;
  readonly #codec: EffectCodec;
  readonly #bits = new BitWriter();
  /** By place in this tick: the square of its range, and where it lies in `#bits`. */
  readonly #squaredRanges = new Float32Array(EFFECT_RING_SIZE);
  readonly #starts = new Int32Array(EFFECT_RING_SIZE);
  readonly #ends = new Int32Array(EFFECT_RING_SIZE);
  readonly #keys = new Int32Array(EFFECT_RING_SIZE);
  /** This tick's effects, by their numbers in the ring. */
  #first = 0;
  #end = 0;

  constructor(ring: EffectRing, levelSize: number) {
    this.#ring = ring;
    this.#codec = new EffectCodec(ring, levelSize);
    this.#end = ring.count;
  }

  /** Call it at every tick, so that nobody is sent an earlier one's effects. */
  beginPass(): void {
    const ring = this.#ring;
    this.#first = Math.max(this.#end, ring.oldest);
    this.#end = ring.count;
    this.#bits.length = 0;
    for (let place = 0; place < this.#end - this.#first; place++) {
      const slot = ring.slotOf(this.#first + place);
      this.#squaredRanges[place] = (ring.kinds[ring.kind[slot]].range * ring.size[slot]) ** 2;
      this.#starts[place] = NOT_ENCODED;
    }
  }

  write(packet: BitWriter, viewer: Viewer): void {
    const { budget } = viewer;
    const start = packet.length;
    const earned = budget.perTick * EFFECT_SHARE * 8;
    const savings = Math.min(viewer.effectBits + earned, earned * SAVED_TICKS);
    const count = this.#findInRange(viewer);
    if (count > 0) {
      const isFree = budget.perSecond === Infinity;
      const room = isFree ? Infinity : (budget.room(usualBytesOf(viewer)) - FRAMING_BYTES) * 8 - start;
      this.#writeNearest(packet, count, room, savings, isFree ? 0 : earned * SAVED_TICKS * RESERVED_SHARE);
    }
    viewer.effectBits = savings - (packet.length - start);
    viewer.overheadBytes += (packet.length - start) / 8 / TICKS_PER_SECOND;
    packet.flag(false);
  }

  /** Fills `#keys`, and returns how many. */
  #findInRange({ view, viewRadius }: Viewer): number {
    const ring = this.#ring;
    const { x, z } = ring;
    let count = 0;
    for (let place = 0; place < this.#end - this.#first; place++) {
      const slot = ring.slotOf(this.#first + place);
      const squared = (x[slot] - view.x) ** 2 + (z[slot] - view.z) ** 2;
      if (!(squared < this.#squaredRanges[place] && squared <= viewRadius * viewRadius)) continue;
      const farness = Math.sqrt(squared / this.#squaredRanges[place]);
      this.#keys[count++] = Math.floor(farness * (FARNESS_STEPS - 1)) * EFFECT_RING_SIZE + place;
    }
    return count;
  }

  #writeNearest(packet: BitWriter, count: number, room: number, savings: number, reserve: number): void {
    const start = packet.length;
    const keys = this.#keys.subarray(0, count).sort();
    for (let at = 0; at < count; at++) {
      const place = keys[at] % EFFECT_RING_SIZE;
      const farness = keys[at] / EFFECT_RING_SIZE / FARNESS_STEPS;
      this.#encode(place);
      const spent = packet.length - start + this.#ends[place] - this.#starts[place];
      if (spent > room || spent > savings - reserve * farness) return;
      packet.append(this.#bits, this.#starts[place], this.#ends[place]);
    }
  }

  /** Once, for the first viewer that wants it. */
  #encode(place: number): void {
    if (this.#starts[place] !== NOT_ENCODED) return;
    this.#starts[place] = this.#bits.length;
    this.#bits.flag(true);
    this.#codec.write(this.#bits, this.#ring.slotOf(this.#first + place));
    this.#ends[place] = this.#bits.length;
  }
}
