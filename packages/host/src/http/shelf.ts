import { basename } from 'node:path';
import { type Level, packLevel } from '@muster/shared';
import type { RequestHandler } from 'express';
import type { BakedAsset } from '../bake-assets.ts';
import { sha256 } from '../sha256.ts';
import { FOR_EVER, Parcel } from './parcel.ts';

/** A page may come from one process and its room's files from another. */
const HEADERS = { 'Cache-Control': FOR_EVER, 'Access-Control-Allow-Origin': '*' };

type Owner = Level | readonly BakedAsset[];

interface Entry {
  readonly parcel: Parcel;
  /** Once for each time that it was published. Rooms may share one level, or have levels that are alike. */
  readonly owners: Owner[];
}

/** The models and the open rooms' levels, each packed once, so that a join costs the tick nothing. */
export class Shelf {
  /** By a path that ends in the hash of the bytes. */
  readonly #entries = new Map<string, Entry>();

  readonly serve: RequestHandler = (request, response, next) => {
    const entry = this.#entries.get(request.path);
    return entry ? entry.parcel.send(request, response.set(HEADERS)) : next();
  };

  publishModels(models: readonly BakedAsset[]): void {
    for (const [path, bytes] of new Map(models.flatMap(({ files }) => [...files]))) {
      this.#shelve(models, bytes, path);
    }
  }

  /** Its triangles get a path of their own, since a spectator does not need them. */
  publishLevel(level: Level): string {
    const { collisionMesh: mesh } = level;
    if (!mesh || 'path' in mesh) return this.#shelve(level, packLevel(level));
    const path = this.#shelve(level, packLevel(mesh));
    return this.#shelve(level, packLevel({ ...level, collisionMesh: { path } }));
  }

  /** Undoes one publishing. */
  withdraw(owner: Owner): void {
    for (const [path, { owners }] of this.#entries) {
      if (owners.includes(owner)) owners.splice(owners.indexOf(owner), 1);
      if (owners.length === 0) this.#entries.delete(path);
    }
  }

  #shelve(owner: Owner, bytes: Uint8Array, path = `/levels/${sha256(bytes).slice(0, 24)}`): string {
    const entry: Entry = this.#entries.get(path) ?? { parcel: new Parcel(bytes, basename(path)), owners: [] };
    entry.owners.push(owner);
    this.#entries.set(path, entry);
    return path;
  }
}
