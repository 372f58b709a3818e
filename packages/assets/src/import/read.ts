import type { Document } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import { InputError, isBakedModel, readBakedModel, type RiggedModel } from '@muster/shared';
import { basename } from 'pathe';
import { isConfigPath } from '../config/read.ts';
import { blame, type ModelFiles } from '../files.ts';
import { checkFileSize } from '../limits.ts';
import type { ModelSource } from '../source.ts';
import { importBaked } from './baked.ts';
import { importDocument } from './document.ts';
import { type GltfFile, loadDocument } from './load.ts';
import { sideFilesOf } from './side-files.ts';

/** A path, or a file that is already in memory and has no side files. */
export type ModelInput = string | { readonly name: string; readonly bytes: Uint8Array };

export interface ReadModel {
  readonly source: ModelSource;
  /** Null for a glTF. */
  readonly baked: RiggedModel | null;
}

export async function readModel(input: ModelInput, files: ModelFiles): Promise<ReadModel> {
  if (typeof input === 'string' && isConfigPath(input)) {
    throw new InputError(`${input}: A config cannot be used here. Give the glTF, GLB or baked file itself.`);
  }
  const file = await readInput(input, files);
  return blame(typeof input === 'string' ? input : input.name, async () => {
    if (isBakedModel(file.bytes)) {
      const baked = await readBakedModel(file.bytes);
      return { source: importBaked(baked, file.name), baked };
    }
    const source = await asGltf(async () => importDocument(await loadDocument(file, files), file.name));
    return { source, baked: null };
  });
}

/** A glTF whole, for tools that write one back. Null for a baked file or a config. */
export async function readDocument(
  path: string,
  files: ModelFiles,
): Promise<{ document: Document; warnings: string[] } | null> {
  if (isConfigPath(path)) return null;
  const file = await readInput(path, files);
  if (isBakedModel(file.bytes)) return null;
  const createDracoDecoder = () => files.createDracoDecoder();
  const options = { createDracoDecoder, extensions: ALL_EXTENSIONS, withAnimations: true };
  const { document, warnings } = await blame(path, () => asGltf(() => loadDocument(file, options)));
  return { document, warnings: [...warnings] };
}

async function readInput(input: ModelInput, files: ModelFiles): Promise<GltfFile> {
  if (typeof input !== 'string') {
    const readSideFile = (uri: string) =>
      Promise.reject(new InputError(`Cannot read ${uri}: a model given as bytes has no side files.`));
    checkFileSize(`${input.name}: It`, input.bytes.length);
    return { name: input.name, bytes: new Uint8Array(input.bytes), readSideFile };
  }
  const file = await files.open(input);
  checkFileSize(`${input}: It`, file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { name: basename(input), bytes, readSideFile: sideFilesOf(input, file.size, files) };
}

/** glTF-Transform does not validate, so a malformed file surfaces as any kind of error. */
async function asGltf<T>(read: () => Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (cause) {
    if (cause instanceof InputError) throw cause;
    const message = (cause instanceof Error ? cause.message : String(cause)).replaceAll(/\s+/g, ' ');
    const reason =
      cause instanceof SyntaxError ? 'Its JSON is cut short or malformed' : 'It is not valid glTF 2.0';
    throw new InputError(`${reason} (${message}).`, { cause });
  }
}
