import { ImageUtils } from '@gltf-transform/core';
import { type BakedImage, type BakedTexture, clamp, type TextureWrap } from '@muster/shared';
import { convertIndexedToRgb, decode } from 'fast-png';

/** A larger image is slow to decode, and is seldom a palette. */
const MOST_TEXELS = 1024 * 1024;

/** An image in sRGB. */
export interface Texels {
  readonly width: number;
  readonly height: number;
  readonly channels: number;
  readonly data: ArrayLike<number>;
}

/** Null unless it is a small, sound PNG of colour bytes. */
export function decodeSmallPng({ mimeType, bytes }: BakedImage): Texels | null {
  if (mimeType !== 'image/png') return null;
  try {
    const [width, height] = ImageUtils.getSize(bytes, mimeType)!;
    if (width * height > MOST_TEXELS) return null;
    const png = decode(bytes);
    const data = png.palette ? convertIndexedToRgb(png) : png.data;
    const channels = data.length / (width * height);
    return channels >= 3 && png.depth <= 8 ? { width, height, channels, data } : null;
  } catch {
    return null;
  }
}

/** Where the nearest texel starts in `data`. */
export function findTexel(texels: Texels, { wrapU, wrapV }: BakedTexture, u: number, v: number): number {
  return (wrap(v, texels.height, wrapV) * texels.width + wrap(u, texels.width, wrapU)) * texels.channels;
}

function wrap(share: number, size: number, mode: TextureWrap): number {
  const texel = Math.floor(share * size);
  if (mode === 'clamp-to-edge') return clamp(texel, 0, size - 1);
  const period = mode === 'repeat' ? size : size * 2;
  const within = texel - Math.floor(texel / period) * period;
  return within < size ? within : period - 1 - within;
}
