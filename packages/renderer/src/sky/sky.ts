import { DEPTH_FORMAT, type MainPass } from '../binding.ts';
import { skyWgsl } from '../shaders/sky.ts';

export interface Sky {
  /** Paints where nothing else was drawn. Returns the number of draw calls. */
  draw(pass: GPURenderPassEncoder): number;
}

export async function createSky(main: MainPass): Promise<Sky> {
  const { device, format, multisample, sceneLayout, constants } = main;
  const label = 'sky';
  const module = device.createShaderModule({ label, code: skyWgsl });
  const pipeline = await device.createRenderPipelineAsync({
    label,
    layout: device.createPipelineLayout({ label, bindGroupLayouts: [sceneLayout] }),
    vertex: { module },
    fragment: { module, constants, targets: [{ format }] },
    depthStencil: { format: DEPTH_FORMAT, depthCompare: 'greater-equal', depthWriteEnabled: false },
    multisample,
  });
  return {
    draw(pass) {
      pass.setPipeline(pipeline);
      pass.draw(3);
      return 1;
    },
  };
}
