import { readdir, readFile, rm, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { fingerprintBaker, writeWholeFile } from '@muster/assets';
import { sha256 } from './sha256.ts';

const UNUSED_MILLISECONDS = 30 * 24 * 3600 * 1000;
/** Nothing else in the folder is ever removed. */
const ENTRY_NAME = /^[\da-f]{64}\.(muster|json)$/;

export interface CachedBake {
  readonly bytes: Uint8Array;
  readonly warnings: readonly string[];
}

/** Bakes on disk, by all that went into them. An entry is a model's file, and a note with its hash and warnings. */
export class BakeCache {
  readonly #directory: string;
  readonly #baker = fingerprintBaker();
  #pruning: Promise<void> | undefined;

  constructor(directory: string) {
    this.#directory = directory;
  }

  /** Null for an entry that is missing or damaged. */
  async read(ingredients: unknown): Promise<CachedBake | null> {
    const paths = await this.#pathsOf(ingredients);
    try {
      const note = JSON.parse(await readFile(paths.note, 'utf8')) as { hash: string; warnings: string[] };
      const bytes = await readFile(paths.model);
      if (sha256(bytes) !== note.hash) return null;
      const now = new Date();
      await Promise.allSettled(Object.values(paths).map((path) => utimes(path, now, now)));
      return { bytes, warnings: [...note.warnings] };
    } catch {
      return null;
    }
  }

  /** The first also removes the entries that nobody has used for 30 days. */
  async write(ingredients: unknown, { bytes, warnings }: CachedBake): Promise<void> {
    const paths = await this.#pathsOf(ingredients);
    await writeWholeFile(paths.model, bytes);
    await writeWholeFile(
      paths.note,
      new TextEncoder().encode(JSON.stringify({ hash: sha256(bytes), warnings })),
    );
    await (this.#pruning ??= this.#prune());
  }

  async #prune(): Promise<void> {
    const entries = (await readdir(this.#directory)).filter((name) => ENTRY_NAME.test(name));
    // Another server may be removing the same ones.
    await Promise.allSettled(
      entries.map(async (name) => {
        const path = join(this.#directory, name);
        if (Date.now() - (await stat(path)).mtimeMs > UNUSED_MILLISECONDS) await rm(path);
      }),
    );
  }

  async #pathsOf(ingredients: unknown): Promise<{ model: string; note: string }> {
    const stem = join(this.#directory, sha256(JSON.stringify([await this.#baker, ingredients])));
    return { model: `${stem}.muster`, note: `${stem}.json` };
  }
}
