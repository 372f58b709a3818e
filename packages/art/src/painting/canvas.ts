import { encode } from 'fast-png';
import type { Color } from './color.ts';

/** An sRGB image that wraps at its edges, so that whatever is drawn on it tiles. */
export class Canvas {
  readonly width: number;
  readonly height: number;
  readonly #texels: Uint8ClampedArray;

  /** `colorAt` gets each texel's centre, from (0, 0) at the top left to (1, 1). */
  constructor(width: number, height: number, colorAt: (u: number, v: number) => Color) {
    this.width = width;
    this.height = height;
    this.#texels = new Uint8ClampedArray(width * height * 3);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) this.blend(x, y, colorAt((x + 0.5) / width, (y + 0.5) / height), 1);
    }
  }

  blend(x: number, y: number, color: Color, opacity: number): void {
    const first = (((y + this.height) % this.height) * this.width + ((x + this.width) % this.width)) * 3;
    for (let channel = 0; channel < 3; channel++) {
      this.#texels[first + channel] += (color[channel] * 255 - this.#texels[first + channel]) * opacity;
    }
  }

  /** A round dab with a soft edge. All lengths are in texels. */
  dab(x: number, y: number, radius: number, color: Color): void {
    for (let row = Math.floor(y - radius); row <= y + radius + 0.5; row++) {
      for (let column = Math.floor(x - radius); column <= x + radius + 0.5; column++) {
        const coverage = radius + 0.5 - Math.sqrt((column - x) ** 2 + (row - y) ** 2);
        if (coverage > 0) this.blend(column, row, color, Math.min(coverage, 1));
      }
    }
  }

  toPng(): Uint8Array {
    const image = { width: this.width, height: this.height, channels: 3, data: this.#texels };
    // The art is made at every start, so speed counts for more than size.
    return encode(image, { zlib: { level: 1 } });
  }
}
