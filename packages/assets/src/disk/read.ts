import { existsSync } from 'node:fs';
import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { InputError } from '@muster/shared';
import type { ModelFiles } from '../files.ts';
import { readModel } from '../import/read.ts';
import type { ModelSource } from '../source.ts';
import { explain } from './explain.ts';

export const diskFiles: ModelFiles = filesOnDisk();

/** The real path of each file that is opened goes into `read`. */
export function filesOnDisk(read?: Set<string>): ModelFiles {
  return {
    async open(path) {
      const refuse = (cause: unknown): never => {
        throw new InputError(`Cannot read ${path}: ${explain(cause)}.`, { cause });
      };
      const found = await findAnySpelling(path);
      const stats = await stat(found).catch(refuse);
      // A pipe or a device has no size, and may never end.
      if (!stats.isFile()) refuse(new Error(stats.isDirectory() ? 'it is a folder' : 'it is not a file'));
      read?.add(await realpath(found).catch(refuse));
      return {
        size: stats.size,
        async arrayBuffer() {
          const { buffer, byteOffset, length } = await readFile(found).catch(refuse);
          return length === buffer.byteLength ? buffer : buffer.slice(byteOffset, byteOffset + length);
        },
      };
    },
    createDracoDecoder: async () => (await import('draco3dgltf')).default.createDecoderModule(),
  };
}

/** Reads a .gltf, GLB or baked file, and the buffers and images that it names. It bakes nothing. */
export async function readModelFile(path: string): Promise<ModelSource> {
  return (await readModel(path, diskFiles)).source;
}

/** Reads a self-contained GLB. `name` names the model, in messages too. */
export async function readModelBytes(bytes: Uint8Array, name: string): Promise<ModelSource> {
  return (await readModel({ name, bytes }, diskFiles)).source;
}

/** Models made on Windows or macOS may name a file in another case or Unicode form than it has here. */
async function findAnySpelling(path: string): Promise<string> {
  if (existsSync(path) || dirname(path) === path) return path;
  const folder = await findAnySpelling(dirname(path));
  const fold = (name: string): string => name.normalize().toLowerCase();
  const names = await readdir(folder).catch(() => []);
  const matches = names.filter((name) => fold(name) === fold(basename(path)));
  return join(folder, matches.length === 1 ? matches[0] : basename(path));
}
