import type { DecodeImage, RgbaPixels } from '@muster/renderer';
import type { BakedImage } from '@muster/shared';

const AS_STORED: ImageBitmapOptions = { colorSpaceConversion: 'none', premultiplyAlpha: 'none' };
const WHITE: RgbaPixels = { width: 1, height: 1, data: Uint8Array.of(255, 255, 255, 255) };

/** One damaged or oversized texture should not cost a visitor the whole scene. */
export function createImageDecoder(
  maxSide: number,
  onUndecodable?: (image: BakedImage) => void,
): DecodeImage {
  return async (encoded) => {
    const { bytes, mimeType } = encoded;
    const blob = new Blob([bytes as Uint8Array<ArrayBuffer>], { type: mimeType });
    const image = await createImageBitmap(blob, AS_STORED).catch((error: Error) => {
      console.warn(`A texture (${mimeType}) is left out: ${error.message}`);
      onUndecodable?.(encoded);
    });
    if (!image) return WHITE;
    if (Math.max(image.width, image.height) <= maxSide) return image;
    const [resizeWidth, resizeHeight] = [Math.min(image.width, maxSide), Math.min(image.height, maxSide)];
    return createImageBitmap(image, { ...AS_STORED, resizeWidth, resizeHeight, resizeQuality: 'high' });
  };
}
