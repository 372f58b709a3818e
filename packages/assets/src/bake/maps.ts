import type { BakedMaterial } from '@muster/shared';

/** The material, with each of its maps reading image `renumber(image)`. */
export function renumberImages(material: BakedMaterial, renumber: (image: number) => number): BakedMaterial {
  const { diffuseMap, normalMap } = material;
  return {
    ...material,
    diffuseMap: diffuseMap && { ...diffuseMap, image: renumber(diffuseMap.image) },
    ...(normalMap && { normalMap: { ...normalMap, image: renumber(normalMap.image) } }),
  };
}
