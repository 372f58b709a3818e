import { createLandscape, InputError, type Path, type Terrain } from '@muster/shared';
import type { Pipelines } from '../pipelines.ts';
import { createBindGroup, type Resources } from '../resources.ts';
import { DrawnPatch, GroundGrid, PATCH_CELLS } from '../shaders/ground-layout.ts';
import { HeightsHeader } from '../shaders/layouts.ts';
import { createWords } from '../shaders/struct.ts';
import { PatchShapes } from './patch-shapes.ts';
import { MOST_PATCHES, PatchTree } from './patch-tree.ts';
import { paintPathMap } from './path-map.ts';
import type { GroundPipelines } from './pipeline.ts';
import { paintDetails, paintMeadow } from './surface-tiles.ts';
import { createTileSampler, uploadTiles } from '../tiles/upload.ts';

/** With the ring that hangs down. */
const RINGED_CELLS = PATCH_CELLS + 2;
const INDEX_COUNT = RINGED_CELLS ** 2 * 6;
/** The ground fills the screen, and filtering is dear, so it gets this share of what objects get. */
const ANISOTROPY_SHARE = 1 / 4;

/** Null is ground at zero. */
export function uploadHeights(resources: Resources, label: string, terrain: Terrain | null): GPUBuffer {
  const { size = 1, samples = 2, heights = new Float32Array(4) } = terrain ?? {};
  const words = createWords(HeightsHeader.words + heights.length);
  words.f32[HeightsHeader.at.size] = size;
  words.u32[HeightsHeader.at.samples] = samples;
  words.u32[HeightsHeader.at.isGiven] = Number(terrain !== null);
  words.f32.set(heights, HeightsHeader.words);
  return resources.filledBuffer(label, GPUBufferUsage.STORAGE, words.u32);
}

export function checkTerrain({ size, samples, heights }: Terrain): void {
  if (!(size > 0 && size < Infinity && samples >= 2 && heights.length === samples ** 2)) {
    throw new InputError(
      `A terrain of ${size} m cannot have ${samples} samples a side and ${heights.length} heights`,
    );
  }
  if (!heights.every(Number.isFinite)) throw new InputError("A terrain's heights must be finite");
}

/** A terrain and its surroundings, as one instanced draw. */
export class GpuGround {
  readonly #queue: GPUQueue;
  readonly #pipelines: GroundPipelines;
  readonly #tree: PatchTree;
  readonly #shapes: PatchShapes;
  readonly #drawn = new Float32Array(MOST_PATCHES * DrawnPatch.words);
  readonly #patches: GPUBuffer;
  readonly #indices: GPUBuffer;
  readonly #group: GPUBindGroup;

  constructor(
    resources: Resources,
    pipelines: Pipelines,
    terrain: Terrain,
    paths: readonly Path[],
    anisotropy: number,
  ) {
    const { device } = resources;
    const { VERTEX, INDEX, UNIFORM, COPY_DST } = GPUBufferUsage;
    const landscape = createLandscape(terrain);
    this.#queue = device.queue;
    this.#pipelines = pipelines.forGround();
    this.#tree = new PatchTree(landscape);
    this.#shapes = new PatchShapes(resources, landscape, this.#tree);
    this.#patches = resources.buffer('ground patches', VERTEX | COPY_DST, this.#drawn.byteLength);
    this.#indices = resources.filledBuffer('ground indices', INDEX, listPatchIndices());

    const map = paintPathMap(paths);
    const grid = new Float32Array(GroundGrid.words);
    grid[GroundGrid.at.unit] = this.#tree.unit;
    grid[GroundGrid.at.half] = terrain.size / 2;
    grid[GroundGrid.at.blend] = landscape.blend;
    grid[GroundGrid.at.perExtent] = 1 / map.extent;
    this.#group = createBindGroup(device, 'ground', this.#pipelines.layout, [
      resources.filledBuffer('ground grid', UNIFORM, grid),
      this.#shapes.buffer,
      uploadTiles(resources, 'paths', [map]),
      createTileSampler(device, 'paths', 'clamp-to-edge'),
      uploadTiles(resources, 'meadow', [paintMeadow()]),
      createTileSampler(device, 'meadow', 'repeat'),
      uploadTiles(resources, 'ground details', paintDetails(paths)),
      createTileSampler(device, 'ground details', 'repeat', Math.ceil(anisotropy * ANISOTROPY_SHARE)),
    ]);
  }

  get triangles(): number {
    return (this.#tree.count * INDEX_COUNT) / 3;
  }

  update(frame: Float32Array): void {
    const tree = this.#tree;
    tree.choose(frame);
    this.#shapes.update();
    const drawn = this.#drawn;
    const { at, words } = DrawnPatch;
    for (let index = 0; index < tree.count; index++) {
      const { column, line, step, slot } = tree.chosen[index];
      drawn[index * words + at.column] = column;
      drawn[index * words + at.line] = line;
      drawn[index * words + at.step] = step;
      drawn[index * words + at.likeness] = tree.likenesses[index];
      drawn[index * words + at.slot] = slot;
    }
    this.#queue.writeBuffer(this.#patches, 0, drawn, 0, tree.count * words);
  }

  /** Returns the number of draw calls. */
  draw(pass: GPURenderPassEncoder, showsDebugColors: boolean): number {
    if (this.#tree.count === 0) return 0;
    pass.setPipeline(showsDebugColors ? this.#pipelines.inDebugColors() : this.#pipelines.plain);
    pass.setBindGroup(1, this.#group);
    pass.setVertexBuffer(0, this.#patches);
    pass.setIndexBuffer(this.#indices, 'uint16');
    pass.drawIndexed(INDEX_COUNT, this.#tree.count);
    return 1;
  }
}

/** The diagonal is that of `groundHeightAt`. */
function listPatchIndices(): Uint16Array {
  const side = RINGED_CELLS + 1;
  const cells = Array.from({ length: RINGED_CELLS ** 2 }, (_, cell) => {
    const first = Math.floor(cell / RINGED_CELLS) * side + (cell % RINGED_CELLS);
    return [first, first + side, first + 1, first + 1, first + side, first + side + 1];
  });
  return Uint16Array.from(cells.flat());
}
