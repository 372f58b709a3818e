import { createLayout, DEPTH_FORMAT, IMAGE, type MainPass, SAMPLER, type Stage } from '../binding.ts';
import { createTileSampler, uploadTiles } from '../tiles/upload.ts';
import { createBindGroup, Resources } from '../resources.ts';
import { skyWgsl } from '../shaders/sky.ts';
import { paintClouds } from './clouds.ts';

export async function createSkyPipeline(main: MainPass): Promise<Stage<GPURenderPipeline>> {
  const { device, format, multisample, sceneLayout, constants } = main;
  const label = 'sky';
  const module = device.createShaderModule({ label, code: skyWgsl });
  const layout = createLayout(device, label, GPUShaderStage.FRAGMENT, [IMAGE, SAMPLER]);
  const pipeline = await device.createRenderPipelineAsync({
    label,
    layout: device.createPipelineLayout({ label, bindGroupLayouts: [sceneLayout, layout] }),
    vertex: { module },
    fragment: { module, constants, targets: [{ format }] },
    depthStencil: { format: DEPTH_FORMAT, depthCompare: 'greater-equal', depthWriteEnabled: false },
    multisample,
  });
  return { pipeline, layout };
}

/** Paints where nothing else was drawn. */
export class Sky {
  readonly #resources: Resources;
  readonly #pipeline: GPURenderPipeline;
  readonly #group: GPUBindGroup;

  constructor(device: GPUDevice, { pipeline, layout }: Stage<GPURenderPipeline>) {
    this.#resources = new Resources(device);
    this.#pipeline = pipeline;
    this.#group = createBindGroup(device, 'sky', layout, [
      uploadTiles(this.#resources, 'clouds', [paintClouds()]),
      createTileSampler(device, 'clouds', 'repeat'),
    ]);
  }

  /** Returns the number of draw calls. */
  draw(pass: GPURenderPassEncoder): number {
    pass.setPipeline(this.#pipeline);
    pass.setBindGroup(1, this.#group);
    pass.draw(3);
    return 1;
  }

  destroy(): void {
    this.#resources.destroy();
  }
}
