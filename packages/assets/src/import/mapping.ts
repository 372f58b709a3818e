import type { Material, Texture, TextureInfo } from '@gltf-transform/core';
import type { Transform } from '@gltf-transform/extensions';
import { specularGlossinessOf } from './factors.ts';

/** How a texture lies on a mesh: a set of coordinates, and KHR_texture_transform's change to them. */
export interface Mapping {
  readonly set: number;
  readonly offset: readonly number[];
  readonly scale: readonly number[];
  readonly rotation: number;
}

export function baseColorOf(material: Material): { texture: Texture | null; info: TextureInfo | null } {
  const legacy = specularGlossinessOf(material);
  return {
    texture: legacy ? legacy.getDiffuseTexture() : material.getBaseColorTexture(),
    info: legacy ? legacy.getDiffuseTextureInfo() : material.getBaseColorTextureInfo(),
  };
}

/** A baked vertex has one pair of coordinates: the base colour map's, or else the normal map's. */
export function bakedTextureInfoOf(material: Material): TextureInfo | null {
  return baseColorOf(material).info ?? material.getNormalTextureInfo();
}

export function mappingOf(info: TextureInfo | null): Mapping {
  const transform = info?.getExtension<Transform>('KHR_texture_transform');
  return {
    set: transform?.getTexCoord() ?? info?.getTexCoord() ?? 0,
    offset: transform?.getOffset() ?? [0, 0],
    scale: transform?.getScale() ?? [1, 1],
    rotation: transform?.getRotation() ?? 0,
  };
}

export function isMappedAlike(first: TextureInfo | null, second: TextureInfo | null): boolean {
  return JSON.stringify(mappingOf(first)) === JSON.stringify(mappingOf(second));
}
