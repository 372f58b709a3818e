import { once } from './once.ts';

export const DEPTH_FORMAT = 'depth32float';
/** Half the bytes to clear and write, and still a tenth of a texel. */
export const SHADOW_FORMAT = 'depth16unorm';
export const IMAGE_FORMAT = 'rgba8unorm-srgb';
export const DATA_FORMAT = 'rgba8unorm';
export const PICK_FORMAT = 'rg32uint';

export const PREMULTIPLIED: GPUBlendState = {
  color: { srcFactor: 'one', dstFactor: 'one-minus-src-alpha' },
  alpha: { srcFactor: 'zero', dstFactor: 'one' },
};

export interface Stage<Pipeline> {
  readonly pipeline: Pipeline;
  readonly layout: GPUBindGroupLayout;
}

/** What every pipeline of the main pass must agree on. Its group 0 is declared by `sceneWgsl`. */
export interface MainPass {
  readonly device: GPUDevice;
  readonly format: GPUTextureFormat;
  readonly multisample: GPUMultisampleState;
  readonly sceneLayout: GPUBindGroupLayout;
  /** For each fragment stage that calls `toTarget`. */
  readonly constants: Readonly<Record<string, number>>;
}

type LayoutEntry = Omit<GPUBindGroupLayoutEntry, 'binding' | 'visibility'>;

export const UNIFORM: LayoutEntry = { buffer: { type: 'uniform' } };
export const READ: LayoutEntry = { buffer: { type: 'read-only-storage' } };
export const WRITE: LayoutEntry = { buffer: { type: 'storage' } };
export const IMAGE: LayoutEntry = { texture: {} };
export const SAMPLER: LayoutEntry = { sampler: {} };
export const BONES: LayoutEntry = { texture: { sampleType: 'unfilterable-float' } };
export const SHADOW_MAPS: LayoutEntry = { texture: { sampleType: 'depth', viewDimension: '2d-array' } };
export const SHADOW_SAMPLER: LayoutEntry = { sampler: { type: 'comparison' } };

/** Numbers `entries` in order, from binding 0. */
export function createLayout(
  device: GPUDevice,
  label: string,
  visibility: GPUShaderStageFlags,
  entries: LayoutEntry[],
): GPUBindGroupLayout {
  return device.createBindGroupLayout({
    label,
    entries: entries.map((entry, binding) => ({ ...entry, binding, visibility })),
  });
}

type ComputeRecipe = [device: GPUDevice, label: string, code: string, entries: LayoutEntry[]];

export async function createCompute(...recipe: ComputeRecipe): Promise<Stage<GPUComputePipeline>> {
  const [device] = recipe;
  const { descriptor, layout } = describeCompute(...recipe);
  return { pipeline: await device.createComputePipelineAsync(descriptor), layout };
}

/** For what few scenes need. */
export function createComputeOnFirstUse(...recipe: ComputeRecipe): () => Stage<GPUComputePipeline> {
  const [device] = recipe;
  return once(() => {
    const { descriptor, layout } = describeCompute(...recipe);
    return { pipeline: device.createComputePipeline(descriptor), layout };
  });
}

function describeCompute(...[device, label, code, entries]: ComputeRecipe) {
  const layout = createLayout(device, label, GPUShaderStage.COMPUTE, entries);
  const descriptor = {
    label,
    layout: device.createPipelineLayout({ label, bindGroupLayouts: [layout] }),
    compute: { module: device.createShaderModule({ label, code }) },
  };
  return { descriptor, layout };
}
