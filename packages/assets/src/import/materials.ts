import { type Material, type Texture, TextureInfo } from '@gltf-transform/core';
import type { EmissiveStrength, PBRSpecularGlossiness } from '@gltf-transform/extensions';
import {
  type BakedImage,
  type BakedMaterial,
  type BakedTexture,
  clamp,
  type TextureWrap,
  type Vec3,
} from '@muster/shared';
import { importImage } from './image.ts';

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
    const { color, texture, info } = baseColorOf(material);
    const mode = material.getAlphaMode();
    if (mode === 'BLEND') this.#warnings.add(`Material "${name}" is translucent, and is drawn as a cut-out.`);
    const strength = material.getExtension<EmissiveStrength>('KHR_materials_emissive_strength');
    // Without its map, the factor would make the whole surface glow.
    const glow = material.getEmissiveTexture() ? 0 : (strength?.getEmissiveStrength() ?? 1);
    const { metallic, roughness } = finishOf(material);
    return {
      name,
      ...blinnPhong([color[0], color[1], color[2]], metallic, roughness),
      emissive: mapColor(material.getEmissiveFactor(), (channel) => channel * glow),
      diffuseMap: texture && info && this.#addTexture(texture, info, name),
      alphaCutoff: mode === 'MASK' ? material.getAlphaCutoff() : mode === 'BLEND' ? 0.5 : 0,
      doubleSided: material.getDoubleSided(),
    };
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

interface BaseColor {
  color: readonly number[];
  texture: Texture | null;
  info: TextureInfo | null;
}

export function baseColorOf(material: Material): BaseColor {
  const legacy = specularGlossinessOf(material);
  return {
    color: legacy ? legacy.getDiffuseFactor() : material.getBaseColorFactor(),
    texture: legacy ? legacy.getDiffuseTexture() : material.getBaseColorTexture(),
    info: legacy ? legacy.getDiffuseTextureInfo() : material.getBaseColorTextureInfo(),
  };
}

function specularGlossinessOf(material: Material): PBRSpecularGlossiness | null {
  return material.getExtension<PBRSpecularGlossiness>('KHR_materials_pbrSpecularGlossiness');
}

function finishOf(material: Material): { metallic: number; roughness: number } {
  if (material.getExtension('KHR_materials_unlit')) return { metallic: 0, roughness: 1 };
  const legacy = specularGlossinessOf(material);
  if (legacy) {
    const mapped = legacy.getSpecularGlossinessTexture() ? 1 - TYPICAL_MAPPED_ROUGHNESS : 1;
    return { metallic: 0, roughness: 1 - legacy.getGlossinessFactor() * mapped };
  }
  const roughness = material.getRoughnessFactor();
  return material.getMetallicRoughnessTexture()
    ? { metallic: 0, roughness: roughness * TYPICAL_MAPPED_ROUGHNESS }
    : { metallic: material.getMetallicFactor(), roughness };
}

function blinnPhong(color: Vec3, metallic: number, roughness: number) {
  const shininess = clamp(2 / roughness ** 4 - 2, 2, 256);
  const gloss = clamp(1 - roughness, 0, 1);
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
