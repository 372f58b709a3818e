import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { defineCrowdRoom, loadPhysics } from '@muster/net-server';
import { type Asset, createDayClock, InputError, ROOM_NAME } from '@muster/shared';
import { matchMaker, Server } from 'colyseus';
import { bakeAssets } from './bake-assets.ts';
import type { Game } from './game.ts';
import { LevelShelf } from './level-shelf.ts';
import { listAssets, loadLevel } from './load-level.ts';
import { createMetrics } from './metrics.ts';
import { warnOfMissingClips } from './missing-clips.ts';
import { addRoutes } from './routes.ts';

export interface HostOptions {
  /** The address to listen on. Default 127.0.0.1, which only this machine can reach. */
  readonly host?: string;
  /** Default 2567. Zero takes any free port. */
  readonly port?: number;
  /** Static files to serve at the root. Default none. */
  readonly pageDirectory?: string;
  /** Where bakes are kept from one start to the next. Default: nowhere. */
  readonly cacheDirectory?: string;
  /** The most bytes of the stream that a client gets in any second, or `Infinity`. Default 128,000. */
  readonly budget?: number;
  /** Default `console`. */
  readonly log?: Pick<Console, 'info' | 'warn' | 'error'>;
}

export interface Host {
  readonly url: string;
  close(): Promise<void>;
}

/** Bakes a game's assets and serves it. Colyseus keeps global state, so a process runs one host at a time. */
export async function startHost<AssetName extends string>(
  game: Game<AssetName>,
  { host = '127.0.0.1', port = 2567, pageDirectory, cacheDirectory, budget, log = console }: HostOptions = {},
): Promise<Host> {
  const day = createDayClock(game);
  const baked = await bakeAssets(listAssets(game), log, cacheDirectory);
  const level = game.levelFile && (await loadLevel(game.levelFile, baked.at(-1)!, log, cacheDirectory));
  const assets = Object.fromEntries(baked.map(({ asset }) => [asset.name, asset])) as Record<
    AssetName,
    Asset
  >;
  if (game.createArena) await loadPhysics();
  const { registry, recordTick } = createMetrics();
  const levels = new LevelShelf();
  let healthy = false;

  const httpServer = createServer();
  const transport = new WebSocketTransport({ server: httpServer });
  // The transport would print a failure to listen as a stack trace, and Colyseus would wait for ever.
  httpServer.removeAllListeners('error');
  const server = new Server({
    transport,
    greet: false,
    gracefullyShutdown: false,
    express: (app) =>
      addRoutes(app, { assets: baked, levels, registry, pageDirectory, isHealthy: () => healthy }),
  });
  server.define(
    ROOM_NAME,
    defineCrowdRoom({
      createCrowd: () => game.createCrowd(assets, level),
      createArena: game.createArena && ((crowd) => warnOfMissingClips(game.createArena!(crowd, assets), log)),
      publishLevel: (level) => levels.publish(level),
      budget,
      day,
      onTick: recordTick,
      log: {
        debug() {},
        info: (_fields, message) => log.info(message),
        warn: (_fields, message) => log.warn(message),
        error: (fields, message) => log.error('err' in fields ? fields.err : message),
      },
      onClose(_room, cause) {
        if (cause) healthy = false;
      },
    }),
  );
  // Clients may join the room, but not make more.
  matchMaker.controller.exposedMethods = ['join'];

  async function close(): Promise<void> {
    await server.gracefullyShutdown(false);
    httpServer.closeAllConnections();
  }

  try {
    await Promise.all([once(httpServer, 'listening').catch(explainListenError), server.listen(port, host)]);
    httpServer.on('error', (error) => log.error(error));
    await matchMaker.createRoom(ROOM_NAME, {});
  } catch (error) {
    await close();
    throw error;
  }
  healthy = true;
  const address = httpServer.address() as AddressInfo;
  return { url: `http://${isIPv6(host) ? `[${host}]` : host}:${address.port}`, close };

  function explainListenError(error: NodeJS.ErrnoException): never {
    if (error.code === 'EADDRINUSE') throw new InputError(`Port ${port} is already in use on ${host}.`);
    throw new InputError(`Cannot listen on ${host}, port ${port}: ${error.message}`);
  }
}
