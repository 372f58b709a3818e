import { randomUUID } from 'node:crypto';
import { mkdir, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { InputError } from '@muster/shared';
import type { ModelFiles } from '../files.ts';
import { explain } from './explain.ts';
import { filesOnDisk } from './read.ts';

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
