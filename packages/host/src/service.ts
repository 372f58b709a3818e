import { type CrowdRoomOptions, defineCrowdRoom } from '@muster/net-server';
import { createDayClock, InputError, ROOM_NAME } from '@muster/shared';
import { type Room, type Server, ServerError } from 'colyseus';
import { Router } from 'express';
import { adminApi } from './admin/api.ts';
import { Director } from './admin/director.ts';
import { bakeGame, Builder } from './builder.ts';
import type { Game } from './game.ts';
import { matchmaking } from './http/matchmaking.ts';
import { Shelf } from './http/shelf.ts';
import type { Metrics } from './metrics.ts';
import type { Settings } from './options.ts';
import type { Rooms } from './rooms/rooms.ts';
import { SaveKeeper } from './save/keeper.ts';

/** A game's rooms, files, saves and admin API: all of a host but the server that they run on. */
export interface Service {
  /** Matchmaking, the models, the levels and `/admin`. Joins wait for `open`. */
  readonly routes: Router;
  /** Defines the room on a server, and opens the main one. `url` is the listening address, if that is known. */
  open(server: Server, url?: string): Promise<void>;
  /** What is wrong, in sentences for anyone to read. */
  problems(): (string | false)[];
  saveNow(): Promise<void>;
  /** Tells the clients, closes the rooms and saves. It may be called again. */
  close(): Promise<void>;
}

/** Locks any save file, and bakes the game's assets. */
export async function prepareService(
  game: Game,
  settings: Settings,
  rooms: Rooms,
  metrics?: Metrics,
): Promise<Service> {
  const { save, log } = settings;
  const keeper = save === undefined ? undefined : await SaveKeeper.open(game, { ...settings, save }, log);
  try {
    return await assemble(game, settings, rooms, metrics, keeper);
  } catch (error) {
    await keeper?.close();
    throw error;
  }
}

async function assemble(
  game: Game,
  settings: Settings,
  rooms: Rooms,
  metrics: Metrics | undefined,
  keeper: SaveKeeper | undefined,
): Promise<Service> {
  const { budget, maxClients, cacheDirectory, adminToken, log, reporter } = settings;
  const { local } = rooms;
  const day = createDayClock(game);
  const bake = (toBake: Game) => bakeGame(toBake, reporter, cacheDirectory);
  const baked = await bake(game);
  const builder = new Builder(baked, reporter);
  const shelf = new Shelf();
  shelf.publishModels(baked.models);
  let hasMainRoomFailed = false;
  let closing: Promise<void> | undefined;

  const roomOptions: CrowdRoomOptions = {
    createCrowd: () => builder.takeCrowd(),
    createArena: (crowd) => builder.arenaOf(crowd),
    publishLevel: (level) => shelf.publishLevel(level),
    page() {
      const { page, name } = builder.current.game;
      return { ...page, title: page?.title ?? name };
    },
    reconnectSeconds: game.reconnectSeconds,
    onAuth: game.onAuth,
    budget,
    maxClients,
    day,
    log,
    onTick: metrics?.recordTick,
    onFault: metrics?.countFault,
    onOpen(room) {
      local.opened.set(room.id, room);
      if (room.isMain) hasMainRoomFailed = false;
      log.info({ room: room.id, isMain: room.isMain, characters: room.characters }, 'A room opened');
    },
    onClose(room, cause) {
      local.opened.delete(room.id);
      shelf.withdraw(room.crowd.level);
      if (room.isMain) hasMainRoomFailed = cause !== undefined;
      log.info({ room: room.id, isMain: room.isMain, cause: cause?.message }, 'A room closed');
    },
  };
  const CrowdRoom = defineCrowdRoom((await keeper?.attachTo(roomOptions, baked.models)) ?? roomOptions);

  const saveNow = (): Promise<void> =>
    keeper?.saveNow() ?? Promise.reject(new InputError('There is no save file.'));
  const admin = adminApi({
    token: adminToken,
    local,
    director: new Director({ builder, shelf, rooms, bake, isSaved: keeper !== undefined, log }),
    save: keeper && saveNow,
    log,
    onEdit: (room) => keeper?.noteEdit(room),
    onRefusal: () => metrics?.countRefusal('admin'),
  });

  return {
    routes: Router()
      .use(
        '/matchmake',
        matchmaking(rooms, (reason) => metrics?.countRefusal(reason)),
      )
      .use('/admin', admin)
      .get(['/models/:hash', '/levels/:hash'], shelf.serve),

    async open(server, url) {
      server
        .define(ROOM_NAME, closedToColyseus(CrowdRoom))
        .on('join', (room: Room, client) =>
          log.debug({ room: room.roomId, client: client.sessionId }, 'A client joined'),
        )
        .on('leave', (room: Room, client) =>
          log.debug({ room: room.roomId, client: client.sessionId }, 'A client left'),
        );
      await rooms.open(CrowdRoom, Object.values(baked.assets), url);
      await keeper?.start();
    },

    problems: () => [
      hasMainRoomFailed && 'The main room closed after a fault.',
      rooms.hasLostRedis() && 'Redis cannot be reached.',
      keeper?.isFailing === true && 'The last save failed.',
    ],
    saveNow,
    close: () => (closing ??= rooms.close().finally(() => keeper?.close())),
  };
}

/** Colyseus's own matchmaking would open a room for whoever asks, and it calls this first. */
function closedToColyseus(CrowdRoom: new () => Room): new () => Room {
  return class extends CrowdRoom {
    static onAuth(): never {
      throw new ServerError(
        404,
        "The crowd is joined under its own path: give `connect` the server's address and that path.",
      );
    }
  };
}
