import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { convertIndexedToRgb, decode, encode } from 'fast-png';

/** Rows from the top, four bytes a pixel: red, green, blue and alpha. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

export type Rgba = [red: number, green: number, blue: number, alpha: number];

export function decodePng(bytes: Uint8Array): Pixels {
  const png = decode(bytes);
  const { width, height } = png;
  if (!png.palette && png.depth < 8) throw new Error(`Cannot decode a grey PNG of ${png.depth} bits`);
  const source = png.palette ? convertIndexedToRgb(png) : png.data;
  const channels = source.length / (width * height);
  const shift = png.depth === 16 ? 8 : 0;
  const data = new Uint8Array(width * height * 4);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const at = pixel * channels;
    for (let color = 0; color < 3; color++) {
      data[pixel * 4 + color] = source[at + (channels < 3 ? 0 : color)] >> shift;
    }
    data[pixel * 4 + 3] = channels % 2 === 0 ? source[at + channels - 1] >> shift : 255;
  }
  return { width, height, data };
}

export function encodePng({ width, height, data }: Pixels): Uint8Array {
  return encode({ width, height, data, channels: 4 });
}

/** Creates the file's folder if need be. */
export async function writePng(path: string, pixels: Pixels): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, encodePng(pixels));
}

export function pixelAt({ width, data }: Pixels, x: number, y: number): Rgba {
  const at = (Math.floor(y) * width + Math.floor(x)) * 4;
  return [data[at], data[at + 1], data[at + 2], data[at + 3]];
}

export function countPixels(pixels: Pixels, matches: (color: Rgba, x: number, y: number) => boolean): number {
  let count = 0;
  for (let y = 0; y < pixels.height; y++) {
    for (let x = 0; x < pixels.width; x++) if (matches(pixelAt(pixels, x, y), x, y)) count++;
  }
  return count;
}

/** How many pixels differ, in any channel, by more than `tolerance` out of 255. */
export function countChangedPixels(before: Pixels, after: Pixels, tolerance = 8): number {
  if (before.width !== after.width || before.height !== after.height) {
    throw new Error('The pictures differ in size');
  }
  return countPixels(before, (color, x, y) =>
    pixelAt(after, x, y).some((value, channel) => Math.abs(value - color[channel]) > tolerance),
  );
}
