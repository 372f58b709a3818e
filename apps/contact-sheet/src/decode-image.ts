import type { RgbaPixels } from '@muster/renderer';
import type { BakedImage } from '@muster/shared';
import { decodePng } from '@muster/testing';
import { decode as decodeJpeg } from 'jpeg-js';

export async function decodeImage({ mimeType, bytes }: BakedImage): Promise<RgbaPixels> {
  if (mimeType === 'image/png') return decodePng(bytes);
  if (mimeType === 'image/jpeg') return decodeJpeg(bytes, { useTArray: true });
  throw new Error('contact sheets read only PNG and JPEG');
}
