import { readFile } from 'node:fs/promises';
import { basename, dirname, resolve } from 'node:path';
import { InputError } from '@muster/shared';
import type { ModelSource } from '../source.ts';
import { importDocument } from './document.ts';
import { loadDocument, type SideFileReader } from './load.ts';

const FILE_FAULTS: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** Reads a .gltf or .glb file, and the buffers and images that it names. */
export async function readModelFile(path: string): Promise<ModelSource> {
  const readSideFile = (relative: string) => readBytes(resolve(dirname(path), relative));
  return readModel(await readBytes(path), basename(path), path, readSideFile);
}

/** Reads a self-contained GLB. `name` names the model, in messages too. */
export function readModelBytes(glb: Uint8Array, name: string): Promise<ModelSource> {
  return readModel(glb, name, name, (relative) => {
    throw new InputError(`Cannot read ${relative}: a model given as bytes has no side files.`);
  });
}

async function readModel(
  bytes: Uint8Array,
  name: string,
  label: string,
  readSideFile: SideFileReader,
): Promise<ModelSource> {
  try {
    const warnings = new Set<string>();
    return importDocument(await loadDocument(bytes, readSideFile, warnings), name, warnings);
  } catch (cause) {
    // glTF-Transform does not validate, so a malformed file surfaces as any kind of error.
    const message = cause instanceof Error ? cause.message.replaceAll(/\s+/g, ' ') : String(cause);
    const reason = cause instanceof InputError ? message : `It is not valid glTF 2.0 (${message}).`;
    throw new InputError(`${label}: ${reason}`, { cause });
  }
}

async function readBytes(path: string): Promise<Uint8Array> {
  try {
    return await readFile(path);
  } catch (cause) {
    const { code = '', message } = cause as NodeJS.ErrnoException;
    throw new InputError(`Cannot read ${path}: ${FILE_FAULTS[code] ?? message}.`, { cause });
  }
}
