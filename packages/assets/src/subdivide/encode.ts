import { type Document, Format, GLB_BUFFER, Logger, WebIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';

export type GltfFormat = 'glb' | 'gltf';

/** One file either way: with no side files, writing it can neither stop halfway nor replace another model's. */
export async function encodeDocument(document: Document, format: GltfFormat): Promise<Uint8Array> {
  const io = new WebIO().setLogger(new Logger(Logger.Verbosity.SILENT)).registerExtensions(ALL_EXTENSIONS);
  if (format === 'glb') return io.writeBinary(document);
  const { json, resources } = await io.writeJSON(document, { format: Format.GLB });
  const { buffer, byteOffset, length } = resources[GLB_BUFFER];
  json.buffers![0].uri = `data:application/octet-stream;base64,${Buffer.from(buffer, byteOffset, length).toString('base64')}`;
  return Buffer.from(JSON.stringify(json));
}
