import { createLayout, DEPTH_FORMAT, IMAGE, type MainPass, READ, SAMPLER, UNIFORM } from '../binding.ts';
import { once } from '../once.ts';
import { groundWgsl } from '../shaders/ground.ts';
import { DrawnPatch } from '../shaders/ground-layout.ts';

export interface GroundPipelines {
  readonly layout: GPUBindGroupLayout;
  readonly plain: GPURenderPipeline;
  /** Compiled on first use. */
  readonly inDebugColors: () => GPURenderPipeline;
}

export function createGroundPipelines(main: MainPass): GroundPipelines {
  const { device, format, multisample, sceneLayout, constants } = main;
  const label = 'ground';
  const module = device.createShaderModule({ label, code: groundWgsl });
  const drawing = GPUShaderStage.VERTEX | GPUShaderStage.FRAGMENT;
  const layout = createLayout(device, label, drawing, [
    UNIFORM,
    READ,
    IMAGE,
    SAMPLER,
    IMAGE,
    SAMPLER,
    { texture: { viewDimension: '2d-array' } },
    SAMPLER,
  ]);
  const patches: GPUVertexBufferLayout = {
    arrayStride: DrawnPatch.bytes,
    stepMode: 'instance',
    attributes: [
      { shaderLocation: 0, offset: 0, format: 'float32x4' },
      { shaderLocation: 1, offset: DrawnPatch.at.slot * 4, format: 'float32' },
    ],
  };
  const compile = (showsDebugColors: number) =>
    device.createRenderPipeline({
      label,
      layout: device.createPipelineLayout({ label, bindGroupLayouts: [sceneLayout, layout] }),
      vertex: { module, buffers: [patches] },
      fragment: { module, constants: { ...constants, showsDebugColors }, targets: [{ format }] },
      primitive: { cullMode: 'back' },
      depthStencil: { format: DEPTH_FORMAT, depthCompare: 'greater', depthWriteEnabled: true },
      multisample,
    });
  return { layout, plain: compile(0), inDebugColors: once(() => compile(1)) };
}
