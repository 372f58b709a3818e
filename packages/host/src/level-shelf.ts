import { gzipSync } from 'node:zlib';
import { type Level, packLevel } from '@muster/shared';
import { sha256 } from './bake-cache.ts';

/** The rooms' levels, each packed once, so that a join costs the tick nothing. */
export class LevelShelf {
  readonly #gzipped = new Map<string, Uint8Array>();

  /** The path holds the hash of the level, so a browser may keep it for ever. */
  publish(level: Level): string {
    const bytes = packLevel(level);
    const path = `/levels/${sha256(bytes).slice(0, 24)}`;
    this.#gzipped.set(path, gzipSync(bytes));
    return path;
  }

  gzippedAt(path: string): Uint8Array | undefined {
    return this.#gzipped.get(path);
  }
}
