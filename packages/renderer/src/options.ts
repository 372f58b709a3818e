import { InputError, type Path, type Terrain, type World } from '@muster/shared';
import { type DecodeImage, decodeToBitmap } from './assets/image-texture.ts';
import { checkQuality, QUALITIES, type RenderQuality } from './quality.ts';

/** What is left out of the quality is as in `QUALITIES.high`. */
export interface RendererOptions extends Partial<RenderQuality> {
  /** It stays the caller's. */
  device: GPUDevice;
  /** The format of every target, such as a canvas's `bgra8unorm`. The picture is sRGB. */
  format: GPUTextureFormat;
  /** The scene. */
  world: World;
  /** Default: the browser's `createImageBitmap`. Node has none, so give one there. */
  decodeImage?: DecodeImage;
  /** The most memory for the poses of near characters, in bytes. The rest are skinned more slowly. Default 32 MiB. */
  paletteBytes?: number;
  /** An asset gets impostors once it has this many instances. Default 200. */
  impostorsFrom?: number;
}

/** How every instance of an asset is drawn. */
export interface AssetOptions {
  /** Default true. */
  castsShadow?: boolean;
  /**
   * Whether the wireframe view draws its edges. Default true.
   * @internal
   */
  outlined?: boolean;
}

/** How the ground looks. */
export interface TerrainOptions {
  /** What is shown, in surroundings that reach the horizon. Null is nothing. Default: the terrain itself. */
  drawn?: Terrain | null;
  /** Roads, squares and fields to paint on it. Default none. */
  paths?: readonly Path[];
}

export function withDefaults(options: RendererOptions): Required<RendererOptions> {
  const { high } = QUALITIES;
  const { sampleCount = high.sampleCount, anisotropy = high.anisotropy } = options;
  const { lodErrorPixels = high.lodErrorPixels, shadows = high.shadows } = options;
  const { edgeFilter = high.edgeFilter, paletteBytes = 32 * 2 ** 20, impostorsFrom = 200 } = options;
  for (const [name, value] of Object.entries({ paletteBytes, impostorsFrom })) {
    if (!(value >= 0)) throw new InputError(`${name} must be zero or more, not ${value}`);
  }
  const quality = { sampleCount, edgeFilter, anisotropy, lodErrorPixels, shadows };
  checkQuality(quality, options.device);
  const { decodeImage = decodeToBitmap } = options;
  return { ...options, ...quality, decodeImage, paletteBytes, impostorsFrom };
}
