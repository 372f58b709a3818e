import { Light, Transform, type World } from '@muster/shared';
import { Frame } from '../shaders/layouts.ts';

const { at } = Frame;
const DEFAULT_TO_SUN = [0.48, 0.8, 0.36];

/** Packs the world's first `Light` into a `Frame`. */
export class Sunlight {
  readonly #world: World;
  readonly #frame: Float32Array;
  readonly #mask: number;

  constructor(world: World, frame: Float32Array) {
    this.#world = world;
    this.#frame = frame;
    this.#mask = world.maskOf(Light, Transform);
  }

  /** A world with no light gets the default one, so that it is not black. */
  write(): void {
    const frame = this.#frame;
    const row = this.#findSun();
    if (row < 0) {
      const { color, intensity, ambientColor, ambientIntensity } = Light.fields;
      frame.set(DEFAULT_TO_SUN, at.toSun);
      this.#setColor(at.sunColor, color.initial, intensity.initial);
      this.#setColor(at.ambientColor, ambientColor.initial, ambientIntensity.initial);
      return;
    }
    const { color, intensity, ambientColor, ambientIntensity } = this.#world.columns(Light);
    const { yaw, pitch } = this.#world.columns(Transform);
    frame[at.toSun] = Math.sin(yaw[row]) * Math.cos(pitch[row]);
    frame[at.toSun + 1] = -Math.sin(pitch[row]);
    frame[at.toSun + 2] = Math.cos(yaw[row]) * Math.cos(pitch[row]);
    this.#setColor(at.sunColor, color[row], intensity[row]);
    this.#setColor(at.ambientColor, ambientColor[row], ambientIntensity[row]);
  }

  #findSun(): number {
    const { masks, rowCount } = this.#world;
    const mask = this.#mask;
    for (let row = 0; row < rowCount; row++) if ((masks[row] & mask) === mask) return row;
    return -1;
  }

  #setColor(base: number, srgb: number, intensity: number): void {
    for (let channel = 0; channel < 3; channel++) {
      const encoded = ((srgb >> (16 - channel * 8)) & 0xff) / 255;
      const linear = encoded <= 0.04045 ? encoded / 12.92 : ((encoded + 0.055) / 1.055) ** 2.4;
      this.#frame[base + channel] = linear * intensity;
    }
  }
}
