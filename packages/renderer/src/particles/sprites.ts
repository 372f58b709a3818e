import { createNoise, Random, smoothstep, TAU, toByte } from '@muster/shared';
import { once } from '../once.ts';
import type { Resources } from '../resources.ts';
import { SPRITES } from './layouts.ts';

const SIDE = 64;
const BILLOWS = 14;
const CHIP_FACETS = 5;

/** At a point from -1 to 1 across and up: the normal's X and Y, the thickness and the opacity. */
type Sprite = (x: number, y: number) => readonly [number, number, number, number];

const paintSprites = once(() =>
  [...Array.from({ length: SPRITES.puffs }, (_, seed) => createPuff(seed + 1)), chip, light].map(paint),
);

export function uploadSprites(resources: Resources): GPUTexture {
  const { device } = resources;
  const sprites = paintSprites();
  const mipLevelCount = Math.log2(SIDE) + 1;
  const texture = resources.texture(
    'particle sprites',
    SIDE,
    SIDE,
    {
      format: 'rgba8unorm',
      mipLevelCount,
      usage: GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST,
    },
    sprites.length,
  );
  for (const [layer, sprite] of sprites.entries()) {
    let texels = sprite;
    for (let mipLevel = 0, side = SIDE; mipLevel < mipLevelCount; mipLevel++, side /= 2) {
      if (mipLevel > 0) texels = halve(texels, side);
      device.queue.writeTexture(
        { texture, mipLevel, origin: [0, 0, layer] },
        texels,
        { bytesPerRow: side * 4 },
        [side, side],
      );
    }
  }
  return texture;
}

/** A heap of balls, roughened. */
function createPuff(seed: number): Sprite {
  const random = new Random(seed);
  const noise = createNoise(seed, 32);
  const billows = Array.from({ length: BILLOWS }, (_, index) => {
    const out = Math.sqrt(index / BILLOWS) * 0.7;
    const bearing = index * 2.4 + random.next();
    const radius = Math.min(0.5, 0.97 - out) * random.between(0.7, 1);
    return {
      x: Math.cos(bearing) * out,
      y: Math.sin(bearing) * out,
      radius,
      lift: random.between(0.15, 0.35),
    };
  });
  function thicknessAt(x: number, y: number): number {
    let most = 0;
    for (const billow of billows) {
      const inside = 1 - ((x - billow.x) ** 2 + (y - billow.y) ** 2) / billow.radius ** 2;
      if (inside > 0) most += (inside * (billow.radius + billow.lift)) ** 4;
    }
    if (most === 0) return 0;
    return most ** 0.25 * (1 + 0.3 * noise(x * 3.5, y * 3.5) + 0.1 * noise(x * 8 + 7, y * 8));
  }
  return (x, y) => {
    const step = 2 / SIDE;
    const here = thicknessAt(x, y);
    const [acrossX, acrossY] = [here - thicknessAt(x + step, y), here - thicknessAt(x, y + step)];
    const length = Math.hypot(acrossX, acrossY, step * 1.1);
    return [acrossX / length + x * 0.35, acrossY / length + y * 0.35, here * 1.1, smoothstep(0, 0.5, here)];
  };
}

const chip: Sprite = (x, y) => {
  const facet = Math.round((Math.atan2(y, x) / TAU) * CHIP_FACETS + CHIP_FACETS) % CHIP_FACETS;
  const [outX, outY] = [Math.cos((facet * TAU) / CHIP_FACETS), Math.sin((facet * TAU) / CHIP_FACETS)];
  const out = (x * outX + y * outY) / (0.72 - 0.07 * ((facet * 2) % 3));
  const tilt = out > 0.5 ? 0.75 : 0;
  return [outX * tilt, outY * tilt, 1, smoothstep(1.05, 0.95, out)];
};

const light: Sprite = (x, y) => {
  const inside = Math.max(0, 1 - Math.hypot(x, y));
  return [0, 0, Math.min(1, 0.55 + inside * 0.7), smoothstep(0, 0.85, inside)];
};

function paint(sprite: Sprite): Uint8Array<ArrayBuffer> {
  const texels = new Uint8Array(SIDE * SIDE * 4);
  for (let at = 0; at < SIDE * SIDE; at++) {
    const [x, y, thickness, opacity] = sprite(
      (((at % SIDE) + 0.5) * 2) / SIDE - 1,
      ((Math.floor(at / SIDE) + 0.5) * 2) / SIDE - 1,
    );
    texels[at * 4] = toByte(x / 2 + 0.5);
    texels[at * 4 + 1] = toByte(y / 2 + 0.5);
    texels[at * 4 + 2] = toByte(thickness);
    texels[at * 4 + 3] = toByte(opacity);
  }
  return texels;
}

/** `side` is the result's. */
function halve(texels: Uint8Array, side: number): Uint8Array<ArrayBuffer> {
  return new Uint8Array(side * side * 4).map((_, at) => {
    const first = Math.floor(at / 4 / side) * side * 16 + ((at >> 2) % side) * 8 + (at & 3);
    return (
      (texels[first] + texels[first + 4] + texels[first + side * 8] + texels[first + side * 8 + 4] + 2) >> 2
    );
  });
}
