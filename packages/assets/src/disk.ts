import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { InputError } from '@muster/shared';
import type { ModelFiles } from './files.ts';
import { readModel } from './import/read.ts';
import type { ModelSource } from './source.ts';

const FAULTS: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'part of its path is a file',
  EEXIST: 'part of its path is a file',
  EACCES: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
};

export const diskFiles: ModelFiles = filesOnDisk();

/** For a command that reads a model and writes a file, which must not be one of those that it read. */
export function createConversion(): { files: ModelFiles; write: typeof writeWholeFile } {
  const read = new Set<string>();
  return {
    files: filesOnDisk(read),
    async write(path, bytes) {
      if (read.has(await realpath(path).catch(() => ''))) {
        throw new InputError(`Cannot write ${path}: it is one of the files being read. Choose another name.`);
      }
      await writeWholeFile(path, bytes);
    },
  };
}

/** The real path of each file that is opened goes into `read`. */
function filesOnDisk(read?: Set<string>): ModelFiles {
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

/** Reads a .gltf, GLB or baked file, and the buffers and images that it names. */
export async function readModelFile(path: string): Promise<ModelSource> {
  return (await readModel(path, diskFiles)).source;
}

/** Reads a self-contained GLB. `name` names the model, in messages too. */
export async function readModelBytes(bytes: Uint8Array, name: string): Promise<ModelSource> {
  return (await readModel({ name, bytes }, diskFiles)).source;
}

/** Makes any missing folders. The file appears whole or not at all, and an older one survives a failure. */
export async function writeWholeFile(path: string, bytes: Uint8Array): Promise<void> {
  const target = await realpath(path).catch(() => path);
  const draft = join(dirname(target), `.muster-${randomUUID()}`);
  try {
    if ((await stat(target).catch(() => null))?.isFile() === false) throw new Error('it is not a file');
    await mkdir(dirname(target), { recursive: true });
    await writeFile(draft, bytes);
    await rename(draft, target);
  } catch (cause) {
    await rm(draft).catch(() => {});
    throw new InputError(`Cannot write ${path}: ${explain(cause)}.`, { cause });
  }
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

function explain(cause: unknown): string {
  const { code = '', message } = cause as NodeJS.ErrnoException;
  return FAULTS[code] ?? message;
}
