import { decode as decodeJpeg } from 'jpeg-js';
import { decodePng, type Pixels } from './pixels.ts';

/** A renderer's `decodeImage`, for Node. */
export async function decodeImage({
  mimeType,
  bytes,
}: {
  mimeType: string;
  bytes: Uint8Array;
}): Promise<Pixels> {
  if (mimeType === 'image/png') return decodePng(bytes);
  if (mimeType === 'image/jpeg') return decodeJpeg(bytes, { useTArray: true });
  throw new Error('only PNG and JPEG can be read outside a browser');
}
