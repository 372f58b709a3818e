import { gzipSync } from 'node:zlib';
import { type Level, packLevel } from '@muster/shared';
import { sha256 } from './bake-cache.ts';

interface Parcel {
  readonly gzipped: Uint8Array;
  /** Once for each room that needs it. Rooms may share one level, or have levels that are alike. */
  readonly levels: Level[];
}

/** The open rooms' levels, each packed once, so that a join costs the tick nothing. */
export class LevelShelf {
  readonly #parcels = new Map<string, Parcel>();

  /** Its triangles get a path of their own, since a spectator does not need them. */
  publish(level: Level): string {
    const { collisionMesh: mesh } = level;
    if (!mesh || 'path' in mesh) return this.#shelve(level, packLevel(level));
    const path = this.#shelve(level, packLevel(mesh));
    return this.#shelve(level, packLevel({ ...level, collisionMesh: { path } }));
  }

  /** Undoes one `publish`. */
  withdraw(level: Level): void {
    for (const [path, { levels }] of this.#parcels) {
      if (levels.includes(level)) levels.splice(levels.indexOf(level), 1);
      if (levels.length === 0) this.#parcels.delete(path);
    }
  }

  gzippedAt(path: string): Uint8Array | undefined {
    return this.#parcels.get(path)?.gzipped;
  }

  /** The path holds the hash of the bytes, so a browser may keep them for ever. */
  #shelve(level: Level, bytes: Uint8Array): string {
    const path = `/levels/${sha256(bytes).slice(0, 24)}`;
    const parcel: Parcel = this.#parcels.get(path) ?? { gzipped: gzipSync(bytes), levels: [] };
    parcel.levels.push(level);
    this.#parcels.set(path, parcel);
    return path;
  }
}
