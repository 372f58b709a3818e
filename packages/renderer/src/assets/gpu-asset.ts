import type { BakedMaterial, BakedModel, BakedTexture } from '@muster/shared';
import type { AssetOptions } from '../options.ts';
import type { Pipelines } from '../pipelines.ts';
import { createBindGroup, Resources, viewOf } from '../resources.ts';
import { Material } from '../shaders/layouts.ts';
import { uploadBoneTexture } from './bone-texture.ts';
import { listEdges } from './edges.ts';
import { type DecodedImage, type RgbaPixels, uploadImage } from './image-texture.ts';
import { uploadVertices } from './vertex-streams.ts';

const WHITE_PIXEL: RgbaPixels = { width: 1, height: 1, data: Uint8Array.of(255, 255, 255, 255) };

export interface GpuAsset {
  readonly model: BakedModel;
  readonly contactShadow: boolean;
  readonly outlined: boolean;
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
  device: GPUDevice,
  pipelines: Pipelines,
  model: BakedModel,
  images: readonly DecodedImage[],
  { contactShadow, outlined, anisotropy }: Required<AssetOptions> & { anisotropy: number },
): GpuAsset {
  const resources = new Resources(device);
  try {
    const vertexBuffers = uploadVertices(resources, model);
    const indexBuffer = resources.filledBuffer(`${model.name} indices`, GPUBufferUsage.INDEX, model.indices);
    let edges: GPUBuffer | undefined;
    const edgeBuffer = () =>
      (edges ??= resources.filledBuffer(
        `${model.name} edges`,
        GPUBufferUsage.INDEX,
        listEdges(model.indices),
      ));
    const bones = viewOf(uploadBoneTexture(resources, model));
    const maps = [...images, WHITE_PIXEL].map((image, index) => {
      const mipmap = isOnlyCutOut(model, index) ? pipelines.cutOutMipmap : pipelines.mipmap;
      return viewOf(uploadImage(resources, mipmap, `${model.name} image ${index}`, image));
    });
    const materials = model.materials.map((material) => {
      const label = `${model.name} material ${material.name}`;
      // Compiling now keeps the stall out of the first frame that shows the asset.
      pipelines.forObjects(model.kind, material, { mirrored: false, allPosed: true });
      return createBindGroup(device, label, pipelines.materialLayout, [
        resources.filledBuffer(label, GPUBufferUsage.UNIFORM, packMaterial(material)),
        maps[material.diffuseMap?.image ?? images.length],
        createSampler(device, label, material.diffuseMap, anisotropy),
        bones,
      ]);
    });
    return {
      model,
      contactShadow,
      outlined,
      vertexBuffers,
      indexBuffer,
      edgeBuffer,
      bones,
      materials,
      resources,
    };
  } catch (error) {
    resources.destroy();
    throw error;
  }
}

/** To an opaque material, an image's alpha means nothing and may be junk. */
function isOnlyCutOut({ materials }: BakedModel, image: number): boolean {
  return materials.every(({ diffuseMap, alphaCutoff }) => diffuseMap?.image !== image || alphaCutoff > 0);
}

function packMaterial(material: BakedMaterial): Float32Array {
  const words = new Float32Array(Material.words);
  words.set(material.ambient, Material.at.ambient);
  words.set(material.diffuse, Material.at.diffuse);
  words.set(material.specular, Material.at.specular);
  words.set(material.emissive, Material.at.emissive);
  words[Material.at.shininess] = material.shininess;
  words[Material.at.alphaCutoff] = material.alphaCutoff;
  return words;
}

function createSampler(
  device: GPUDevice,
  label: string,
  map: BakedTexture | null,
  anisotropy: number,
): GPUSampler {
  return device.createSampler({
    label,
    addressModeU: map?.wrapU,
    addressModeV: map?.wrapV,
    magFilter: map?.magFilter,
    minFilter: 'linear',
    mipmapFilter: 'linear',
    // WebGPU allows anisotropy only when every filter is linear.
    maxAnisotropy: map?.magFilter === 'linear' ? anisotropy : 1,
  });
}
