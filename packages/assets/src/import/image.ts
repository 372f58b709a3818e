import { ImageUtils } from '@gltf-transform/core';
import type { BakedImage } from '@muster/shared';

const IMAGE_TYPES = ['image/png', 'image/jpeg', 'image/webp'];
/** In pixels. Every WebGPU device holds a texture of this side. */
const PORTABLE_SIDE = 8192;

/** Null, with a warning, for an image that plainly will not decode. `name` starts a sentence. */
export function importImage(view: Uint8Array, name: string, warnings: Set<string>): BakedImage | null {
  // A copy, since `getSize` reads on past the end of a view.
  const bytes = new Uint8Array(view);
  const mimeType = bytes.length >= 16 ? ImageUtils.getMimeType(bytes) : null;
  if (!mimeType || !IMAGE_TYPES.includes(mimeType)) {
    warnings.add(`${name} is not PNG, JPEG or WebP, and is left out.`);
    return null;
  }
  const size = readSize(bytes, mimeType);
  if (!size || size.includes(0) || (mimeType === 'image/png' && !hasPngEnd(bytes))) {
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

function hasPngEnd(bytes: Uint8Array): boolean {
  const marker = new TextEncoder().encode('IEND');
  return bytes.findLastIndex((_, at) => marker.every((byte, offset) => bytes[at + offset] === byte)) >= 0;
}

function readSize(bytes: Uint8Array, mimeType: string): number[] | null {
  try {
    return ImageUtils.getSize(bytes, mimeType);
  } catch {
    return null;
  }
}
