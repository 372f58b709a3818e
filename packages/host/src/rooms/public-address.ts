import { InputError } from '@muster/shared';

/** As `URL` writes the hosts that mean "every address of this machine". */
const WILDCARDS = ['0.0.0.0', '[::]', '[::ffff:0:0]'];

/**
 * A URL with no trailing slash. Without a scheme it starts with `//`, and a client keeps the scheme that it came by.
 */
export function parsePublicAddress(text: string): string {
  const [, scheme, rest] = /^(?:([a-z][a-z\d+.-]*):\/\/|\/\/)?(.*)$/is.exec(text)!;
  const protocol = scheme?.toLowerCase().replace(/^ws/, 'http');
  // Under the scheme `https`, port 80 is not dropped as a default, and the other way round.
  const url = URL.parse(`${protocol ?? (/:80(\/|$)/.test(rest) ? 'https' : 'http')}://${rest}`);
  if (!url || !/^https?:$/.test(url.protocol) || /^\/|[\s?#@\\]/.test(rest) || url.port === '0') {
    throw new InputError(
      'Give the public address as host[:port][/path] or a URL, such as https://play.example.com/a.',
    );
  }
  if (WILDCARDS.includes(url.hostname)) {
    throw new InputError(`Clients cannot reach ${url.hostname}: give a public address that they can.`);
  }
  return `${protocol ? url.protocol : ''}//${url.host}${url.pathname.replace(/\/+$/, '')}`;
}

/** Whether a server that listens on `host` has no one address to give out. */
export function isWildcard(host: string): boolean {
  return WILDCARDS.includes(URL.parse(`http://${host.includes(':') ? `[${host}]` : host}`)?.hostname ?? '');
}
