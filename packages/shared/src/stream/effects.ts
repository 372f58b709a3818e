import { EFFECT_SIZES, type EffectRing, MAX_EFFECT_HEIGHT } from '../effects/ring.ts';
import { clamp, TAU, wrapAngle } from '../math.ts';
import { type BitReader, bitsToName, type BitWriter, StreamError } from './bits.ts';
import { MAX_COORDINATE } from './reckoning.ts';

/** Metres. */
const STEP = 1 / 16;
/** A place is held to this many metres past the level's edge, and to as far from the origin as the stream's others. */
const MARGIN = 32;

const HEIGHT_ORDER = 3;
const ANGLE_BITS = 5;
const ANGLE_STEP = TAU / 2 ** ANGLE_BITS;
/** A size is sent as a count of steps, of which this many double it. */
const STEPS_TO_DOUBLE = 4;

/** Writes and reads one effect. Its time is its packet's. */
export class EffectCodec {
  readonly #ring: EffectRing;
  /** In steps from the origin. */
  readonly #edge: number;
  readonly #placeBits: number;
  readonly #place = { x: 0.5, z: 0.5, height: 0.5, yaw: 0.5, pitch: 0.5, size: 0.5 };

  constructor(ring: EffectRing, levelSize: number) {
    this.#ring = ring;
    this.#edge = Math.ceil(Math.min(levelSize / 2 + MARGIN, MAX_COORDINATE) / STEP);
    this.#placeBits = bitsToName(2 * this.#edge + 1);
  }

  write(writer: BitWriter, slot: number): void {
    const { kind, x, z, height, yaw, pitch, size } = this.#ring;
    writer.unsigned(kind[slot], 1);
    this.#writeCoordinate(writer, x[slot]);
    this.#writeCoordinate(writer, z[slot]);
    writer.unsigned(Math.round(height[slot] / STEP), HEIGHT_ORDER);
    writer.bits(stepsOf(yaw[slot]), ANGLE_BITS);
    if (writer.flag(stepsOf(pitch[slot]) !== 0)) writer.bits(stepsOf(pitch[slot]), ANGLE_BITS);
    writer.signed(Math.round(Math.log2(size[slot]) * STEPS_TO_DOUBLE), 0);
  }

  /** Starts it in the ring. */
  read(reader: BitReader, time: number): void {
    const place = this.#place;
    const kind = this.#ring.kinds.at(reader.unsigned(1));
    place.x = (reader.bits(this.#placeBits) - this.#edge) * STEP;
    place.z = (reader.bits(this.#placeBits) - this.#edge) * STEP;
    place.height = reader.unsigned(HEIGHT_ORDER) * STEP;
    place.yaw = wrapAngle(reader.bits(ANGLE_BITS) * ANGLE_STEP);
    place.pitch = reader.flag() ? wrapAngle(reader.bits(ANGLE_BITS) * ANGLE_STEP) : 0;
    place.size = 2 ** (reader.signed(0) / STEPS_TO_DOUBLE);
    const isSized = place.size >= EFFECT_SIZES.least && place.size <= EFFECT_SIZES.most;
    if (!kind || !isSized || !(place.height >= 0 && place.height <= MAX_EFFECT_HEIGHT))
      throw new StreamError('The packet holds an effect of no possible kind, size or height');
    this.#ring.start(kind.name, time, place);
  }

  #writeCoordinate(writer: BitWriter, metres: number): void {
    writer.bits(clamp(Math.round(metres / STEP), -this.#edge, this.#edge) + this.#edge, this.#placeBits);
  }
}

function stepsOf(angle: number): number {
  return Math.round(angle / ANGLE_STEP) & (2 ** ANGLE_BITS - 1);
}
