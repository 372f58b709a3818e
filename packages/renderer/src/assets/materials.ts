import type { BakedMaterial, BakedModel, BakedTexture } from '@muster/shared';
import type { Pipelines } from '../pipelines.ts';
import { createBindGroup, type Resources, viewOf } from '../resources.ts';
import { Material } from '../shaders/layouts.ts';
import { createWords, type Words } from '../shaders/struct.ts';
import { type DecodedImage, type RgbaPixels, uploadImage } from './image-texture.ts';

const WHITE_PIXEL: RgbaPixels = { width: 1, height: 1, data: Uint8Array.of(255, 255, 255, 255) };

export interface MaterialSources {
  readonly model: BakedModel;
  readonly images: readonly DecodedImage[];
  readonly bones: GPUTextureView;
  readonly anisotropy: number;
}

/** A bind group for each of the model's materials. */
export function uploadMaterials(
  resources: Resources,
  pipelines: Pipelines,
  { model, images, bones, anisotropy }: MaterialSources,
): GPUBindGroup[] {
  const { device } = resources;
  // An image may serve as colours, which are sRGB, and as normals, which are not.
  const uploaded = { image: new Map<number, GPUTextureView>(), normals: new Map<number, GPUTextureView>() };
  function viewFor(map: BakedTexture | null | undefined, use: keyof typeof uploaded): GPUTextureView {
    const index = map?.image ?? images.length;
    const colorMipmap = isOnlyCutOut(model, index) ? pipelines.cutOutMipmap : pipelines.mipmap;
    const mipmap = use === 'normals' ? pipelines.dataMipmap : colorMipmap;
    const view =
      uploaded[use].get(index) ??
      viewOf(uploadImage(resources, mipmap, `${model.name} ${use} ${index}`, images[index] ?? WHITE_PIXEL));
    uploaded[use].set(index, view);
    return view;
  }

  return model.materials.map((material) => {
    const label = `${model.name} material ${material.name}`;
    return createBindGroup(device, label, pipelines.materialLayout, [
      resources.filledBuffer(label, GPUBufferUsage.UNIFORM, packMaterial(material).u32),
      viewFor(material.diffuseMap, 'image'),
      createSampler(device, label, material.diffuseMap, anisotropy),
      bones,
      viewFor(material.normalMap, 'normals'),
      // Blurred relief on a slanted wall is not missed, and filtering is dear.
      createSampler(device, label, material.normalMap, 1),
    ]);
  });
}

export function packMaterial(material: BakedMaterial): Words {
  const words = createWords(Material.words);
  const { f32 } = words;
  f32.set(material.ambient, Material.at.ambient);
  f32.set(material.diffuse, Material.at.diffuse);
  f32.set(material.specular, Material.at.specular);
  f32.set(material.emissive, Material.at.emissive);
  f32[Material.at.shininess] = material.shininess;
  f32[Material.at.alphaCutoff] = material.alphaCutoff;
  f32[Material.at.normalScale] = material.normalMap?.scale ?? 0;
  return words;
}

/** To an opaque material, an image's alpha means nothing and may be junk. */
function isOnlyCutOut({ materials }: BakedModel, image: number): boolean {
  return materials.every(({ diffuseMap, alphaCutoff }) => diffuseMap?.image !== image || alphaCutoff > 0);
}

function createSampler(
  device: GPUDevice,
  label: string,
  map: BakedTexture | null | undefined,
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
