import type { AssetKind, BakedMaterial } from '@muster/shared';
import { vertexLayouts, ROW_LAYOUT } from './assets/vertex-streams.ts';
import {
  BONES,
  createCompute,
  createLayout,
  DEPTH_FORMAT,
  IMAGE,
  type MainPass,
  READ,
  SAMPLER,
  type Stage,
  UNIFORM,
  WRITE,
} from './binding.ts';
import { createGroundPipeline } from './ground/pipeline.ts';
import { createParticles, type Particles } from './particles/particles.ts';
import { applyChangesWgsl } from './shaders/apply-changes.ts';
import { backdropWgsl } from './shaders/backdrop.ts';
import { cullWgsl } from './shaders/cull.ts';
import { mipmapWgsl } from './shaders/mipmap.ts';
import { objectsWgsl } from './shaders/objects.ts';
import { poseWgsl } from './shaders/pose.ts';
import { createSky, type Sky } from './sky/sky.ts';

export const IMAGE_FORMAT = 'rgba8unorm-srgb';

const EDGE_LIFT_PIXELS = 1.5;

export interface ObjectVariant {
  /** A mirrored instance's triangles wind the other way. */
  readonly mirrored: boolean;
  readonly allPosed: boolean;
}

export interface Pipelines {
  readonly applyChanges: Stage<GPUComputePipeline>;
  readonly cull: Stage<GPUComputePipeline>;
  readonly pose: Stage<GPUComputePipeline>;
  readonly mipmap: Stage<GPURenderPipeline>;
  readonly cutOutMipmap: Stage<GPURenderPipeline>;
  readonly main: MainPass;
  readonly sky: Sky;
  readonly particles: Particles;
  readonly shadow: GPURenderPipeline;
  readonly sceneLayout: GPUBindGroupLayout;
  readonly materialLayout: GPUBindGroupLayout;
  /** Compiled on first use. */
  readonly forObjects: (
    kind: AssetKind,
    material: BakedMaterial,
    variant: ObjectVariant,
  ) => GPURenderPipeline;
  /** Draws the wireframe. Compiled on first use. */
  readonly forEdges: (kind: AssetKind) => GPURenderPipeline;
  /** Compiled on first use. */
  readonly forGround: () => Stage<GPURenderPipeline>;
}

const MULTIPLY: GPUBlendState = {
  color: { srcFactor: 'zero', dstFactor: 'src' },
  alpha: { srcFactor: 'zero', dstFactor: 'one' },
};

export async function createPipelines(
  device: GPUDevice,
  format: GPUTextureFormat,
  sampleCount: number,
): Promise<Pipelines> {
  const drawing = GPUShaderStage.VERTEX | GPUShaderStage.FRAGMENT;
  const sceneLayout = createLayout(device, 'scene', drawing, [UNIFORM, READ, READ]);
  const materialLayout = createLayout(device, 'material', drawing, [UNIFORM, IMAGE, SAMPLER, BONES]);
  const encodesSrgb = Number(!format.endsWith('-srgb'));
  const multisample = { count: sampleCount };

  const backdrop = device.createShaderModule({ label: 'backdrop', code: backdropWgsl });
  const createBackdrop = (label: string, buffers: GPUVertexBufferLayout[], blend?: GPUBlendState) =>
    device.createRenderPipelineAsync({
      label,
      layout: device.createPipelineLayout({ label, bindGroupLayouts: [sceneLayout] }),
      vertex: { module: backdrop, entryPoint: `${label}Vertex`, buffers },
      fragment: {
        module: backdrop,
        entryPoint: `${label}Fragment`,
        constants: { encodesSrgb },
        targets: [{ format, blend }],
      },
      primitive: { topology: 'triangle-strip' },
      depthStencil: {
        format: DEPTH_FORMAT,
        depthCompare: 'greater-equal',
        depthWriteEnabled: false,
        // Snapping a huge ground triangle to the pixel grid can lift it above a shadow.
        depthBiasSlopeScale: 0.5,
      },
      multisample,
    });

  const module = device.createShaderModule({ label: 'objects', code: objectsWgsl });
  const layout = device.createPipelineLayout({
    label: 'objects',
    bindGroupLayouts: [sceneLayout, materialLayout],
  });
  const variants = new Map<string, GPURenderPipeline>();
  function forObjects(kind: AssetKind, material: BakedMaterial, variant: ObjectVariant): GPURenderPipeline {
    const { mirrored, allPosed } = variant;
    const { doubleSided } = material;
    const textured = material.diffuseMap !== null;
    const cutOut = textured && material.alphaCutoff > 0;
    const shiny = material.specular.some((channel) => channel > 0);
    const label = `${kind} ${JSON.stringify({ textured, cutOut, shiny, doubleSided, mirrored, allPosed })}`;
    const constants = {
      encodesSrgb,
      textured: Number(textured),
      cutOut: Number(cutOut),
      shiny: Number(shiny),
    };
    const pipeline =
      variants.get(label) ??
      device.createRenderPipeline({
        label,
        layout,
        vertex: {
          module,
          entryPoint: kind,
          constants: { allPosed: Number(allPosed) },
          buffers: vertexLayouts(kind),
        },
        fragment: { module, entryPoint: 'shade', constants, targets: [{ format }] },
        primitive: { cullMode: doubleSided ? 'none' : 'back', frontFace: mirrored ? 'cw' : 'ccw' },
        depthStencil: { format: DEPTH_FORMAT, depthCompare: 'greater', depthWriteEnabled: true },
        multisample,
      });
    variants.set(label, pipeline);
    return pipeline;
  }

  function forEdges(kind: AssetKind): GPURenderPipeline {
    const label = `${kind} edges`;
    const constants = { allPosed: 0, liftPixels: EDGE_LIFT_PIXELS };
    const pipeline =
      variants.get(label) ??
      device.createRenderPipeline({
        label,
        layout,
        vertex: { module, entryPoint: kind, constants, buffers: vertexLayouts(kind) },
        fragment: { module, entryPoint: 'outline', constants: { encodesSrgb }, targets: [{ format }] },
        primitive: { topology: 'line-list' },
        depthStencil: { format: DEPTH_FORMAT, depthCompare: 'greater', depthWriteEnabled: true },
        multisample,
      });
    variants.set(label, pipeline);
    return pipeline;
  }

  const main = { device, format, multisample, sceneLayout, constants: { encodesSrgb } };
  let ground: Stage<GPURenderPipeline> | undefined;

  const [applyChanges, cull, pose, mipmap, cutOutMipmap, sky, particles, shadow] = await Promise.all([
    createCompute(device, 'apply changes', applyChangesWgsl, [UNIFORM, READ, WRITE]),
    createCompute(device, 'cull', cullWgsl, [UNIFORM, READ, READ, READ, WRITE, WRITE, WRITE, READ]),
    createCompute(device, 'pose', poseWgsl, [UNIFORM, BONES, READ, READ, READ, WRITE]),
    createMipmap(device, 'halve'),
    createMipmap(device, 'halveCutOut'),
    createSky(main),
    createParticles(main),
    createBackdrop('shadow', [ROW_LAYOUT], MULTIPLY),
  ]);
  return {
    applyChanges,
    cull,
    pose,
    mipmap,
    cutOutMipmap,
    main,
    sky,
    particles,
    shadow,
    sceneLayout,
    materialLayout,
    forObjects,
    forEdges,
    forGround: () => (ground ??= createGroundPipeline(main)),
  };
}

async function createMipmap(device: GPUDevice, entryPoint: string): Promise<Stage<GPURenderPipeline>> {
  const label = `mipmap ${entryPoint}`;
  const layout = createLayout(device, label, GPUShaderStage.FRAGMENT, [IMAGE, SAMPLER]);
  const module = device.createShaderModule({ label, code: mipmapWgsl });
  const pipeline = await device.createRenderPipelineAsync({
    label,
    layout: device.createPipelineLayout({ label, bindGroupLayouts: [layout] }),
    vertex: { module },
    fragment: { module, entryPoint, targets: [{ format: IMAGE_FORMAT }] },
  });
  return { pipeline, layout };
}
