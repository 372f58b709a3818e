import { type BakedLod, type BakedModel, drawnLodsOf } from '@muster/shared';
import type { AssetOptions } from '../options.ts';
import type { Pipelines } from '../pipelines.ts';
import { type Resources, viewOf, withResources } from '../resources.ts';
import { subdivideSphere } from '../spheres/sphere.ts';
import { uploadBoneTexture } from './bone-texture.ts';
import { listEdges } from './edges.ts';
import type { DecodedImage } from './image-texture.ts';
import { uploadMaterials } from './materials.ts';
import { uploadVertices } from './vertex-streams.ts';

export interface GpuAsset extends Required<AssetOptions> {
  readonly model: BakedModel;
  /** The levels that the buffers hold. */
  readonly lods: readonly BakedLod[];
  readonly vertexBuffers: readonly GPUBuffer[];
  readonly indexBuffer: GPUBuffer;
  /** Uploaded on first use. */
  readonly edgeBuffer: () => GPUBuffer;
  readonly bones: GPUTextureView;
  /** One for each of the model's materials. */
  readonly materials: readonly GPUBindGroup[];
  readonly resources: Resources;
}

export function uploadAsset(
  pipelines: Pipelines,
  model: BakedModel,
  images: readonly DecodedImage[],
  { castsShadow, outlined, anisotropy }: Required<AssetOptions> & { anisotropy: number },
): GpuAsset {
  return withResources(pipelines.main.device, (resources) => {
    const geometry = model.sphere
      ? subdivideSphere(resources, pipelines.spheres, model, model.sphere)
      : uploadGeometry(resources, model);
    const bones = viewOf(uploadBoneTexture(resources, model));
    const materials = uploadMaterials(resources, pipelines, { model, images, bones, anisotropy });
    // Compiling now keeps the stall out of the first frame that shows the asset.
    for (const material of model.materials) {
      const variant = { kind: model.kind, mirrored: false, allPosed: true };
      pipelines.objects.shade(variant, material);
      if (castsShadow) pipelines.objects.shadow(variant, material);
    }
    return {
      model,
      castsShadow,
      outlined,
      lods: drawnLodsOf(model),
      ...geometry,
      bones,
      materials,
      resources,
    };
  });
}

function uploadGeometry(resources: Resources, model: BakedModel) {
  const { INDEX } = GPUBufferUsage;
  const vertexBuffers = uploadVertices(resources, model);
  const indexBuffer = resources.filledBuffer(`${model.name} indices`, INDEX, model.indices);
  let edges: GPUBuffer | undefined;
  const edgeBuffer = () =>
    (edges ??= resources.filledBuffer(`${model.name} edges`, INDEX, listEdges(model.indices)));
  return { vertexBuffers, indexBuffer, edgeBuffer };
}

/** Slot 0 is left for the list of rows. */
export function bindGeometry(encoder: GPURenderPassEncoder | GPURenderBundleEncoder, asset: GpuAsset): void {
  encoder.setIndexBuffer(asset.indexBuffer, 'uint32');
  for (const [stream, buffer] of asset.vertexBuffers.entries()) encoder.setVertexBuffer(stream + 1, buffer);
}
