import { lerp, TAU } from '../math.ts';
import { Canvas } from '../painting/canvas.ts';
import { mix, srgb } from '../painting/color.ts';
import { hash, noise } from '../painting/noise.ts';

const TEXELS = 512;
const TUFTS = 2400;
const FLOWERS = 40;
const SHADOW = srgb(0x9fb0a8);
const TIP = srgb(0xfffbdc);

/** Nearly colourless, so that the vertex colours can make it green grass or dry straw. */
export function paintGrass(): Canvas {
  const clumps = (u: number, v: number): number => noise(u * 16, v * 16, 16);
  const canvas = new Canvas(TEXELS, TEXELS, (u, v) => mix(SHADOW, TIP, 0.2 + clumps(u, v) * 0.25));
  for (let tuft = 0; tuft < TUFTS; tuft++) {
    const [u, v] = [hash(tuft, 1), hash(tuft, 2)];
    const brightness = 0.2 + clumps(u, v) * 0.35 + hash(tuft, 3) * 0.55;
    for (let blade = 0; blade < 4; blade++) {
      const heading = hash(tuft, 4) * TAU + blade * 0.55;
      const length = 7 + hash(tuft, 5 + blade) * 9;
      for (let along = 1; along < length; along += 1.3) {
        const ratio = along / length;
        const bearing = heading + ratio * 0.3;
        const color = mix(SHADOW, TIP, Math.min(brightness * lerp(0.1, 1.4, ratio), 1));
        const [x, y] = [u * TEXELS + Math.cos(bearing) * along, v * TEXELS + Math.sin(bearing) * along];
        canvas.dab(x, y, lerp(1.2, 0.5, ratio), color);
      }
    }
  }
  for (let flower = 0; flower < FLOWERS; flower++) {
    canvas.dab(hash(flower, 20) * TEXELS, hash(flower, 21) * TEXELS, 2, [1, 1, 1]);
  }
  return canvas;
}
