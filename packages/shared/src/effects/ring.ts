import { InputError } from '../input-error.ts';
import { scramble } from '../random.ts';
import { printable } from '../text.ts';
import { toMilliseconds } from '../tick.ts';
import { BUILT_IN_EFFECTS } from './built-in.ts';
import { checkEffectKind, type EffectKind, MAX_EFFECT_KINDS } from './kind.ts';

/** A power of two. */
export const EFFECT_RING_SIZE = 16_384;
export const EFFECT_SIZES = { least: 1 / 16, most: 16 } as const;
/** Metres. */
export const MAX_EFFECT_HEIGHT = 1000;

/** Where an effect starts, and how it is turned and sized. */
export interface EffectPlace {
  readonly x: number;
  readonly z: number;
  /** Metres above the ground, up to 1,000. Default 0. */
  readonly height?: number;
  /** Its direction, as a character's facing. Default 0, which is +Z. */
  readonly yaw?: number;
  /** Radians by which that direction is raised. Default 0. */
  readonly pitch?: number;
  /** Scales it in space and not in time, from 1/16 to 16. Default 1. */
  readonly size?: number;
}

/** The latest effects, in the order that they were started. */
// Effect number `n` is at `slotOf(n)` in each column, until a later one takes its place. A reader keeps the `count`
// that it has read up to.
export class EffectRing {
  readonly kinds: readonly EffectKind[];
  /** @internal How many have ever been started. */
  count = 0;

  /** @internal An index into `kinds`. */
  readonly kind = new Uint8Array(EFFECT_RING_SIZE);
  /** @internal When it starts, in room time. */
  readonly time = new Float64Array(EFFECT_RING_SIZE);
  /** @internal */
  readonly x = new Float32Array(EFFECT_RING_SIZE);
  /** @internal */
  readonly z = new Float32Array(EFFECT_RING_SIZE);
  /** @internal */
  readonly height = new Float32Array(EFFECT_RING_SIZE);
  /** @internal */
  readonly yaw = new Float32Array(EFFECT_RING_SIZE);
  /** @internal */
  readonly pitch = new Float32Array(EFFECT_RING_SIZE);
  /** @internal */
  readonly size = new Float32Array(EFFECT_RING_SIZE);

  readonly #indices = new Map<string, number>();

  /** @internal A game's own kinds follow the built-in ones, or take the place of those of the same name. */
  constructor(ownKinds: readonly EffectKind[] = []) {
    this.kinds = [...new Map([...BUILT_IN_EFFECTS, ...ownKinds].map((kind) => [kind.name, kind])).values()];
    if (this.kinds.length > MAX_EFFECT_KINDS)
      throw new InputError(
        `A game has at most ${MAX_EFFECT_KINDS} kinds of effect, not ${this.kinds.length}.`,
      );
    for (const [index, kind] of this.kinds.entries()) {
      checkEffectKind(kind);
      this.#indices.set(kind.name, index);
    }
  }

  /** @internal The number of the oldest effect that is still held. */
  get oldest(): number {
    return Math.max(0, this.count - EFFECT_RING_SIZE);
  }

  /** @internal */
  slotOf(number: number): number {
    return number & (EFFECT_RING_SIZE - 1);
  }

  /** @internal What its particles are drawn by. It follows from the effect alone, so it is the same in every tab. */
  seedAt(slot: number): number {
    const place = scramble(Math.round(this.x[slot] * 64)) + Math.round(this.z[slot] * 64);
    return scramble(scramble(place) + toMilliseconds(this.time[slot]) + (this.kind[slot] << 24)) >>> 0;
  }

  start(name: string, time: number, { x, z, height = 0, yaw = 0, pitch = 0, size = 1 }: EffectPlace): void {
    const kind = this.#indices.get(name);
    if (kind === undefined) throw new InputError(printable(`There is no kind of effect named "${name}".`));
    if (!Number.isFinite(Math.fround(Math.abs(x) + Math.abs(z) + Math.abs(yaw) + Math.abs(pitch)) + time))
      throw new InputError(
        `An effect needs a finite x, z, yaw, pitch and time, not ${x}, ${z}, ${yaw}, ${pitch} and ${time}.`,
      );
    if (!(height >= 0 && height <= MAX_EFFECT_HEIGHT))
      throw new InputError(`An effect's height must be from 0 to ${MAX_EFFECT_HEIGHT} m, not ${height}.`);
    if (!(size >= EFFECT_SIZES.least && size <= EFFECT_SIZES.most))
      throw new InputError(
        `An effect's size must be from ${EFFECT_SIZES.least} to ${EFFECT_SIZES.most}, not ${size}.`,
      );
    const slot = this.slotOf(this.count++);
    this.kind[slot] = kind;
    this.time[slot] = time;
    this.x[slot] = x;
    this.z[slot] = z;
    this.height[slot] = height;
    this.yaw[slot] = yaw;
    this.pitch[slot] = pitch;
    this.size[slot] = size;
  }
}
