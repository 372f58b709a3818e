import { clamp, type Landscape, landscapeHeightAt } from '@muster/shared';
import type { Resources } from '../resources.ts';
import { PATCH_CELLS } from '../shaders/ground-layout.ts';
import { MOST_PATCHES, type Patch, type PatchTree } from './patch-tree.ts';

const SIDE = PATCH_CELLS + 1;
/** A vertex is its height and its normal's X and Z as two 16-bit fractions, and then the same on the patch's parent. */
const VERTEX_BYTES = 16;
const PATCH_BYTES = SIDE ** 2 * VERTEX_BYTES;
const SNORM = 0x7fff;

/** The vertices of the patches that were drawn most lately, each worked out once. */
export class PatchShapes {
  readonly buffer: GPUBuffer;

  readonly #queue: GPUQueue;
  readonly #landscape: Landscape;
  readonly #tree: PatchTree;
  /** By slot. */
  readonly #tenants = Array<Patch | undefined>(MOST_PATCHES).fill(undefined);
  readonly #lastDrawn = new Float64Array(MOST_PATCHES);
  readonly #heights = new Float32Array(PATCH_BYTES / 4);
  readonly #normals = new Int16Array(this.#heights.buffer);
  #frame = 0;
  #nextSlot = 0;

  constructor(resources: Resources, landscape: Landscape, tree: PatchTree) {
    const { STORAGE, COPY_DST } = GPUBufferUsage;
    this.buffer = resources.buffer('ground shapes', STORAGE | COPY_DST, MOST_PATCHES * PATCH_BYTES);
    this.#queue = resources.device.queue;
    this.#landscape = landscape;
    this.#tree = tree;
  }

  /** Gives each patch that the tree chose a `slot`, in place of one that it did not. */
  update(): void {
    const { chosen, count } = this.#tree;
    const frame = ++this.#frame;
    for (let index = 0; index < count; index++) {
      if (chosen[index].slot >= 0) this.#lastDrawn[chosen[index].slot] = frame;
    }
    for (let index = 0; index < count; index++) if (chosen[index].slot < 0) this.#admit(chosen[index]);
  }

  #admit(patch: Patch): void {
    let slot = this.#nextSlot;
    while (this.#lastDrawn[slot] === this.#frame) slot = (slot + 1) % MOST_PATCHES;
    this.#nextSlot = (slot + 1) % MOST_PATCHES;
    const evicted = this.#tenants[slot];
    if (evicted) evicted.slot = -1;
    this.#tenants[slot] = patch;
    this.#lastDrawn[slot] = this.#frame;
    patch.slot = slot;

    const { column, line, step } = patch;
    for (let vertex = 0; vertex < SIDE ** 2; vertex++) {
      const x = this.#tree.metresAt(column + (vertex % SIDE) * step);
      this.#shapeVertex(vertex, x, this.#tree.metresAt(line + Math.floor(vertex / SIDE) * step));
    }
    for (let vertex = 0; vertex < SIDE ** 2; vertex++) this.#shapeOnParent(vertex);
    this.#queue.writeBuffer(this.buffer, slot * PATCH_BYTES, this.#heights);
  }

  /** The normal does not depend on the patch, so patches agree where they meet. */
  #shapeVertex(vertex: number, x: number, z: number): void {
    const landscape = this.#landscape;
    const { terrain, surroundings, blend } = landscape;
    const { unit } = this.#tree;
    const outside = clamp((Math.max(Math.abs(x), Math.abs(z)) - terrain.size / 2) / blend, 0, 1);
    const reach = unit + (surroundings.size / (surroundings.samples - 1) - unit) * outside;
    const fallX = landscapeHeightAt(landscape, x - reach, z) - landscapeHeightAt(landscape, x + reach, z);
    const fallZ = landscapeHeightAt(landscape, x, z - reach) - landscapeHeightAt(landscape, x, z + reach);
    const scale = SNORM / Math.sqrt(fallX ** 2 + fallZ ** 2 + (2 * reach) ** 2);
    this.#heights[vertex * 4] = landscapeHeightAt(landscape, x, z);
    this.#normals[vertex * 8 + 2] = fallX * scale;
    this.#normals[vertex * 8 + 3] = fallZ * scale;
  }

  /** A vertex that the parent lacks is in the middle of one of its edges. */
  #shapeOnParent(vertex: number): void {
    const toEnd = ((vertex % SIDE) % 2) - (Math.floor(vertex / SIDE) % 2) * SIDE;
    const from = vertex - toEnd;
    const to = vertex + toEnd;
    this.#heights[vertex * 4 + 2] = (this.#heights[from * 4] + this.#heights[to * 4]) / 2;
    for (let axis = 2; axis < 4; axis++) {
      this.#normals[vertex * 8 + 4 + axis] =
        (this.#normals[from * 8 + axis] + this.#normals[to * 8 + axis]) / 2;
    }
  }
}
