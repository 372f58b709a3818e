import { realpath, stat } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import type { RequestHandler } from 'express';

/** As `express.static`, which would follow a link out of its folder. `/a` also finds `a.html` and `a/index.html`. */
export function staticFiles(directory: string): RequestHandler {
  return async (request, response, next) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') return next();
    const path = decodeURIComponent(request.path);
    const root = await realpath(directory).catch(() => undefined);
    if (root === undefined || path.includes('\\') || isHidden(path.split('/'))) return next();
    for (const name of [path, `${path}.html`, `${path}/index.html`]) {
      const file = await findInside(root, name).catch(() => undefined);
      if (file !== undefined) return response.sendFile(file, { root });
    }
    return next();
  };
}

async function findInside(root: string, name: string): Promise<string | undefined> {
  const real = await realpath(join(root, name));
  const file = relative(root, real);
  const isInside = join(root, file) === real && !isHidden(file.split(sep));
  return isInside && (await stat(real)).isFile() ? file : undefined;
}

/** `..` among them. */
function isHidden(segments: readonly string[]): boolean {
  return segments.some((segment) => segment.startsWith('.'));
}
