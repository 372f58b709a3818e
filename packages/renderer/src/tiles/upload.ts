import type { Resources } from '../resources.ts';
import type { Tile } from './paint.ts';

/** One tile gives a plain texture, and several an array. Their side is one power of two. */
export function uploadTiles(resources: Resources, label: string, tiles: readonly Tile[]): GPUTextureView {
  const [{ side }] = tiles;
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
    let texels: Uint32Array = new Uint32Array(tile.data.buffer);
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

/** Averages two channels at a time, each in its own half of a word. */
function halve(texels: Uint32Array, side: number): Uint32Array {
  const EVEN = 0x00ff00ff;
  const half = side >> 1;
  const halved = new Uint32Array(half * half);
  for (let y = 0; y < half; y++) {
    for (let x = 0; x < half; x++) {
      // A quarter and a half by turns, so that rounding does not add up from level to level.
      let even = (x ^ y) & 1 ? 0x00010001 : 0x00020002;
      let odd = even;
      for (let corner = 0; corner < 4; corner++) {
        const texel = texels[(y * 2 + (corner >> 1)) * side + x * 2 + (corner & 1)];
        even += texel & EVEN;
        odd += (texel >>> 8) & EVEN;
      }
      halved[y * half + x] = ((even >> 2) & EVEN) | (((odd >> 2) & EVEN) << 8);
    }
  }
  return halved;
}
