import type { BakedImage } from '@muster/shared';
import { decodeImage } from '@muster/testing';
import { DataTexture, LinearFilter, LinearMipmapLinearFilter, RepeatWrapping } from 'three/webgpu';

export async function createTexture(image: BakedImage): Promise<DataTexture> {
  const { data, width, height } = await decodeImage(image);
  const texture = new DataTexture(data, width, height);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.generateMipmaps = true;
  texture.needsUpdate = true;
  return texture;
}
