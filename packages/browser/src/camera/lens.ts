import { Camera } from '@muster/shared';

export interface PictureSize {
  readonly width: number;
  readonly height: number;
}

/** The tangent of half the usual field of view. */
export const SPREAD = Math.tan(Camera.fields.fieldOfView.initial / 2);
/** Width over height. An upright phone sees more above and below, or it would look through a slit. */
const NARROWEST = 0.75;

/** How many of a picture's pixels the usual field of view covers. It is the height of all but a narrow one. */
export function spanOf({ width, height }: PictureSize): number {
  return Math.min(height, width / NARROWEST);
}

/** Vertical, in radians. */
export function fieldOfViewFor(size: PictureSize): number {
  const widest = Camera.fields.fieldOfView.range[1];
  return Math.min(widest, 2 * Math.atan((SPREAD * size.height) / spanOf(size)));
}
