import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { Random } from '@muster/shared';
import { DelayLine, type Network } from '../src/loadtest/bots/delay-line.ts';

/** Past this many bytes on their way the proxy stops reading, so a slow reader still slows the sender. */
const MAX_HELD_BYTES = 1024 * 1024;

export interface DelayOptions extends Network {
  /** The same seed gives each connection the same run of delays. Default 1. */
  readonly seed?: number;
}

export interface DelayProxy {
  /** Use it in place of the server's. */
  readonly url: string;
  /** Bytes that the server has sent to its clients so far. */
  readonly bytesDown: number;
  /** Holds up all that is sent in the next milliseconds, in both directions, until they are over. */
  stall(milliseconds: number): void;
  /** Cuts every connection too. */
  close(): Promise<void>;
}

/** Listens on loopback, and passes TCP to and from the server at `url` as a slow network would. */
export async function startDelayProxy(url: string, options: DelayOptions): Promise<DelayProxy> {
  const { hostname, port } = new URL(url);
  const seeds = new Random(options.seed ?? 1);
  const nextLine = (): DelayLine => new DelayLine(options, Math.floor(seeds.next() * 2 ** 32));
  const sockets = new Set<Socket>();
  const stall = { until: -Infinity };
  const settings = { allowHalfOpen: true, noDelay: true };

  let bytesDown = 0;

  const server = createServer(settings, (client) => {
    const upstream = connect({
      ...settings,
      host: hostname.replace(/^\[|\]$/g, ''),
      port: Number(port || 80),
    });
    for (const socket of [client, upstream]) sockets.add(socket.once('close', () => sockets.delete(socket)));
    relay(client, upstream, nextLine(), stall);
    relay(upstream, client, nextLine(), stall);
    upstream.on('data', (chunk: Buffer) => (bytesDown += chunk.length));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    get bytesDown() {
      return bytesDown;
    },
    stall(milliseconds) {
      stall.until = performance.now() + milliseconds;
    },
    async close() {
      for (const socket of sockets) socket.destroy();
      await once(server.close(), 'close');
    },
  };
}

function relay(from: Socket, to: Socket, line: DelayLine, stall: { readonly until: number }): void {
  const delay = (deliver: () => void): void => line.pass(deliver, Math.max(performance.now(), stall.until));
  let heldBytes = 0;

  from.on('data', (chunk: Buffer) => {
    heldBytes += chunk.length;
    if (heldBytes > MAX_HELD_BYTES) from.pause();
    delay(() =>
      to.write(chunk, () => {
        heldBytes -= chunk.length;
        if (heldBytes <= MAX_HELD_BYTES) from.resume();
      }),
    );
  });
  from.on('end', () => delay(() => to.end()));
  from.on('error', () => delay(() => to.destroy()));
}
