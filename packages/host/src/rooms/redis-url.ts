import { isIP } from 'node:net';
import { InputError } from '@muster/shared';
import type { RedisOptions } from 'ioredis';

export type RedisTarget = Pick<RedisOptions, 'host' | 'port' | 'db' | 'username' | 'password' | 'tls'>;

/** The error never quotes the text: in a URL that is wrong, any part may be the password. */
export function parseRedisUrl(text: string): RedisTarget {
  const url = URL.parse(text);
  try {
    if (url && /^rediss?:$/.test(url.protocol) && url.hostname && !url.search && !url.hash) {
      const db = /^\/?(\d{0,9})\/?$/.exec(url.pathname)?.[1];
      const host = url.hostname.replace(/^\[|\]$/g, '');
      if (db !== undefined) {
        return {
          host,
          port: Number(url.port || 6379),
          db: Number(db),
          username: decodeURIComponent(url.username) || undefined,
          password: decodeURIComponent(url.password) || undefined,
          // Hosted Redis picks its certificate by name, and an address may not be sent as one.
          tls: url.protocol === 'rediss:' ? { servername: isIP(host) ? undefined : host } : undefined,
        };
      }
    }
  } catch {
    // A stray % in the user or the password.
  }
  throw new InputError(
    'Give Redis as redis://[user:password@]host[:port][/database], or rediss:// for TLS, with the password percent-encoded.',
  );
}

/** For a message or a log. Redis quotes a command that it does not know, with its arguments. */
export function describeFailure({ host = '', port, password }: RedisTarget, error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  const [cause] = (code ?? message).split(/\n|, with args/);
  return `Redis at ${isIP(host) === 6 ? `[${host}]` : host}:${port}: ${password ? cause.replaceAll(password, '***') : cause}`;
}
