import { Light, NO_TIME_OF_DAY, Transform, type World } from '@muster/shared';
import { Frame } from '../shaders/layouts.ts';
import { writeAtmosphere } from '../sky/write-atmosphere.ts';
import { writeColor } from '../write-color.ts';

const { at } = Frame;
const DEFAULT_TO_SUN = [0.48, 0.8, 0.36];

/** Packs the world's first `Light` into a `Frame`, with the sky of its time of day. The camera must be there already. */
export class Sunlight {
  readonly #world: World;
  readonly #frame: Float32Array;
  readonly #mask: number;
  /** It stays the sun for as long as it has a light, which saves a search in every frame. */
  #row = -1;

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
      writeColor(frame, at.sunColor, color.initial, intensity.initial);
      writeColor(frame, at.ambientColor, ambientColor.initial, ambientIntensity.initial);
      writeAtmosphere(frame, NO_TIME_OF_DAY);
      return;
    }
    const { color, intensity, ambientColor, ambientIntensity, timeOfDay } = this.#world.columns(Light);
    const { yaw, pitch } = this.#world.columns(Transform);
    frame[at.toSun] = Math.sin(yaw[row]) * Math.cos(pitch[row]);
    frame[at.toSun + 1] = -Math.sin(pitch[row]);
    frame[at.toSun + 2] = Math.cos(yaw[row]) * Math.cos(pitch[row]);
    writeColor(frame, at.sunColor, color[row], intensity[row]);
    writeColor(frame, at.ambientColor, ambientColor[row], ambientIntensity[row]);
    writeAtmosphere(frame, timeOfDay[row]);
  }

  #findSun(): number {
    const { masks, rowCount } = this.#world;
    const mask = this.#mask;
    if (this.#row >= 0 && (masks[this.#row] & mask) === mask) return this.#row;
    for (let row = 0; row < rowCount; row++) if ((masks[row] & mask) === mask) return (this.#row = row);
    return -1;
  }
}
