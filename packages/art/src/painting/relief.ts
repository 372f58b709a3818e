import { encode } from 'fast-png';
import { clamp, times } from '../math.ts';
import { Canvas } from './canvas.ts';
import type { Color } from './color.ts';

/** Each slope takes one of this many steps either side of flat, so that a normal fits a byte of a palette. */
const STEPS = 7;
const STEEPEST = 1.6;

export interface Maps {
  /** PNGs, which repeat. */
  readonly map: Uint8Array;
  readonly normalMap: Uint8Array;
}

export interface Relief {
  readonly color: Color;
  /** Metres. */
  readonly height: number;
}

/** Paints a colour and a height for each texel. `metres` is how wide and tall the image is on a surface. */
export function paintRelief(
  [width, height]: readonly number[],
  metres: readonly number[],
  paint: (u: number, v: number) => Relief,
): Maps {
  const heights: number[] = [];
  const canvas = new Canvas(width, height, (u, v) => {
    const texel = paint(u, v);
    heights.push(texel.height);
    return texel.color;
  });
  const heightAt = (x: number, y: number) => heights[((y + height) % height) * width + ((x + width) % width)];
  const data = new Uint8Array(width * height).map((_, at) => {
    const [x, y] = [at % width, Math.floor(at / width)];
    // In glTF, a normal's X points right and its Y points up the image.
    const right = ((heightAt(x - 1, y) - heightAt(x + 1, y)) * width) / (2 * metres[0]);
    const up = ((heightAt(x, y + 1) - heightAt(x, y - 1)) * height) / (2 * metres[1]);
    return stepOf(right) * (2 * STEPS + 1) + stepOf(up);
  });
  const slopes = times(
    2 * STEPS + 1,
    (step) => (((step - STEPS) * Math.abs(step - STEPS)) / STEPS ** 2) * STEEPEST,
  );
  const palette = slopes.flatMap((right) =>
    slopes.map((up) =>
      [right, up, 1].map((value) => Math.round((value / Math.hypot(right, up, 1) + 1) * 127.5)),
    ),
  );
  return { map: canvas.toPng(), normalMap: encode({ width, height, channels: 1, data, palette }) };
}

/** The steps are closest together near flat, where a jump would show most. */
function stepOf(slope: number): number {
  return STEPS + Math.sign(slope) * Math.round(Math.sqrt(clamp(Math.abs(slope) / STEEPEST)) * STEPS);
}
