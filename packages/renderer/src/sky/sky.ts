import { createLayout, DEPTH_FORMAT, IMAGE, type MainPass, SAMPLER } from '../binding.ts';
import { createTileSampler, uploadTiles } from '../ground/upload-tiles.ts';
import { createBindGroup, Resources } from '../resources.ts';
import { skyWgsl } from '../shaders/sky.ts';
import { paintClouds } from './clouds.ts';

export interface Sky {
  /** Paints where nothing else was drawn. Returns the number of draw calls. */
  draw(pass: GPURenderPassEncoder): number;
  destroy(): void;
}

export async function createSky(main: MainPass): Promise<Sky> {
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
  const resources = new Resources(device);
  const group = createBindGroup(device, label, layout, [
    uploadTiles(resources, 'clouds', [paintClouds()]),
    createTileSampler(device, 'clouds', 'repeat'),
  ]);
  return {
    draw(pass) {
      pass.setPipeline(pipeline);
      pass.setBindGroup(1, group);
      pass.draw(3);
      return 1;
    },
    destroy: () => resources.destroy(),
  };
}
