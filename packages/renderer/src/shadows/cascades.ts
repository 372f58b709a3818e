import { groundHeightAt, type Terrain } from '@muster/shared';
import { CASCADE_DEPTH, Frame, MAX_CASCADES } from '../shaders/layouts.ts';
import type { Words } from '../shaders/struct.ts';
import type { ShadowQuality } from '../quality.ts';

const { at } = Frame;
/** Where the first cascade ends for a camera on the ground, in metres, and then the last, by their number. */
const FIRST_END = 12;
const LAST_ENDS = [0, 50, 130, 260, 400];
/** How much further each ends for a metre of the camera's height. */
const FIRST_RISE = 1.5;
const LAST_RISE = 4;
/** Heights count in steps of this ratio, so that texels keep their size while the camera moves about. */
const HEIGHT_STEP = 1.3;
const LEAST_HEIGHT = 2;
/** In steps: a camera that hovers at one does not flick between two sizes. */
const HEIGHT_SLACK = 0.75;
/** Texels left around a cascade, for snapping, the filter and the lift. */
const MARGIN = 5;
const NEVER = 1e30;

/**
 * Fits a square of the sun's view around each slice of the camera's. A square holds a sphere, so turning does not
 * change its size, and it moves by whole texels, so moving does not make edges crawl.
 */
export class Cascades {
  /** By cascade, in metres. */
  readonly ends: number[];
  readonly texels: Float64Array;

  readonly #quality: ShadowQuality;
  /** The sun's right, up and backward axes, now and in the frame before. */
  readonly #axes = new Float64Array(9);
  readonly #lastAxes = new Float64Array(9);
  /** By cascade: where its grid starts across and up, in metres. */
  readonly #origins = new Float64Array(MAX_CASCADES * 2);
  readonly #center = new Float64Array(3);
  #heightSteps = -Infinity;

  constructor(quality: ShadowQuality) {
    this.ends = Array.from({ length: quality.cascades }, () => 0);
    this.texels = new Float64Array(quality.cascades);
    this.#quality = quality;
  }

  /** Reads the camera and the sun from `frame`, and writes the cascades to it. */
  fit(frame: Words, terrain: Terrain | null): void {
    const { cascades, size } = this.#quality;
    const { f32, u32 } = frame;
    const isLit = f32[at.sunColor] + f32[at.sunColor + 1] + f32[at.sunColor + 2] > 0;
    u32[at.cascadeCount] = isLit ? cascades : 0;
    f32[at.shadowTexel] = 1 / size;
    this.#turnToSun(f32);

    const ground = terrain ? groundHeightAt(terrain, f32[at.eye], f32[at.eye + 2]) : 0;
    const steps = Math.log(Math.max(1, (f32[at.eye + 1] - ground) / LEAST_HEIGHT)) / Math.log(HEIGHT_STEP);
    if (!(Math.abs(steps - this.#heightSteps) <= HEIGHT_SLACK)) this.#heightSteps = Math.round(steps);
    const height = LEAST_HEIGHT * HEIGHT_STEP ** this.#heightSteps;
    const last = Math.min(LAST_ENDS[cascades] + LAST_RISE * height, f32[at.far]);
    const first = Math.min(FIRST_END + FIRST_RISE * height, last / 2);
    f32.fill(NEVER, at.cascadeEnds, at.cascadeEnds + MAX_CASCADES);
    for (let cascade = 0; cascade < cascades; cascade++) {
      f32[at.cascadeEnds + cascade] =
        last * (first / last) ** ((cascades - 1 - cascade) / Math.max(cascades - 1, 1));
      this.ends[cascade] = f32[at.cascadeEnds + cascade];
      this.#fitSquare(f32, cascade, size);
    }

    f32[at.cascadePlane + 3] = 0;
    for (let axis = 0; axis < 3; axis++) {
      f32[at.cascadePlane + axis] = f32[at.forward + axis];
      f32[at.cascadePlane + 3] -= f32[at.forward + axis] * f32[at.eye + axis];
    }
  }

  /** Makes `frame`, which holds the cascades, look through one of them. */
  aim(frame: Float32Array, cascade: number): void {
    const square = at.cascades + cascade * 4;
    for (let axis = 0; axis < 3; axis++) {
      const scale = frame[square + 3] * (axis < 2 ? 2 : 1 / CASCADE_DEPTH);
      for (let lane = 0; lane < 3; lane++) {
        frame[at.viewProjection + lane * 4 + axis] = this.#axes[axis * 3 + lane] * scale;
      }
      frame[at.viewProjection + axis * 4 + 3] = 0;
      frame[at.viewProjection + 12 + axis] =
        (axis < 2 ? 0 : 0.5 / CASCADE_DEPTH) - frame[square + axis] * scale;
    }
    frame[at.viewProjection + 15] = 1;
    frame[at.focalPixels] = 1 / this.texels[cascade];
  }

  #turnToSun(frame: Float32Array): void {
    const axes = this.#axes;
    this.#lastAxes.set(axes);
    const x = frame[at.toSun];
    const y = frame[at.toSun + 1];
    const z = frame[at.toSun + 2];
    const level = Math.sqrt(x * x + z * z);
    axes[0] = level > 0 ? z / level : 1;
    axes[2] = level > 0 ? -x / level : 0;
    axes[3] = y * axes[2];
    axes[4] = level;
    axes[5] = -y * axes[0];
    axes[6] = x;
    axes[7] = y;
    axes[8] = z;
    for (let lane = 0; lane < 9; lane++) frame[at.sunAxes + lane + Math.floor(lane / 3)] = axes[lane];
    if (this.#lastAxes[0] === 0 && this.#lastAxes[2] === 0) this.#lastAxes.set(axes);
  }

  #fitSquare(frame: Float32Array, cascade: number, size: number): void {
    const end = frame[at.cascadeEnds + cascade];
    const slant = frame[at.spread] ** 2 + frame[at.spread + 1] ** 2;
    // The least sphere around the view up to `end`.
    const depth = end * Math.min(1, (1 + slant) / 2);
    const radius = Math.sqrt((end - depth) ** 2 + end * end * slant);
    const texel = (2 * radius) / (size - 2 * MARGIN);
    const center = this.#center;
    for (let lane = 0; lane < 3; lane++)
      center[lane] = frame[at.eye + lane] + frame[at.forward + lane] * depth;
    this.texels[cascade] = texel;

    const square = at.cascades + cascade * 4;
    frame[square + 3] = 1 / (texel * size);
    for (let axis = 0; axis < 3; axis++) {
      let place = 0;
      let lastPlace = 0;
      for (let lane = 0; lane < 3; lane++) {
        place += this.#axes[axis * 3 + lane] * center[lane];
        lastPlace += this.#lastAxes[axis * 3 + lane] * center[lane];
      }
      if (axis < 2) {
        // As the sun moves, the grid turns about the cascade and not about the world's distant origin.
        const origin = (this.#origins[cascade * 2 + axis] += place - lastPlace);
        place = origin + Math.round((place - origin) / texel) * texel;
      }
      frame[square + axis] = place;
    }
  }
}
