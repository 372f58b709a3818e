// Files that are valid, or that other viewers show, and that glTF-Transform would refuse or misread.
import type { GLTF, JSONDocument } from '@gltf-transform/core';
import { EXTMeshoptCompression } from '@gltf-transform/extensions';
import { listDrawnNodes } from './tree.ts';

/** Blender requires it of any file with a light in it, though the model is the same without. */
const HARMLESS_EXTENSION = 'KHR_lights_punctual';

export function repairExtensions(json: GLTF.IGLTF): void {
  // The ratified extension has the JSON of the older one, which is all that glTF-Transform knows.
  const [ratified, older] = ['KHR_meshopt_compression', EXTMeshoptCompression.EXTENSION_NAME];
  const rename = (name: string): string => (name === ratified ? older : name);
  json.extensionsRequired &&= json.extensionsRequired
    .filter((name) => name !== HARMLESS_EXTENSION)
    .map(rename);
  json.extensionsUsed &&= json.extensionsUsed.map(rename);
  for (const { extensions } of [...(json.buffers ?? []), ...(json.bufferViews ?? [])]) {
    if (extensions?.[ratified]) extensions[older] = extensions[ratified];
  }
}

/** A texture need not name an image, as when its only one is in a format that is not read. */
export function repairTextures({ json, resources }: JSONDocument, warnings: Set<string>): void {
  const images = (json.images ??= []);
  for (const [index, texture] of (json.textures ?? []).entries()) {
    if ((texture.source ?? -1) in images || texture.extensions?.EXT_texture_webp) continue;
    warnings.add(`Texture ${index} has no PNG, JPEG or WebP image, and is left out.`);
    const uri = `missing-texture-${index}.png`;
    resources[uri] = null!;
    texture.source = images.push({ uri }) - 1;
  }
}

/** Falls back on the first scene that has a mesh. */
export function chooseScene(json: GLTF.IGLTF, warnings: Set<string>): void {
  const hasMesh = (scene?: number): boolean =>
    listDrawnNodes({ ...json, scene }).some((node) => json.nodes![node].mesh !== undefined);
  if (hasMesh(json.scene)) return;
  const scene = json.scenes?.findIndex((_, index) => hasMesh(index)) ?? -1;
  if (scene < 0) return;
  warnings.add(`Its default scene has no mesh, so scene ${scene} is used.`);
  json.scene = scene;
}
