import { type BakedModel, createPlainFloor } from '@muster/shared';

/** The pattern repeats after this many squares. */
export const FLOOR_PERIOD = 2;
/** In squares, from the middle to an edge. */
const FLOOR_REACH = 200;

const TEXELS = 320;

/** A chequerboard of unit squares, each ruled in tenths. */
export async function createFloor(): Promise<BakedModel> {
  const image = { mimeType: 'image/png', bytes: await paintSquares() };
  return createPlainFloor(FLOOR_REACH, FLOOR_PERIOD, { image, magFilter: 'linear' });
}

async function paintSquares(): Promise<Uint8Array> {
  const side = TEXELS * FLOOR_PERIOD;
  const canvas = new OffscreenCanvas(side, side);
  const pen = canvas.getContext('2d', { willReadFrequently: true })!;
  pen.fillStyle = '#737d89';
  pen.fillRect(0, 0, side, side);
  pen.fillStyle = '#66707c';
  for (const corner of [0, TEXELS]) pen.fillRect(corner, corner, TEXELS, TEXELS);
  pen.fillStyle = '#ffffff14';
  for (let at = 0; at < side; at += TEXELS / 10) {
    pen.fillRect(at, 0, 1, side);
    pen.fillRect(0, at, side, 1);
  }
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}
