import type { Resources } from '../resources.ts';
import type { Tile } from './paint.ts';

/** One tile gives a plain texture, and several an array. Their side is one power of two. Any but the first may be missing. */
export function uploadTiles(
  resources: Resources,
  label: string,
  tiles: readonly (Tile | undefined)[],
): GPUTextureView {
  const { side } = tiles[0]!;
  const texture = resources.texture(
    label,
    side,
    side,
    {
      format: 'rgba8unorm',
      mipLevelCount: Math.log2(side) + 1,
      usage: GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST,
    },
    tiles.length,
  );
  for (const [layer, tile] of tiles.entries()) {
    if (!tile) continue;
    let texels: Uint8Array = new Uint8Array(tile.data.buffer);
    for (let [mipLevel, size] = [0, side]; size >= 1; mipLevel++, size /= 2) {
      const target = { texture, mipLevel, origin: [0, 0, layer] };
      resources.device.queue.writeTexture(target, texels.buffer, { bytesPerRow: size * 4 }, [size, size]);
      texels = halve(texels, size);
    }
  }
  return texture.createView({ label });
}

/** With no anisotropy it reads one mipmap and not two, which halves its cost. */
export function createTileSampler(
  device: GPUDevice,
  label: string,
  address: GPUAddressMode,
  anisotropy = 1,
): GPUSampler {
  return device.createSampler({
    label,
    addressModeU: address,
    addressModeV: address,
    magFilter: 'linear',
    minFilter: 'linear',
    mipmapFilter: anisotropy > 1 ? 'linear' : 'nearest',
    maxAnisotropy: anisotropy,
  });
}

function halve(texels: Uint8Array, side: number): Uint8Array {
  const half = side >> 1;
  const halved = new Uint8Array(half * half * 4);
  for (let y = 0; y < half; y++) halveLine(texels, side, y, halved);
  return halved;
}

/** A function of its own, which V8 compiles after a few lines and then keeps. */
function halveLine(texels: Uint8Array, side: number, y: number, halved: Uint8Array): void {
  const below = side * 4;
  for (let x = 0, from = y * below * 2, to = y * side * 2; x < side >> 1; x++, from += 4) {
    // A quarter and a half by turns, so that rounding does not add up from level to level.
    const rounding = 2 - ((x ^ y) & 1);
    for (let channel = 0; channel < 4; channel++, from++) {
      const sum = texels[from] + texels[from + 4] + texels[from + below] + texels[from + below + 4];
      halved[to++] = (sum + rounding) >> 2;
    }
  }
}
