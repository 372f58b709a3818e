import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { BAKED_FORMAT_URL } from '@muster/shared';

/** A hash of the baker's own code, as sources or as a bundle, so that no cache outlives a change to it. */
export async function fingerprintBaker(): Promise<string> {
  const folders = new Set([import.meta.url, BAKED_FORMAT_URL].map((url) => dirname(fileURLToPath(url))));
  const hash = createHash('sha256');
  for (const folder of folders) {
    const names = (await readdir(folder, { recursive: true })).filter((name) => /\.[jt]s$/.test(name));
    for (const name of names.toSorted()) hash.update(await readFile(join(folder, name)));
  }
  return hash.digest('hex');
}
