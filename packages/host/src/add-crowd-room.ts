import type { IncomingMessage, ServerResponse } from 'node:http';
import { InputError } from '@muster/shared';
import { matchMaker, Server } from 'colyseus';
import { type Request, type Response, Router } from 'express';
import type { Game } from './game.ts';
import { answerErrors } from './http/bad-requests.ts';
import { type ServiceOptions, settle } from './options.ts';
import { prepareRooms } from './rooms/rooms.ts';
import { prepareService } from './service.ts';

/** What a game is run with, on a Colyseus server of yours. */
export interface AddCrowdRoomOptions extends ServiceOptions {
  /** Where its routes are. Clients connect to the server's address and this path. Default `/muster`. */
  readonly path?: string;
}

/** The crowd's part of a Colyseus server of yours. */
export interface AddedCrowdRoom {
  /** Express middleware for the crowd's matchmaking, models, levels and admin API. It passes on all other paths. */
  readonly routes: (
    request: IncomingMessage,
    response: ServerResponse,
    next: (error?: unknown) => void,
  ) => void;
  readonly adminToken: string;
  /** Saves the main room. It rejects if that fails, or if there is no `save` file. */
  saveNow(): Promise<void>;
  /** Tells the crowd's clients, closes its rooms and saves. The server runs on. It may be called again. */
  close(): Promise<void>;
}

/** Colyseus's `Server`, whose own type would bring Express's with it. */
interface ColyseusServer {
  readonly transport: object;
  define(...args: never[]): unknown;
}

const serversWithCrowds = new WeakSet<object>();

/** Bakes a game's assets, and opens its room on a Colyseus server, beside that server's own rooms. */
export async function addCrowdRoom<AssetName extends string>(
  server: ColyseusServer,
  game: Game<AssetName>,
  options: AddCrowdRoomOptions = {},
): Promise<AddedCrowdRoom> {
  const { path = '/muster' } = options;
  if (!/^(\/[\w-]+)+$/.test(path) || path.startsWith('/matchmake')) {
    throw new InputError(`The crowd needs a path of its own, such as "/muster", and not "${path}".`);
  }
  if ('redis' in options) {
    throw new InputError(
      'Only a server of Muster\'s own takes "redis". On yours, each process has its own crowd.',
    );
  }
  const checked = await checkServer(server);
  if (serversWithCrowds.has(server))
    throw new InputError('This server has a crowd already, and holds only one.');
  serversWithCrowds.add(server);
  try {
    const settings = settle(options);
    // A socket that went through a balancer could reach a process that does not hold its room.
    const { publicAddress = addressOfServer(path) } = options;
    const rooms = await prepareRooms(game.name, { ...options, publicAddress }, settings.log);
    const service = await prepareService(game, settings, rooms);
    await service.open(checked).catch(async (error: unknown) => {
      await service.close();
      throw error;
    });
    const router = Router().use(path, service.routes, answerErrors(settings.log));
    let closing: Promise<void> | undefined;
    return {
      routes: (request, response, next) => void router(request as Request, response as Response, next),
      adminToken: settings.adminToken,
      saveNow: () => service.saveNow(),
      close: () => (closing ??= service.close().finally(() => serversWithCrowds.delete(server))),
    };
  } catch (error) {
    serversWithCrowds.delete(server);
    throw error;
  }
}

/** From Colyseus's own `publicAddress`, if it has one. */
function addressOfServer(path: string): string | undefined {
  return matchMaker.publicAddress ? matchMaker.publicAddress.replace(/\/$/, '') + path : undefined;
}

async function checkServer(server: ColyseusServer): Promise<Server> {
  // Colyseus keeps its rooms in a module, so another copy's server would never find ours.
  if (!(server instanceof Server)) {
    throw new InputError(
      'addCrowdRoom needs a Colyseus Server, from the copy of @colyseus/core that Muster uses. ' +
        'If it is one, "npm ls @colyseus/core" shows two copies: run "npm dedupe".',
    );
  }
  await Promise.all([server['_onTransportReady'], matchMaker.onReady]);
  // A room reads how much waits in each socket, and writes to the connection under it.
  if (!('wss' in server.transport)) {
    throw new InputError("The crowd needs Colyseus's default transport, that of @colyseus/ws-transport.");
  }
  return server;
}
