import { appendFile, lstat, rm, writeFile } from 'node:fs/promises';
import { InputError } from '@muster/shared';

/** So that a long run is not lost to a mistyped path. It leaves the path as it was. */
export async function checkWritable(path: string): Promise<void> {
  const existed = await lstat(path).then(Boolean, () => false);
  await appendFile(path, '').catch((error: Error) => refuse(path, error));
  if (!existed) await rm(path);
}

export async function writeReport(path: string, page: string): Promise<void> {
  await writeFile(path, page).catch((error: Error) => refuse(path, error));
}

function refuse(path: string, cause: Error): never {
  throw new InputError(`Cannot write the report to ${path}: ${cause.message.replace(/, \w+ '.*$/s, '')}.`);
}
