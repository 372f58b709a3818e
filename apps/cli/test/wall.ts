import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

const FLOAT = 5126;
const TRIANGLE_STRIP = 5;

/** A glTF of one upright square with this PNG on it. Returns its path, in `folder`. */
export async function writeTexturedWall(folder, png) {
  const floats = Float32Array.of(0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0, 0, 1, 1, 1, 0, 0, 1, 0);
  const gltf = {
    asset: { version: '2.0' },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [
      { primitives: [{ attributes: { POSITION: 0, TEXCOORD_0: 1 }, material: 0, mode: TRIANGLE_STRIP }] },
    ],
    materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 }, metallicFactor: 0 } }],
    textures: [{ source: 0 }],
    images: [{ uri: 'wall.png' }],
    accessors: [
      { bufferView: 0, componentType: FLOAT, count: 4, type: 'VEC3', min: [0, 0, 0], max: [1, 1, 0] },
      { bufferView: 0, byteOffset: 48, componentType: FLOAT, count: 4, type: 'VEC2' },
    ],
    bufferViews: [{ buffer: 0, byteLength: floats.byteLength }],
    buffers: [{ uri: 'wall.bin', byteLength: floats.byteLength }],
  };
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, 'wall.bin'), floats);
  await writeFile(join(folder, 'wall.png'), png);
  await writeFile(join(folder, 'wall.gltf'), JSON.stringify(gltf));
  return join(folder, 'wall.gltf');
}
