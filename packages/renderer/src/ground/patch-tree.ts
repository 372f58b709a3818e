import { clamp, createTerrain, groundHeightAt, type Landscape, landscapeHeightAt } from '@muster/shared';
import { PATCH_CELLS, SLACK } from '../shaders/ground-layout.ts';
import { Frame } from '../shaders/layouts.ts';

export const MOST_PATCHES = 4096;

/** Metres. Larger cells are divided, so that the country around a plain terrain can have a shape. */
const WIDEST_UNIT = 8;
/** Within this many metres of the eye, the ground is drawn as it is walked. */
const EXACT_RANGE = 50;
const EXACT_METRES = 0.001;
/** The metres beyond that over which a patch eases into being exact. */
const EXACT_FADE = 12;
/** A patch's children start out with its shape, and have their own once it strays by this much more than allowed. */
const MORPH_SPAN = 0.4;

/** A square of `PATCH_CELLS` cells a side, each `step` units wide. */
export interface Patch {
  readonly column: number;
  readonly line: number;
  readonly step: number;
  readonly bottom: number;
  readonly top: number;
  /** How far its triangles stray from the landscape, in metres: anywhere, divided by its slack, and on the terrain itself. */
  readonly error: number;
  readonly terrainError: number;
  children: readonly Patch[] | undefined;
  /** Where `PatchShapes` keeps its vertices, or -1. */
  slot: number;
}

/** A quadtree over a landscape, which grows where the camera goes. Its finest cells are the terrain's own triangles. */
export class PatchTree {
  /** The side of the finest cell, in metres. Columns and lines count from the terrain's first sample. */
  readonly unit: number;
  /** What `choose` chose, nearest first. */
  readonly chosen = Array<Patch>(MOST_PATCHES);
  /** How much of its parent's shape each of those still has. */
  readonly likenesses = new Float32Array(MOST_PATCHES);
  count = 0;

  readonly #landscape: Landscape;
  readonly #terrainUnits: number;
  readonly #root: Patch;

  constructor(landscape: Landscape) {
    const { size, samples } = landscape.terrain;
    const divisions = powerOfTwoFrom(size / (samples - 1) / WIDEST_UNIT);
    this.#landscape = landscape;
    this.#terrainUnits = (samples - 1) * divisions;
    this.unit = size / this.#terrainUnits;
    const step = powerOfTwoFrom((landscape.surroundings.size * 4) / this.unit / PATCH_CELLS);
    const first = Math.round((this.#terrainUnits - step * PATCH_CELLS) / 2);
    this.#root = this.#measure(first, first, step);
  }

  /** Picks the largest patches in view that look right from the camera of `frame`. */
  choose(frame: Float32Array): void {
    this.count = 0;
    this.#visit(this.#root, frame, 0);
  }

  metresAt(units: number): number {
    return units * this.unit - this.#landscape.terrain.size / 2;
  }

  #visit(patch: Patch, frame: Float32Array, likeness: number): void {
    const { at } = Frame;
    const half = (patch.step * PATCH_CELLS * this.unit) / 2;
    const halfHeight = (patch.top - patch.bottom) / 2;
    const x = this.metresAt(patch.column) + half - frame[at.eye];
    const y = patch.bottom + halfHeight - frame[at.eye + 1];
    const z = this.metresAt(patch.line) + half - frame[at.eye + 2];
    const range = Math.sqrt(gap(x, half) ** 2 + gap(y, halfHeight) ** 2 + gap(z, half) ** 2);
    if (range > frame[at.far] || !inView(frame, x, y, z, half, halfHeight)) return;

    // Half of what objects get, since they stand on it.
    const allowed = (frame[at.lodErrorPixels] * Math.max(range, 1)) / frame[at.focalPixels] / 2;
    const stray = Math.max(patch.terrainError, patch.error) / Math.max(allowed, 1e-9);
    const nearness = patch.terrainError > EXACT_METRES ? 1 - (range - EXACT_RANGE) / EXACT_FADE : 0;
    const divided = clamp(Math.max((stray - 1) / MORPH_SPAN, nearness), 0, 1);
    if (divided > 0 && patch.step > 1 && this.count < MOST_PATCHES * 0.9) {
      const children = (patch.children ??= this.#divide(patch));
      const nearest = Number(x < 0) + 2 * Number(z < 0);
      for (let child = 0; child < 4; child++) this.#visit(children[child ^ nearest], frame, 1 - divided);
      return;
    }
    this.chosen[this.count] = patch;
    this.likenesses[this.count++] = likeness;
  }

  #divide({ column, line, step }: Patch): Patch[] {
    const half = (step * PATCH_CELLS) / 2;
    return [0, 1, 2, 3].map((child) =>
      this.#measure(column + (child & 1) * half, line + (child >> 1) * half, step / 2),
    );
  }

  #measure(column: number, line: number, step: number): Patch {
    const units = step * PATCH_CELLS;
    const half = units / 2;
    const drawn = createTerrain(units, step, (x, z) => this.#heightAt(column + half + x, line + half + z));
    let [bottom, top, error] = [Infinity, -Infinity, 0];
    const compare = (fromX: number, toX: number, fromZ: number, toZ: number, stride: number): void => {
      for (let z = fromZ; z <= toZ; z += stride) {
        for (let x = fromX; x <= toX; x += stride) {
          const height = this.#heightAt(column + x, line + z);
          bottom = Math.min(bottom, height);
          top = Math.max(top, height);
          error = Math.max(error, Math.abs(height - groundHeightAt(drawn, x - half, z - half)));
        }
      }
    };
    // Any one sample of the terrain may stand out, but the surroundings are smooth.
    const [lastX, lastZ] = [column, line].map((first) => Math.min(units, this.#terrainUnits - first));
    compare(Math.max(0, -column), lastX, Math.max(0, -line), lastZ, 1);
    const terrainError = error;
    compare(0, units, 0, units, Math.max(1, step / 2));
    const middle = this.#terrainUnits / 2;
    const beyond =
      (Math.max(gap(column + half - middle, half), gap(line + half - middle, half)) - middle) * this.unit;
    const slack =
      SLACK.near + (SLACK.far - SLACK.near) * clamp(beyond / this.#landscape.blend / SLACK.blends, 0, 1);
    return {
      column,
      line,
      step,
      bottom: bottom - error,
      top: top + error,
      error: error / slack,
      terrainError,
      children: undefined,
      slot: -1,
    };
  }

  #heightAt(column: number, line: number): number {
    return landscapeHeightAt(this.#landscape, this.metresAt(column), this.metresAt(line));
  }
}

/** Of a box, by its centre's offset from the eye. */
function inView(
  frame: Float32Array,
  x: number,
  y: number,
  z: number,
  half: number,
  halfHeight: number,
): boolean {
  const { at } = Frame;
  for (let side = 0; side < 4; side++) {
    const axis = side < 2 ? at.right : at.up;
    const sign = side % 2 === 0 ? 1 : -1;
    const spread = frame[at.spread + (side >> 1)];
    const outX = sign * frame[axis] - spread * frame[at.forward];
    const outY = sign * frame[axis + 1] - spread * frame[at.forward + 1];
    const outZ = sign * frame[axis + 2] - spread * frame[at.forward + 2];
    const reach = (Math.abs(outX) + Math.abs(outZ)) * half + Math.abs(outY) * halfHeight;
    if (x * outX + y * outY + z * outZ > reach) return false;
  }
  return true;
}

function gap(offset: number, half: number): number {
  return Math.max(0, Math.abs(offset) - half);
}

function powerOfTwoFrom(least: number): number {
  return 2 ** Math.max(0, Math.ceil(Math.log2(least)));
}
