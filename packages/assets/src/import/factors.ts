import type { Material } from '@gltf-transform/core';
import type { EmissiveStrength, PBRSpecularGlossiness } from '@gltf-transform/extensions';
import { clamp, InputError, type Vec3 } from '@muster/shared';

/** Far past white on any screen, and far from overflowing a shader. */
const BRIGHTEST = 1e4;
const STEEPEST = 100;

/** A material's numbers, each within its range. */
export interface Factors {
  readonly color: Vec3;
  readonly alpha: number;
  /** Zero when it is opaque. */
  readonly alphaCutoff: number;
  readonly emissive: Vec3;
  readonly emissiveStrength: number;
  readonly metallic: number;
  readonly roughness: number;
  /** It may be negative, which turns bumps into dents. */
  readonly normalScale: number;
}

/** glTF-Transform hands on whatever the JSON holds. */
export function readFactors(material: Material): Factors {
  function list(field: string, given: unknown, length: number, max = 1, min = 0): number[] {
    const values = [given].flat() as number[];
    if (values.length !== length || !values.every(Number.isFinite)) {
      const owner = material.getName() ? `material "${material.getName()}"` : 'a material';
      throw new InputError(
        `The ${field} of ${owner} should be ${length > 1 ? `${length} numbers` : 'a number'}.`,
      );
    }
    return values.map((value) => clamp(value, min, max));
  }
  const one = (field: string, given: unknown, max?: number) => list(field, given, 1, max)[0];

  const legacy = specularGlossinessOf(material);
  const [red, green, blue, alpha] = legacy
    ? list('diffuseFactor', legacy.getDiffuseFactor(), 4)
    : list('baseColorFactor', material.getBaseColorFactor(), 4);
  const emissive = list('emissiveFactor', material.getEmissiveFactor(), 3, BRIGHTEST);
  const strength = material.getExtension<EmissiveStrength>('KHR_materials_emissive_strength');
  const mode = material.getAlphaMode();
  return {
    color: [red, green, blue],
    alpha,
    alphaCutoff:
      mode === 'MASK' ? one('alphaCutoff', material.getAlphaCutoff(), Infinity) : mode === 'BLEND' ? 0.5 : 0,
    emissive: [emissive[0], emissive[1], emissive[2]],
    emissiveStrength: one('emissiveStrength', strength?.getEmissiveStrength() ?? 1, BRIGHTEST),
    metallic: legacy ? 0 : one('metallicFactor', material.getMetallicFactor()),
    roughness: legacy
      ? 1 - one('glossinessFactor', legacy.getGlossinessFactor())
      : one('roughnessFactor', material.getRoughnessFactor()),
    normalScale: list('normalTexture.scale', material.getNormalScale(), 1, STEEPEST, -STEEPEST)[0],
  };
}

export function specularGlossinessOf(material: Material): PBRSpecularGlossiness | null {
  return material.getExtension<PBRSpecularGlossiness>('KHR_materials_pbrSpecularGlossiness');
}
