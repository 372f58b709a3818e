import { type BakedModel, createPlainFloor } from '@muster/shared';
import { encodePng } from '@muster/testing';

const REACH = 300;
const LIGHT = [170, 170, 164, 255];
const DARK = [154, 154, 150, 255];

/** A chequerboard of half-metre squares, against which a sliding foot shows. */
export const FLOOR: BakedModel = createPlainFloor(REACH, 1, {
  image: {
    mimeType: 'image/png',
    bytes: encodePng({ width: 2, height: 2, data: Uint8Array.from([LIGHT, DARK, DARK, LIGHT].flat()) }),
  },
  magFilter: 'nearest',
});
