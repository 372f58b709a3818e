import {
  BONES,
  createCompute,
  createLayout,
  DATA_FORMAT,
  IMAGE,
  IMAGE_FORMAT,
  type MainPass,
  READ,
  SAMPLER,
  SHADOW_MAPS,
  SHADOW_SAMPLER,
  type Stage,
  UNIFORM,
  WRITE,
} from './binding.ts';
import { createGroundPipelines, type GroundPipelines } from './ground/pipeline.ts';
import { type BakePipelines, createBakePipelines } from './impostors/bake-pipelines.ts';
import { ObjectPipelines } from './object-pipelines.ts';
import { once } from './once.ts';
import { createParticlePipeline } from './particles/particles.ts';
import type { RenderQuality } from './quality.ts';
import { applyChangesWgsl } from './shaders/apply-changes.ts';
import { cullWgsl } from './shaders/cull.ts';
import { edgeFilterWgsl } from './shaders/edge-filter.ts';
import { mipmapWgsl } from './shaders/mipmap.ts';
import { poseWgsl } from './shaders/pose.ts';
import { createSkyPipeline } from './sky/sky.ts';
import { createSpherePipelines, type SpherePipelines } from './spheres/sphere.ts';

/** Draws one triangle over a target, from one sampled texture. */
export interface ImageStage extends Stage<GPURenderPipeline> {
  readonly format: GPUTextureFormat;
}

/** They own no buffer or texture, so a renderer that fails to start has nothing to free. */
export interface Pipelines {
  readonly applyChanges: Stage<GPUComputePipeline>;
  readonly cull: Stage<GPUComputePipeline>;
  readonly pose: Stage<GPUComputePipeline>;
  readonly mipmap: ImageStage;
  readonly cutOutMipmap: ImageStage;
  /** For texels that are not colours. */
  readonly dataMipmap: ImageStage;
  readonly edgeFilter: ImageStage | null;
  readonly main: MainPass;
  readonly materialLayout: GPUBindGroupLayout;
  readonly objects: ObjectPipelines;
  readonly impostorBake: BakePipelines;
  readonly sky: Stage<GPURenderPipeline>;
  readonly particles: Stage<GPURenderPipeline>;
  readonly spheres: SpherePipelines;
  /** Compiled on first use. */
  readonly forGround: () => GroundPipelines;
}

export async function createPipelines(
  device: GPUDevice,
  format: GPUTextureFormat,
  quality: Pick<RenderQuality, 'sampleCount' | 'edgeFilter' | 'shadows'>,
): Promise<Pipelines> {
  const drawing = GPUShaderStage.VERTEX | GPUShaderStage.FRAGMENT;
  const sceneLayout = createLayout(device, 'scene', drawing, [
    UNIFORM,
    READ,
    READ,
    SHADOW_MAPS,
    SHADOW_SAMPLER,
  ]);
  const materialLayout = createLayout(device, 'material', drawing, [
    UNIFORM,
    IMAGE,
    SAMPLER,
    BONES,
    IMAGE,
    SAMPLER,
  ]);
  const isSrgb = format.endsWith('-srgb');
  const multisample = { count: quality.sampleCount };
  const constants = {
    encodesSrgb: Number(!isSrgb),
    shadowCascades: quality.shadows.cascades,
    softShadows: Number(quality.shadows.soft),
  };
  const main = { device, format, multisample, sceneLayout, constants };

  const [applyChanges, cull, pose, mipmap, cutOutMipmap, dataMipmap, edgeFilter, sky, particles] =
    await Promise.all([
      createCompute(device, 'apply changes', applyChangesWgsl, [UNIFORM, READ, WRITE]),
      createCompute(device, 'cull', cullWgsl, [UNIFORM, READ, READ, READ, WRITE, WRITE, WRITE, READ]),
      createCompute(device, 'pose', poseWgsl, [UNIFORM, BONES, READ, READ, READ, WRITE]),
      createImageStage(device, mipmapWgsl, 'halve', IMAGE_FORMAT),
      createImageStage(device, mipmapWgsl, 'halveCutOut', IMAGE_FORMAT),
      createImageStage(device, mipmapWgsl, 'halve', DATA_FORMAT),
      quality.edgeFilter
        ? createImageStage(device, edgeFilterWgsl, 'smoothEdges', format, { readsLinear: Number(isSrgb) })
        : null,
      createSkyPipeline(main),
      createParticlePipeline(main),
    ]);
  return {
    applyChanges,
    cull,
    pose,
    mipmap,
    cutOutMipmap,
    dataMipmap,
    edgeFilter,
    main,
    materialLayout,
    objects: new ObjectPipelines(main, materialLayout),
    impostorBake: createBakePipelines(device, materialLayout),
    sky,
    particles,
    spheres: createSpherePipelines(device),
    forGround: once(() => createGroundPipelines(main)),
  };
}

async function createImageStage(
  device: GPUDevice,
  code: string,
  entryPoint: string,
  format: GPUTextureFormat,
  constants: Record<string, number> = {},
): Promise<ImageStage> {
  const label = `${entryPoint} ${format}`;
  const layout = createLayout(device, label, GPUShaderStage.FRAGMENT, [IMAGE, SAMPLER]);
  const module = device.createShaderModule({ label, code });
  const pipeline = await device.createRenderPipelineAsync({
    label,
    layout: device.createPipelineLayout({ label, bindGroupLayouts: [layout] }),
    vertex: { module },
    fragment: { module, entryPoint, constants, targets: [{ format }] },
  });
  return { pipeline, layout, format };
}
