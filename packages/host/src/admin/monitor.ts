import { monitor } from '@colyseus/monitor';
import { type Request, Router } from 'express';
import { schemeThatProves } from './token.ts';

/** What only shows the panel. Everything else is taken for its API, where even a GET calls a room's methods. */
const PAGE = /^\/(assets\/[\w-]+\.(js|css))?$/;

const HEADERS = {
  'X-Frame-Options': 'DENY',
  'Referrer-Policy': 'same-origin',
  // It asks another site for a font, and on a closed network would show nothing until that fails.
  'Content-Security-Policy': "default-src 'self' data:; style-src 'self' 'unsafe-inline'",
};

/** Colyseus's monitor, which has no guard of its own. */
export function guardedMonitor(token: string, onRefusal: () => void): Router {
  return Router().use((request, response, next) => {
    response.set(HEADERS);
    const scheme = schemeThatProves(token, request.headers.authorization);
    if (scheme === 'bearer' || (scheme && (PAGE.test(request.path) || isFromOwnPage(request)))) return next();
    onRefusal();
    response.type('text');
    if (scheme) return response.status(403).send('Only the monitor may call this, or a Bearer token.\n');
    response.set('WWW-Authenticate', 'Basic realm="Muster: any name, and the admin token as the password"');
    return response.status(401).send('Give any name, and the admin token as the password.\n');
  }, monitor());
}

/** A browser adds a password that it remembers to any site's requests. It sends `Sec-Fetch-Site` only to HTTPS and loopback. */
function isFromOwnPage({ headers }: Request): boolean {
  const { 'sec-fetch-site': site, referer = '', host } = headers;
  if (site !== undefined) return site === 'same-origin';
  return URL.canParse(referer) && new URL(referer).host === host;
}
