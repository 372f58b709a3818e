import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { BAKED_FORMAT_URL } from '@muster/shared';

/** Sources at any depth, or a bundle's own chunks. Below those lies only what is built for browsers. */
const CODE_FILE = /(?<!\.d)\.ts$|^[^/\\]+\.js$/;

const hashesByFolder = new Map<string, Promise<string>>();

/** A hash of the baker's own code, so that no cache outlives a change to it. */
export function fingerprintBaker(): Promise<string> {
  return fingerprintCode([import.meta.url, BAKED_FORMAT_URL]);
}

/** A hash of all the code in the folders of these modules, as sources or as a bundle. */
export async function fingerprintCode(moduleUrls: readonly string[]): Promise<string> {
  const folders = moduleUrls.map((url) => dirname(fileURLToPath(url)));
  for (const folder of folders)
    if (!hashesByFolder.has(folder)) hashesByFolder.set(folder, hashFolder(folder));
  return (await Promise.all(folders.map((folder) => hashesByFolder.get(folder)!))).join('');
}

async function hashFolder(folder: string): Promise<string> {
  const hash = createHash('sha256');
  const names = (await readdir(folder, { recursive: true })).filter((name) => CODE_FILE.test(name));
  for (const name of names.toSorted()) hash.update(await readFile(join(folder, name)));
  return hash.digest('hex');
}
