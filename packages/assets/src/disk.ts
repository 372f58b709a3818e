import { randomUUID } from 'node:crypto';
import { mkdir, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { InputError } from '@muster/shared';

const FAULTS: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'part of its path is a file',
  EEXIST: 'part of its path is a file',
  EACCES: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
};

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

function explain(cause: unknown): string {
  const { code = '', message } = cause as NodeJS.ErrnoException;
  return FAULTS[code] ?? message;
}
