import { InputError } from '@muster/shared';
import { MAX_CASCADES } from './shaders/layouts.ts';

export interface ShadowQuality {
  /** How many shadow maps share the view, from 0 for no shadows to 4. More reach further. */
  readonly cascades: number;
  /** The side of each, in texels. */
  readonly size: number;
  /** Whether a shadow's edge takes four samples rather than one. */
  readonly soft: boolean;
}

/** What a renderer trades for speed. It is fixed for the renderer's life. */
export interface RenderQuality {
  /** Samples a pixel: 1, or 4 for MSAA. */
  readonly sampleCount: number;
  /** Whether a pass over the finished picture smooths its edges. With MSAA, it calms what is left of a far crowd's sparkle. */
  readonly edgeFilter: boolean;
  /** The most texture samples for a slanted surface, from 1 to 16. */
  readonly anisotropy: number;
  /** How far a level of detail may stray on screen, in pixels. Zero keeps full detail. */
  readonly lodErrorPixels: number;
  readonly shadows: ShadowQuality;
}

/** Tiers to spread into the options of `createRenderer`, from the cheapest to the best. */
export const QUALITIES: Readonly<Record<'low' | 'medium' | 'high', RenderQuality>> = {
  low: {
    sampleCount: 1,
    edgeFilter: false,
    anisotropy: 1,
    lodErrorPixels: 4,
    shadows: { cascades: 1, size: 1024, soft: false },
  },
  medium: {
    sampleCount: 1,
    edgeFilter: true,
    anisotropy: 2,
    lodErrorPixels: 3,
    shadows: { cascades: 2, size: 1024, soft: true },
  },
  high: {
    sampleCount: 4,
    edgeFilter: true,
    anisotropy: 4,
    lodErrorPixels: 2.25,
    shadows: { cascades: 3, size: 1536, soft: true },
  },
};

export function checkQuality(quality: RenderQuality, { limits }: GPUDevice): void {
  const { sampleCount, anisotropy, lodErrorPixels, shadows } = quality;
  if (sampleCount !== 1 && sampleCount !== 4) {
    throw new InputError(`sampleCount must be 1 or 4, not ${sampleCount}`);
  }
  checkWhole('anisotropy', anisotropy, 1, 16);
  if (!(lodErrorPixels >= 0)) {
    throw new InputError(`lodErrorPixels must be zero or more, not ${lodErrorPixels}`);
  }
  checkWhole('shadows.cascades', shadows.cascades, 0, MAX_CASCADES);
  checkWhole('shadows.size', shadows.size, 16, limits.maxTextureDimension2D);
}

function checkWhole(name: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  throw new InputError(`${name} must be a whole number from ${least} to ${most}, not ${value}`);
}
