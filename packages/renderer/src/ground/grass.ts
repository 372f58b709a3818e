import { createNoise, smoothstep } from '@muster/shared';
import type { RgbaPixels } from '../assets/image-texture.ts';

const SIDE = 256;
const LUSH = [0x58, 0x8c, 0x42];
const SUNLIT = [0x8a, 0xa9, 0x52];
const WORN = [0xa6, 0xa0, 0x68];

/** A tile whose colour is a meadow's broad patches, and whose alpha is the grain of its grass. */
export function paintGrass(): RgbaPixels {
  const lushness = layeredNoise(1, { 8: 0.4, 16: 0.3, 32: 0.2, 64: 0.15 });
  const wear = layeredNoise(2, { 16: 0.5, 32: 0.3, 64: 0.2, 128: 0.1 });
  const grain = layeredNoise(3, { 8: 0.08, 16: 0.1, 32: 0.14, 64: 0.18, 128: 0.22, 256: 0.3 });
  const data = new Uint8ClampedArray(SIDE * SIDE * 4);
  for (let texel = 0; texel < SIDE * SIDE; texel++) {
    const u = (texel % SIDE) / SIDE;
    const v = Math.floor(texel / SIDE) / SIDE;
    const sunlit = smoothstep(-0.7, 0.7, lushness(u, v));
    const worn = smoothstep(0.2, 0.7, wear(u, v)) * 0.7;
    for (let channel = 0; channel < 3; channel++) {
      const green = LUSH[channel] + (SUNLIT[channel] - LUSH[channel]) * sunlit;
      data[texel * 4 + channel] = green + (WORN[channel] - green) * worn;
    }
    data[texel * 4 + 3] = 128 + grain(u, v) * 127;
  }
  return { width: SIDE, height: SIDE, data };
}

/** `weights` are by the number of values across the tile. */
function layeredNoise(seed: number, weights: Record<number, number>): (u: number, v: number) => number {
  const layers = Object.entries(weights).map(([key, weight]) => {
    const period = Number(key);
    return { period, weight, noise: createNoise(seed * 1000 + period, period) };
  });
  return (u, v) =>
    layers.reduce((sum, { period, weight, noise }) => sum + weight * noise(u * period, v * period), 0);
}
