import { Buffer } from 'node:buffer';
import { ImageUtils } from '@gltf-transform/core';
import type { BakedImage } from '@muster/shared';

const IMAGE_TYPES = ['image/png', 'image/jpeg', 'image/webp'];
/** In pixels. Every WebGPU device holds a texture of this side. */
const PORTABLE_SIDE = 8192;

/** Null, with a warning, for an image that plainly will not decode. `name` starts a sentence. */
export function importImage(bytes: Uint8Array, name: string, warnings: Set<string>): BakedImage | null {
  const mimeType = bytes.length >= 16 ? ImageUtils.getMimeType(bytes) : null;
  if (!mimeType || !IMAGE_TYPES.includes(mimeType)) {
    warnings.add(`${name} is not PNG, JPEG or WebP, and is left out.`);
    return null;
  }
  const size = readSize(bytes, mimeType);
  if (!size || size.includes(0) || (mimeType === 'image/png' && !Buffer.from(bytes).includes('IEND'))) {
    warnings.add(`${name} is damaged or cut short, and is left out.`);
    return null;
  }
  if (Math.max(...size) > PORTABLE_SIDE) {
    warnings.add(
      `${name} is ${size.join(' × ')}, over ${PORTABLE_SIDE} a side, and is scaled down where a GPU cannot hold it.`,
    );
  }
  return { mimeType, bytes };
}

function readSize(bytes: Uint8Array, mimeType: string): number[] | null {
  try {
    // A copy, since `getSize` reads on past the end of a view.
    return ImageUtils.getSize(new Uint8Array(bytes), mimeType);
  } catch {
    return null;
  }
}
