import { createServer, type IncomingMessage } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { WebSocketTransport } from '@colyseus/ws-transport';
import {
  type CrowdRoomOptions,
  defineCrowdRoom,
  loadPhysics,
  PING_OPTIONS,
  type OpenRoom,
} from '@muster/net-server';
import {
  type Asset,
  createDayClock,
  InputError,
  type Log,
  MAX_MESSAGE_BYTES,
  ROOM_NAME,
} from '@muster/shared';
import { type Room, Server } from 'colyseus';
import { chooseAdminToken } from './admin/token.ts';
import { bakeAssets, type Reporter } from './bake-assets.ts';
import type { Game } from './game.ts';
import { type Health, judgeHealth } from './health.ts';
import { checkPort, watchConnections, whenListening } from './http/listen.ts';
import { createRoutes } from './http/routes.ts';
import { Shelf } from './http/shelf.ts';
import { listAssets, loadLevel } from './load-level.ts';
import { colyseusLogger } from './logs/colyseus-logger.ts';
import { createLog } from './logs/create-log.ts';
import { createMetrics } from './metrics.ts';
import { warnOfMissingClips } from './missing-clips.ts';
import { prepareRooms, type RoomsOptions } from './rooms/rooms.ts';
import { SaveKeeper, type SaveOptions } from './save/keeper.ts';

/** Past the 60 s for which proxies keep an idle connection. With Node's 5 s, a busy client's join meets a closing one. */
const KEEP_ALIVE_MS = 65_000;

export interface HostOptions extends RoomsOptions, SaveOptions {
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
  /** The most clients in one room. Default 250. */
  readonly maxClients?: number;
  /** Opens `/admin` and `/monitor`. At least 12 printable ASCII characters. Default: a random one. */
  readonly adminToken?: string;
  /** Default: that of `createLog()`, on standard error. */
  readonly log?: Log;
  /** Hears of each bake, and what is amiss with a model. Default: the log does. */
  readonly reporter?: Reporter;
}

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
  const adminToken = chooseAdminToken(options.adminToken);
  const { log = createLog({ secrets: [adminToken] }), save } = options;
  const keeper = save === undefined ? undefined : await SaveKeeper.open(game, { ...options, save }, log);
  try {
    return await openHost(game, { ...options, adminToken, log }, keeper);
  } catch (error) {
    await keeper?.close();
    throw error;
  }
}

async function openHost<AssetName extends string>(
  game: Game<AssetName>,
  options: HostOptions & { readonly adminToken: string; readonly log: Log },
  keeper: SaveKeeper | undefined,
): Promise<Host> {
  const { host = '127.0.0.1', port = 2567, pageDirectory, cacheDirectory, budget, maxClients } = options;
  const { adminToken, log } = options;
  const {
    reporter = { info: (text: string) => log.info({}, text), warn: (text: string) => log.warn({}, text) },
  } = options;
  const day = createDayClock(game);
  const rooms = await prepareRooms(game.name, { ...options, host }, log);
  await checkPort(host, port);

  const baked = await bakeAssets(listAssets(game), reporter, cacheDirectory);
  const level = game.levelFile && (await loadLevel(game.levelFile, baked.at(-1)!, reporter, cacheDirectory));
  const assets = Object.fromEntries(baked.map(({ asset }) => [asset.name, asset])) as Record<
    AssetName,
    Asset
  >;
  if (game.createArena) await loadPhysics();
  const openRooms = new Map<string, OpenRoom>();
  const metrics = createMetrics(openRooms);
  const shelf = new Shelf();
  shelf.publishModels(baked);
  let isStarting = true;
  let hasMainRoomFailed = false;
  let closing: Promise<void> | undefined;

  const roomOptions: CrowdRoomOptions = {
    createCrowd: () => game.createCrowd(assets, level),
    createArena:
      game.createArena &&
      ((crowd) => {
        const arena = game.createArena!(crowd, assets);
        return isStarting ? warnOfMissingClips(arena, reporter) : arena;
      }),
    reconnectSeconds: game.reconnectSeconds,
    publishLevel: (level) => shelf.publishLevel(level),
    onAuth: game.onAuth,
    page: { ...game.page, title: game.page?.title ?? game.name },
    budget,
    maxClients,
    day,
    log,
    onTick: metrics.recordTick,
    onFault: metrics.countFault,
    onOpen(room) {
      openRooms.set(room.id, room);
      if (room.isMain) hasMainRoomFailed = false;
      log.info({ room: room.id, isMain: room.isMain, characters: room.characters }, 'A room opened');
    },
    onClose(room, cause) {
      openRooms.delete(room.id);
      shelf.withdraw(room.crowd.level);
      if (room.isMain) hasMainRoomFailed = cause !== undefined;
      log.info({ room: room.id, isMain: room.isMain, cause: cause?.message }, 'A room closed');
    },
  };
  const CrowdRoom = defineCrowdRoom((await keeper?.attachTo(roomOptions, baked)) ?? roomOptions);
  const saveNow = (): Promise<void> =>
    keeper?.saveNow() ?? Promise.reject(new InputError('This host has no save file.'));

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
    ...rooms.serverOptions,
    transport,
    greet: false,
    gracefullyShutdown: false,
    logger: colyseusLogger(log),
  });
  server
    .define(ROOM_NAME, CrowdRoom)
    .on('join', (room: Room, client) =>
      log.debug({ room: room.roomId, client: client.sessionId }, 'A client joined'),
    )
    .on('leave', (room: Room, client) =>
      log.debug({ room: room.roomId, client: client.sessionId }, 'A client left'),
    );
  rooms.takeOverMatchmaking();

  function health(): Health {
    return judgeHealth({
      down: [isStarting && 'The server is starting.', closing && 'The server is shutting down.'],
      degraded: [
        hasMainRoomFailed && 'The main room closed after a fault.',
        rooms.hasLostRedis() && 'Redis cannot be reached.',
        keeper?.isFailing === true && 'The last save failed.',
      ],
    });
  }

  async function shutDown(): Promise<void> {
    await Promise.all([rooms.leave(), server.gracefullyShutdown(false)]);
    await Promise.all([keeper?.close(), endConnections()]);
  }
  const close = (): Promise<void> => (closing ??= shutDown());

  let url: string;
  try {
    await Promise.all([whenListening(httpServer, host, port), server.listen(port, host)]);
    const admin = { token: adminToken, rooms: openRooms, save: keeper && saveNow };
    const routes = createRoutes({
      server,
      shelf,
      metrics,
      pageDirectory,
      health,
      admin,
      log,
    });
    // In place of the listener that Colyseus has just added.
    httpServer.removeAllListeners('request').on('request', routes);
    httpServer.on('error', (error) => log.error({ err: error }, 'The HTTP server failed'));
    url = `http://${isIPv6(host) ? `[${host}]` : host}:${(httpServer.address() as AddressInfo).port}`;
    await rooms.open(url, Object.values(assets));
    await keeper?.start();
  } catch (error) {
    await close();
    throw error;
  }
  isStarting = false;
  log.info({ url }, 'The server is listening');
  return { url, adminToken, saveNow, close };
}
