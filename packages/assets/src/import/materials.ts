import { type Material, type Texture, TextureInfo } from '@gltf-transform/core';
import {
  type BakedImage,
  type BakedMaterial,
  type BakedTexture,
  clamp,
  type TextureWrap,
  type Vec3,
} from '@muster/shared';
import { type Factors, readFactors, specularGlossinessOf } from './factors.ts';
import { importImage } from './image.ts';
import { bakedTextureInfoOf, baseColorOf, isMappedAlike } from './mapping.ts';

const DIELECTRIC_REFLECTANCE = 0.04;
/** Stands in for the average texel of a roughness map, which the bake does not decode. */
const TYPICAL_MAPPED_ROUGHNESS = 0.7;

const PLAIN: BakedMaterial = {
  name: 'default',
  ...blinnPhong([0.8, 0.8, 0.8], 0, 0.8),
  emissive: [0, 0, 0],
  diffuseMap: null,
  alphaCutoff: 0,
  doubleSided: false,
};

/** Collects the materials in use, and the images that those use. */
export class MaterialTable {
  readonly materials: BakedMaterial[] = [];
  readonly images: BakedImage[] = [];
  readonly #materialNumbers = new Map<Material | null, number>();
  readonly #imageNumbers = new Map<Texture, number>();
  readonly #warnings: Set<string>;

  constructor(warnings: Set<string>) {
    this.#warnings = warnings;
  }

  add(material: Material | null): number {
    const number =
      this.#materialNumbers.get(material) ??
      this.materials.push(material ? this.#convert(material) : PLAIN) - 1;
    this.#materialNumbers.set(material, number);
    return number;
  }

  #convert(material: Material): BakedMaterial {
    const name = material.getName() || `material_${this.materials.length}`;
    const { texture, info } = baseColorOf(material);
    const factors = readFactors(material);
    // A faint one is drawn only when it is asked for, or when the model has nothing else.
    const opaque = factors.alphaCutoff === 0 || isFaint(material);
    if (!opaque && material.getAlphaMode() === 'BLEND') {
      this.#warnings.add(`Material "${name}" is translucent, and is drawn as a cut-out.`);
    }
    // Without its map, the factor would make the whole surface glow.
    const glow = material.getEmissiveTexture() ? 0 : factors.emissiveStrength;
    const { metallic, roughness } = finishOf(material, factors);
    const diffuseMap = texture && info && this.#addTexture(texture, info, name);
    const normalMap = this.#addNormalMap(material, name, factors.normalScale);
    return {
      name,
      ...blinnPhong(factors.color, metallic, roughness),
      emissive: mapColor(factors.emissive, (channel) => channel * glow),
      diffuseMap,
      ...(normalMap && { normalMap }),
      alphaCutoff: opaque ? 0 : factors.alphaCutoff / factors.alpha,
      doubleSided: material.getDoubleSided(),
    };
  }

  #addNormalMap(material: Material, name: string, scale: number): BakedMaterial['normalMap'] | null {
    const [texture, info] = [material.getNormalTexture(), material.getNormalTextureInfo()];
    if (!texture || !info || scale === 0) return null;
    if (!isMappedAlike(info, bakedTextureInfoOf(material))) {
      this.#warnings.add(
        `The normal map of material "${name}" has other coordinates or another transform than its base colour map, and is left out.`,
      );
      return null;
    }
    const map = this.#addTexture(texture, info, name);
    return map && { ...map, scale };
  }

  #addTexture(texture: Texture, info: TextureInfo, materialName: string): BakedTexture | null {
    let image = this.#imageNumbers.get(texture);
    if (image === undefined) {
      const bytes = texture.getImage();
      const name = texture.getURI() || `The texture of material "${materialName}"`;
      const imported = bytes && importImage(bytes, name, this.#warnings);
      if (!imported) return null;
      image = this.images.push(imported) - 1;
      this.#imageNumbers.set(texture, image);
    }
    return {
      image,
      wrapU: wrapOf(info.getWrapS()),
      wrapV: wrapOf(info.getWrapT()),
      magFilter: info.getMagFilter() === TextureInfo.MagFilter.NEAREST ? 'nearest' : 'linear',
    };
  }
}

/** Whether its cutoff would remove all of it. */
export function isFaint(material: Material): boolean {
  const { alpha, alphaCutoff } = readFactors(material);
  return alpha < alphaCutoff;
}

function finishOf(
  material: Material,
  { metallic, roughness }: Factors,
): { metallic: number; roughness: number } {
  if (material.getExtension('KHR_materials_unlit')) return { metallic: 0, roughness: 1 };
  const legacy = specularGlossinessOf(material);
  if (legacy) {
    const mapped = legacy.getSpecularGlossinessTexture() ? 1 - TYPICAL_MAPPED_ROUGHNESS : 1;
    return { metallic, roughness: 1 - (1 - roughness) * mapped };
  }
  return material.getMetallicRoughnessTexture()
    ? { metallic: 0, roughness: roughness * TYPICAL_MAPPED_ROUGHNESS }
    : { metallic, roughness };
}

function blinnPhong(color: Vec3, metallic: number, roughness: number) {
  const shininess = clamp(2 / roughness ** 4 - 2, 2, 256);
  const gloss = 1 - roughness;
  // A tighter highlight is a brighter one.
  const dielectric = Math.min((DIELECTRIC_REFLECTANCE * (shininess + 8)) / 8, 0.6) * Math.min(gloss * 2, 1);
  return {
    ambient: color,
    // With no surroundings to reflect, a true metal would be black, so it keeps most of its colour.
    diffuse: mapColor(color, (channel) => channel * (1 - 0.4 * metallic * gloss)),
    specular: mapColor(color, (channel) => dielectric * (1 - metallic) + channel * gloss * metallic),
    shininess,
  };
}

function mapColor([red, green, blue]: Vec3, change: (channel: number) => number): Vec3 {
  return [change(red), change(green), change(blue)];
}

function wrapOf(mode: number): TextureWrap {
  if (mode === TextureInfo.WrapMode.CLAMP_TO_EDGE) return 'clamp-to-edge';
  return mode === TextureInfo.WrapMode.MIRRORED_REPEAT ? 'mirror-repeat' : 'repeat';
}
