import { InputError, type World } from '@muster/shared';
import type { DecodeImage } from './assets/image-texture.ts';

export interface RendererOptions {
  device: GPUDevice;
  /** The format of every target, such as a canvas's `bgra8unorm`. The picture is sRGB. */
  format: GPUTextureFormat;
  /** The scene. */
  world: World;
  decodeImage: DecodeImage;
  /** Samples a pixel: 1, or 4 for anti-aliasing. Default 4. */
  sampleCount?: number;
  /** The most texture samples for a slanted surface, from 1 to 16. Default 8, or 1 on a software adapter. */
  anisotropy?: number;
  /** How far a level of detail may stray on screen, in pixels. Zero keeps full detail. Default 1. */
  lodErrorPixels?: number;
  /** The most memory for the poses of near characters, in bytes. The rest are skinned more slowly. Default 32 MiB. */
  paletteBytes?: number;
}

export interface AssetOptions {
  /** Whether its instances darken the ground beneath them. Default true. */
  contactShadow?: boolean;
  /** Whether the wireframe view draws its edges. Default true. */
  outlined?: boolean;
}

/** Ways to look into a scene, which may change between frames. */
export interface DebugView {
  /** Draws each triangle's edges over its surface. Default false. */
  readonly wireframe?: boolean;
  /** Draws this level of detail at any distance, or an asset's last if it has fewer. Default: by distance. */
  readonly lod?: number;
}

export function withDefaults(options: RendererOptions): Required<RendererOptions> {
  const { sampleCount = 4, lodErrorPixels = 1, paletteBytes = 32 * 2 ** 20 } = options;
  const { anisotropy = options.device.adapterInfo.isFallbackAdapter ? 1 : 8 } = options;
  if (!(anisotropy >= 1 && anisotropy <= 16)) {
    throw new InputError(`anisotropy must be from 1 to 16, not ${anisotropy}`);
  }
  if (sampleCount !== 1 && sampleCount !== 4) {
    throw new InputError(`sampleCount must be 1 or 4, not ${sampleCount}`);
  }
  for (const [name, value] of Object.entries({ lodErrorPixels, paletteBytes })) {
    if (!(value >= 0)) throw new InputError(`${name} must be zero or more, not ${value}`);
  }
  return { ...options, sampleCount, anisotropy, lodErrorPixels, paletteBytes };
}
