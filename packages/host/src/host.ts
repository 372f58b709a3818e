import { createServer, type IncomingMessage } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { PING_OPTIONS } from '@muster/net-server';
import { MAX_MESSAGE_BYTES } from '@muster/shared';
import { LocalPresence, Server } from 'colyseus';
import type { Game } from './game.ts';
import { type Health, judgeHealth } from './health.ts';
import { checkPort, watchConnections, whenListening } from './http/listen.ts';
import { createRoutes } from './http/routes.ts';
import { colyseusLogger } from './logs/colyseus-logger.ts';
import { createMetrics } from './metrics.ts';
import { type ServiceOptions, settle } from './options.ts';
import { OwnDriver } from './rooms/own-driver.ts';
import { prepareRooms, type RoomsOptions } from './rooms/rooms.ts';
import { prepareService } from './service.ts';

/** Past the 60 s for which proxies keep an idle connection. With Node's 5 s, a busy client's join meets a closing one. */
const KEEP_ALIVE_MS = 65_000;

/** What a game is run with, on a server of its own. */
export interface HostOptions extends ServiceOptions, RoomsOptions {
  /** The address to listen on. Default 127.0.0.1, which only this machine can reach. */
  readonly host?: string;
  /** Default 2567. Zero takes any free port. */
  readonly port?: number;
  /** Static files to serve at the root. Default none. */
  readonly pageDirectory?: string;
}

/** A running server. */
export interface Host {
  readonly url: string;
  readonly adminToken: string;
  /** Saves the main room. It rejects if that fails, or if there is no `save` file. */
  saveNow(): Promise<void>;
  /** Tells the clients, closes the rooms, saves and stops listening. It may be called again. */
  close(): Promise<void>;
}

/** Bakes a game's assets and serves it. Colyseus keeps global state, so a process runs one host at a time. */
export async function startHost<AssetName extends string>(
  game: Game<AssetName>,
  options: HostOptions = {},
): Promise<Host> {
  const { host = '127.0.0.1', port = 2567, pageDirectory } = options;
  const settings = settle(options);
  const { adminToken, log } = settings;
  const rooms = await prepareRooms(game.name, { ...options, host }, log);
  await checkPort(host, port);
  const metrics = createMetrics(rooms.local.opened);
  const service = await prepareService(game, settings, rooms, metrics);
  let isStarting = true;
  let closing: Promise<void> | undefined;

  const httpServer = createServer({ keepAliveTimeout: KEEP_ALIVE_MS });
  const endConnections = watchConnections(httpServer);
  const transport = new WebSocketTransport({
    server: httpServer,
    ...PING_OPTIONS,
    maxPayload: MAX_MESSAGE_BYTES,
    // The transport throws on a target that is not a path.
    verifyClient: ({ req }: { req: IncomingMessage }) => req.url!.startsWith('/'),
  });
  // The transport would print a failure to listen as a stack trace, and Colyseus would wait for ever.
  httpServer.removeAllListeners('error');
  // It would stop listening at once, and nobody could ask for health meanwhile.
  transport.shutdown = () => {};
  const server = new Server({
    presence: new LocalPresence(),
    driver: new OwnDriver(rooms.local),
    transport,
    greet: false,
    gracefullyShutdown: false,
    logger: colyseusLogger(log),
  });

  function health(): Health {
    return judgeHealth({
      down: [isStarting && 'The server is starting.', closing && 'The server is shutting down.'],
      degraded: service.problems(),
    });
  }

  async function shutDown(): Promise<void> {
    // In this order, the rooms stop taking joins before they close.
    const outcomes = await Promise.allSettled([
      service.close(),
      server.gracefullyShutdown(false).then(endConnections),
    ]);
    for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
  }
  const close = (): Promise<void> => (closing ??= shutDown());

  let url: string;
  try {
    await Promise.all([whenListening(httpServer, host, port), server.listen(port, host)]);
    const routes = createRoutes({ service: service.routes, metrics, pageDirectory, health, adminToken, log });
    // In place of Colyseus's own, which reads a body of any size and lets any site send credentials to any path.
    httpServer.removeAllListeners('request').on('request', routes);
    httpServer.on('error', (error) => log.error({ err: error }, 'The HTTP server failed'));
    url = `http://${isIPv6(host) ? `[${host}]` : host}:${(httpServer.address() as AddressInfo).port}`;
    await service.open(server, url);
  } catch (error) {
    await close();
    throw error;
  }
  isStarting = false;
  log.info({ url }, 'The server is listening');
  return { url, adminToken, saveNow: () => service.saveNow(), close };
}
