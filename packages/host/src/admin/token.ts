import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import { InputError } from '@muster/shared';

const SHORTEST = 12;

/** The given token, checked, or else a random one. */
export function chooseAdminToken(given?: string, name = 'The admin token'): string {
  if (given === undefined) return randomBytes(24).toString('base64url');
  // A header carries nothing else unchanged.
  if (given.length >= SHORTEST && /^[!-~]+$/.test(given)) return given;
  throw new InputError(
    `${name} ${given.trim() === '' ? 'is blank. It ' : ''}must be at least ${SHORTEST} ASCII letters, digits or signs, with no spaces.`,
  );
}

/** How an `Authorization` header proves the token, if it does. With Basic it is the password, for any user name. */
export function schemeThatProves(token: string, header = ''): 'bearer' | 'basic' | undefined {
  const [, name = '', credentials = ''] = /^(\w+) +(\S+)$/.exec(header) ?? [];
  const scheme = name.toLowerCase();
  if (scheme === 'bearer') return isSame(credentials, token) ? scheme : undefined;
  if (scheme !== 'basic') return undefined;
  const pair = Buffer.from(credentials, 'base64').toString();
  return isSame(pair.slice(pair.indexOf(':') + 1), token) ? scheme : undefined;
}

/** By their hashes, so that the time taken tells neither the length nor how much matched. */
function isSame(offered: string, token: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(offered), digest(token));
}
