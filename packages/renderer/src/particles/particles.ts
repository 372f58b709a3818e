import type { EffectRing, Terrain } from '@muster/shared';
import {
  createLayout,
  DEPTH_FORMAT,
  type MainPass,
  PREMULTIPLIED,
  READ,
  SAMPLER,
  type Stage,
  UNIFORM,
} from '../binding.ts';
import { createBindGroup, Resources, viewOf } from '../resources.ts';
import { createWords } from '../shaders/struct.ts';
import { BunchList, MAX_BUNCHES } from './bunch-list.ts';
import { packEmitters } from './emitters.ts';
import { Bunch, BUNCH_PARTICLES, Thinning } from './layouts.ts';
import { particlesWgsl } from './shader.ts';
import { uploadSprites } from './sprites.ts';

const QUAD = [0, 1, 2, 2, 1, 3];

interface Shown {
  readonly list: BunchList;
  readonly indices: GPUBuffer;
  readonly thinning: GPUBuffer;
  readonly bunches: GPUBuffer;
  readonly group: GPUBindGroup;
}

export async function createParticlePipeline(main: MainPass): Promise<Stage<GPURenderPipeline>> {
  const { device, format, multisample, sceneLayout, constants } = main;
  const label = 'particles';
  const entries = [UNIFORM, READ, READ, { texture: { viewDimension: '2d-array' as const } }, SAMPLER];
  const layout = createLayout(device, label, GPUShaderStage.VERTEX | GPUShaderStage.FRAGMENT, entries);
  const module = device.createShaderModule({ label, code: particlesWgsl });
  const pipeline = await device.createRenderPipelineAsync({
    label,
    layout: device.createPipelineLayout({ label, bindGroupLayouts: [sceneLayout, layout] }),
    vertex: { module },
    fragment: { module, constants, targets: [{ format, blend: PREMULTIPLIED }] },
    depthStencil: { format: DEPTH_FORMAT, depthCompare: 'greater', depthWriteEnabled: false },
    multisample,
  });
  return { pipeline, layout };
}

/** Draws the live effects of a ring, all in one call. */
export class Particles {
  /** What effects stand on. Null is level ground at zero. */
  terrain: Terrain | null = null;

  readonly #resources: Resources;
  readonly #stage: Stage<GPURenderPipeline>;
  readonly #thinning = createWords(Thinning.words).f32;
  #shown: Shown | undefined;

  constructor(device: GPUDevice, stage: Stage<GPURenderPipeline>) {
    this.#resources = new Resources(device);
    this.#stage = stage;
  }

  show(ring: EffectRing | null): void {
    this.destroy();
    if (!ring) return;
    const resources = this.#resources;
    const { device } = resources;
    const { STORAGE, UNIFORM, INDEX, COPY_DST } = GPUBufferUsage;
    const list = new BunchList(ring);
    const corners = Uint16Array.from(
      { length: BUNCH_PARTICLES * QUAD.length },
      (_, at) => Math.floor(at / QUAD.length) * 4 + QUAD[at % QUAD.length],
    );
    const indices = resources.filledBuffer('particle corners', INDEX, corners);
    const thinning = resources.buffer('particle thinning', UNIFORM | COPY_DST, Thinning.bytes);
    const emitters = resources.filledBuffer('emitters', STORAGE, packEmitters(list.kinds).u32);
    const bunches = resources.buffer('particle bunches', STORAGE | COPY_DST, MAX_BUNCHES * Bunch.bytes);
    const sprites = uploadSprites(resources);
    const sampler = device.createSampler({ label: 'particles', magFilter: 'linear', minFilter: 'linear' });
    const group = createBindGroup(device, 'particles', this.#stage.layout, [
      thinning,
      emitters,
      bunches,
      viewOf(sprites),
      sampler,
    ]);
    this.#shown = { list, indices, thinning, bunches, group };
  }

  /** `frame` holds the words of this frame's `Frame`. Returns how many effects `draw` will show. */
  update(frame: Float32Array, time: number): number {
    if (!this.#shown) return 0;
    const { list, bunches, thinning } = this.#shown;
    const { queue } = this.#resources.device;
    list.update(frame, time, this.terrain);
    if (list.effects === 0) return 0;
    this.#thinning[Thinning.at.kept] = list.kept;
    queue.writeBuffer(thinning, 0, this.#thinning);
    queue.writeBuffer(bunches, list.first * Bunch.bytes, list.words.u32, list.first * Bunch.words);
    return list.effects;
  }

  /** After the sky. Returns the number of draw calls. */
  draw(pass: GPURenderPassEncoder): number {
    if (!this.#shown?.list.effects) return 0;
    const { list, indices, group } = this.#shown;
    pass.setPipeline(this.#stage.pipeline);
    pass.setBindGroup(1, group);
    pass.setIndexBuffer(indices, 'uint16');
    pass.drawIndexed(BUNCH_PARTICLES * QUAD.length, MAX_BUNCHES - list.first, 0, 0, list.first);
    return 1;
  }

  destroy(): void {
    this.#shown = undefined;
    this.#resources.destroy();
  }
}
