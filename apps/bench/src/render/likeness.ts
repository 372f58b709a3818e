import type { Pixels } from '@muster/testing';
import { ssim } from 'ssim.js';

export interface Likeness {
  /** The mean over the tiles that hold a character in either picture. 1 is the same picture. */
  readonly ssim: number;
  /** The pixels that characters cover, over those that they cover in the reference. */
  readonly coverageRatio: number;
}

export interface MaskedPicture {
  readonly picture: Pixels;
  /** White where characters are and black elsewhere. A pixel's red is in proportion to how much of it they cover. */
  readonly mask: Pixels;
}

const TILE = 16;
const WINDOW = 11;

export function measureLikeness(own: MaskedPicture, reference: MaskedPicture): Likeness {
  const { width, height } = own.picture;
  const columns = Math.ceil(width / TILE);
  const tileAt = (x: number, y: number): number => Math.floor(y / TILE) * columns + Math.floor(x / TILE);
  const occupied = new Uint8Array(columns * Math.ceil(height / TILE));
  const [covered, referenceCovered] = [own.mask, reference.mask].map(({ data }) => {
    let sum = 0;
    for (let pixel = 0; pixel < width * height; pixel++) {
      if (data[pixel * 4] > 0) occupied[tileAt(pixel % width, Math.floor(pixel / width))] = 1;
      sum += data[pixel * 4];
    }
    return sum;
  });

  // The library's defaults shrink the picture and use a flat window. `fast` is the paper's, filtered in two steps.
  const options = {
    ssim: 'fast',
    windowSize: WINDOW,
    downsample: false,
    rgb2grayVersion: 'original',
  } as const;
  const map = ssim(toImage(own.picture), toImage(reference.picture), options).ssim_map;
  const border = (WINDOW - 1) / 2;
  let [sum, count] = [0, 0];
  for (let at = 0; at < map.data.length; at++) {
    if (!occupied[tileAt((at % map.width) + border, Math.floor(at / map.width) + border)]) continue;
    sum += map.data[at];
    count++;
  }
  return {
    ssim: Number((sum / count).toFixed(4)),
    coverageRatio: Number((covered / referenceCovered).toFixed(4)),
  };
}

function toImage({ width, height, data }: Pixels) {
  return { width, height, data: new Uint8ClampedArray(data) };
}
