import { InputError } from '@muster/shared';
import { MeshoptDecoder } from 'meshoptimizer/decoder';
import { LoadingManager, type Texture } from 'three';
import { type GLTF, GLTFLoader, type GLTFParser } from 'three/addons/loaders/GLTFLoader.js';

/** A GLB as three.js reads it. Its own decoding of images needs a DOM, so the caller makes the textures. */
export function loadGltf(
  bytes: Uint8Array,
  loadTexture: (parser: GLTFParser, index: number) => Promise<Texture>,
): Promise<GLTF> {
  // Left to itself, three.js would fetch whatever the file names.
  const manager = new LoadingManager().setURLModifier(() => {
    throw new Error('It is not a self-contained GLB.');
  });
  const { buffer, byteOffset, length } = bytes;
  return new GLTFLoader(manager)
    .setMeshoptDecoder(MeshoptDecoder)
    .register((parser) => ({ name: 'textures', loadTexture: (index) => loadTexture(parser, index) }))
    .parseAsync(buffer.slice(byteOffset, byteOffset + length) as ArrayBuffer, '')
    .catch((cause: Error) => {
      throw new InputError(cause.message, { cause });
    });
}
