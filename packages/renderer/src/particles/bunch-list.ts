import { clamp, EFFECT_RING_SIZE, type EffectRing, groundHeightAt, type Terrain } from '@muster/shared';
import { Frame } from '../shaders/layouts.ts';
import { createWords } from '../shaders/struct.ts';
import { describeKinds, type EmitterFacts, type KindFacts } from './emitters.ts';
import { Bunch, BUNCH_PARTICLES, LARGEST_RADIUS } from './layouts.ts';

export const MAX_BUNCHES = 8192;
/** Particles are thinned out when they would cover the screen more than this many times. */
export const MAX_OVERDRAW = 5;
/** An effect whose reach is under this many pixels is left out. */
const LEAST_PIXELS = 3;
/** Effects are sorted into this many shells round the eye, of which this many double the distance. */
const SHELLS = 256;
const SHELLS_TO_DOUBLE = 20;
/** Metres to each side, at size 1, between which the ground's slope is measured. */
const SLOPE_BASE = { share: 0.15, least: 0.5 };
const NONE = -1;

/** Lists what a frame draws: the live effects in view, from far to near. It does nothing for each particle. */
export class BunchList {
  readonly kinds: readonly KindFacts[];
  /** Filled from its end, so that when it is full the furthest are left out. */
  readonly words = createWords(MAX_BUNCHES * Bunch.words);
  first = MAX_BUNCHES;
  /** How many effects are listed. */
  effects = 0;
  /** The share of particles to draw. */
  kept = 1;

  readonly #ring: EffectRing;
  /** Lists of slots: the newest in each shell, and by slot the next older. */
  readonly #heads = new Int32Array(SHELLS);
  readonly #next = new Int32Array(EFFECT_RING_SIZE);
  /** By slot. */
  readonly #grounds = new Float32Array(EFFECT_RING_SIZE);
  readonly #distances = new Float32Array(EFFECT_RING_SIZE);
  /** Every effect before this number was over by `#time`. */
  #oldest = 0;
  #time = -Infinity;
  #overdraw = 0.5;

  constructor(ring: EffectRing) {
    this.#ring = ring;
    this.kinds = describeKinds(ring.kinds);
  }

  /** `frame` holds the words of a `Frame`. */
  update(frame: Float32Array, time: number, terrain: Terrain | null): void {
    const ring = this.#ring;
    this.#oldest = Math.max(ring.oldest, time < this.#time ? 0 : this.#oldest);
    this.#time = time;
    while (this.#oldest < ring.count && this.#isOver(ring.slotOf(this.#oldest))) this.#oldest++;

    this.first = MAX_BUNCHES;
    this.effects = this.#overdraw = 0;
    this.#heads.fill(NONE);
    for (let number = this.#oldest; number < ring.count; number++)
      this.#sortIn(ring.slotOf(number), frame, terrain);
    for (let shell = 0; shell < SHELLS; shell++) {
      for (let slot = this.#heads[shell]; slot !== NONE && this.first > 0; slot = this.#next[slot])
        this.#list(slot, frame, terrain);
    }
    this.kept = Math.min(1, MAX_OVERDRAW / this.#overdraw);
  }

  #isOver(slot: number): boolean {
    return this.#time - this.#ring.time[slot] >= this.kinds[this.#ring.kind[slot]].duration;
  }

  #sortIn(slot: number, frame: Float32Array, terrain: Terrain | null): void {
    const ring = this.#ring;
    if (ring.time[slot] > this.#time || this.#isOver(slot)) return;
    const { at } = Frame;
    const reach = this.kinds[ring.kind[slot]].reach * ring.size[slot];
    const ground = terrain ? groundHeightAt(terrain, ring.x[slot], ring.z[slot]) : 0;
    const x = ring.x[slot] - frame[at.eye];
    const y = ground + ring.height[slot] - frame[at.eye + 1];
    const z = ring.z[slot] - frame[at.eye + 2];
    const distance = Math.sqrt(x * x + y * y + z * z);
    if (distance - reach > frame[at.far] || reach * frame[at.focalPixels] < distance * LEAST_PIXELS) return;
    const depth = x * frame[at.forward] + y * frame[at.forward + 1] + z * frame[at.forward + 2];
    for (let side = 0; side < 2; side++) {
      const axis = side === 0 ? at.right : at.up;
      const spread = frame[at.spread + side];
      const aside = Math.abs(x * frame[axis] + y * frame[axis + 1] + z * frame[axis + 2]);
      if (aside - depth * spread > reach * Math.sqrt(1 + spread * spread)) return;
    }
    const shell = clamp(Math.floor(Math.log2(distance) * SHELLS_TO_DOUBLE), 0, SHELLS - 1);
    this.#grounds[slot] = ground;
    this.#distances[slot] = distance;
    this.#next[slot] = this.#heads[shell];
    this.#heads[shell] = slot;
  }

  #list(slot: number, frame: Float32Array, terrain: Terrain | null): void {
    const ring = this.#ring;
    const { f32, u32 } = this.words;
    const { at } = Bunch;
    const { emitters, reach } = this.kinds[ring.kind[slot]];
    const x = ring.x[slot];
    const z = ring.z[slot];
    const age = this.#time - ring.time[slot];
    const seed = ring.seedAt(slot);
    const base = Math.max(SLOPE_BASE.least, reach * SLOPE_BASE.share) * ring.size[slot];
    const riseX = terrain ? groundHeightAt(terrain, x + base, z) - groundHeightAt(terrain, x - base, z) : 0;
    const riseZ = terrain ? groundHeightAt(terrain, x, z + base) - groundHeightAt(terrain, x, z - base) : 0;
    this.effects++;

    for (let index = emitters.length - 1; index >= 0; index--) {
      const emitter = emitters[index];
      if (age >= emitter.duration) continue;
      this.#addOverdraw(slot, emitter, frame);
      for (let first = 0; first < emitter.count && this.first > 0; first += BUNCH_PARTICLES) {
        const word = --this.first * Bunch.words;
        f32[word + at.foot] = x;
        f32[word + at.foot + 1] = this.#grounds[slot];
        f32[word + at.foot + 2] = z;
        f32[word + at.height] = ring.height[slot];
        f32[word + at.slope] = riseX / (2 * base);
        f32[word + at.slope + 1] = riseZ / (2 * base);
        f32[word + at.yaw] = ring.yaw[slot];
        f32[word + at.pitch] = ring.pitch[slot];
        f32[word + at.size] = ring.size[slot];
        f32[word + at.age] = age;
        u32[word + at.seed] = seed;
        u32[word + at.emitter] = emitter.index;
        u32[word + at.first] = first;
      }
    }
  }

  /** An estimate, as if every particle were at the effect's own distance. It ends at zero, so that nothing pops. */
  #addOverdraw(slot: number, { count, radius, duration }: EmitterFacts, frame: Float32Array): void {
    const left = 1 - (this.#time - this.#ring.time[slot]) / duration;
    const metres = (radius[1] + (radius[0] - radius[1]) * left * left * left) * this.#ring.size[slot];
    const spreadX = frame[Frame.at.spread];
    const spreadY = frame[Frame.at.spread + 1];
    const across = Math.min(metres / (this.#distances[slot] * spreadY + 1e-6), 2 * LARGEST_RADIUS);
    this.#overdraw += (count * Math.min(1, left * 3) * across * across * spreadY) / spreadX;
  }
}
