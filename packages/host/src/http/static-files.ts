import type { Stats } from 'node:fs';
import { readFile, realpath, stat } from 'node:fs/promises';
import { extname, join, relative, sep } from 'node:path';
import type { RequestHandler } from 'express';
import { LRUCache } from 'lru-cache';
import { FOR_EVER, Parcel } from './parcel.ts';

/** Of the files that are kept in memory, besides their encodings: in all, and each. A larger one is sent as it is. */
const KEPT_BYTES = { all: 64 * 2 ** 20, each: 16 * 2 ** 20 };
/** These are compressed already, and players ask for them in ranges. */
const MEDIA = /\.(mp[34]|m4[av]|og[agv]|opus|webm|mov)$/i;
/**
 * As Vite, Rollup and esbuild name a file, and then as webpack does. A name that only looks so would stay stale for
 * a year, so the first form needs a capital inside it and is not trusted for pictures and models.
 */
const HASHED =
  /^\/assets\/.*-(?=[\w-]+[A-Z][\w-]*\.\w+$)[\w-]{8}\.(m?js|css|wasm|woff2)$|[/.-](?=\d*[a-f])[\da-f]{20,}\.\w+$/;

interface Found {
  /** Relative to the folder. */
  readonly file: string;
  readonly stats: Stats;
}

/** As `express.static`, which would follow a link out of its folder. `/a` also finds `a.html` and `a/index.html`. */
export function staticFiles(directory: string): RequestHandler {
  const parcels = new LRUCache<string, Parcel, string>({
    maxSize: KEPT_BYTES.all,
    sizeCalculation: ({ bytes }) => bytes.length + 1,
    ignoreFetchAbort: true,
    fetchMethod: (_version, _stale, { context: path }) => readParcel(path),
  });

  return async (request, response, next) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') return next();
    const path = decodeURIComponent(request.path);
    const root = await realpath(directory).catch(() => undefined);
    if (root === undefined || path.includes('\\') || isHidden(path.split('/'))) return next();
    const found = await findFirst(root, [path, `${path}.html`, `${path}/index.html`]);
    if (!found) return next();

    const { file, stats } = found;
    const headers = { 'Cache-Control': HASHED.test(path) ? FOR_EVER : 'no-cache' };
    if (stats.size > KEPT_BYTES.each || MEDIA.test(file)) return response.sendFile(file, { root, headers });
    // An install gives every file the same time of modification, but not of change.
    const version = [root, file, stats.size, stats.ctimeMs].join('\0');
    const parcel = await parcels.forceFetch(version, { context: join(root, file) });
    return parcel.send(request, response.type(extname(file) || 'bin').set(headers));
  };
}

async function readParcel(path: string): Promise<Parcel> {
  const bytes = await readFile(path);
  // Unlike `createHash`, it works on another thread.
  const hash = await crypto.subtle.digest('SHA-256', bytes);
  return new Parcel(bytes, Buffer.from(hash).toString('hex', 0, 12));
}

async function findFirst(root: string, names: readonly string[]): Promise<Found | undefined> {
  for (const name of names) {
    const found = await findInside(root, name).catch(() => undefined);
    if (found) return found;
  }
  return undefined;
}

async function findInside(root: string, name: string): Promise<Found | undefined> {
  const real = await realpath(join(root, name));
  const file = relative(root, real);
  if (join(root, file) !== real || isHidden(file.split(sep))) return undefined;
  const stats = await stat(real);
  return stats.isFile() ? { file, stats } : undefined;
}

/** `..` among them. */
function isHidden(segments: readonly string[]): boolean {
  return segments.some((segment) => segment.startsWith('.'));
}
