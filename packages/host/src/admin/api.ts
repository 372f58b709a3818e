import type { OpenRoom } from '@muster/net-server';
import {
  formatTimeOfDay,
  InputError,
  type Log,
  MAX_CROWD,
  parseTimeOfDay,
  timeOfDayAt,
} from '@muster/shared';
import express, { type ErrorRequestHandler, type Request, Router } from 'express';
import type { LocalRooms } from '../rooms/local-rooms.ts';
import { AdminError } from './admin-error.ts';
import { allowAnyOrigin } from './cors.ts';
import type { Director } from './director.ts';
import { entityRoutes } from './entities.ts';
import { schemeThatProves } from './token.ts';

export interface AdminOptions {
  readonly token: string;
  readonly local: LocalRooms;
  readonly director: Director;
  /** Saves the main room now. Default: there is no save file. */
  readonly save?: () => Promise<unknown>;
  readonly log: Log;
  /** A request is about to change that room. */
  readonly onEdit: (room: OpenRoom) => void;
  readonly onRefusal: () => void;
}

/** It takes only a Bearer token, which no browser adds by itself, so another site's requests have nothing to ride on. */
export function adminApi({ token, local, director, save, log, onEdit, onRefusal }: AdminOptions): Router {
  const api = Router().use(allowAnyOrigin);
  api.use((request, response, next) => {
    response.set('Cache-Control', 'no-store');
    if (schemeThatProves(token, request.headers.authorization) === 'bearer') return next();
    onRefusal();
    response.set('WWW-Authenticate', 'Bearer');
    throw new AdminError(401, 'Send the admin token as "Authorization: Bearer TOKEN".');
  });
  api.use(express.json({ limit: '16kb', type: () => true }));

  api.get('/rooms', (_request, response) =>
    response.json({ rooms: [...local.opened.values()].map(describe) }),
  );

  api.get('/game', ({ query: { room } }, response) => {
    response.json(director.describe(typeof room === 'string' ? roomWithId(room) : local.main));
  });

  api.put('/scene', async (request, response) => {
    const { scene } = (request.body ?? {}) as { scene?: unknown };
    if (typeof scene !== 'string') throw new InputError('Send JSON such as {"scene": "battle"}.');
    response.json(director.describe(await director.changeScene(scene)));
  });

  api.put('/rooms/:id/crowd', async (request, response) => {
    const room = roomOf(request);
    const { size } = (request.body ?? {}) as { size?: unknown };
    if (typeof size !== 'number' || !Number.isInteger(size) || size < 0 || size > MAX_CROWD) {
      throw new InputError(`Send JSON such as {"size": 500}, with a whole number from 0 to ${MAX_CROWD}.`);
    }
    response.json(director.describe(await director.resize(room, size)));
  });

  api.put('/rooms/:id/time-of-day', (request, response) => {
    const room = roomOf(request);
    const { time } = (request.body ?? {}) as { time?: unknown };
    if (typeof time !== 'string') throw new InputError('Send JSON such as {"time": "17:30"}.');
    const hours = parseTimeOfDay(time);
    room.setDay({ hours, anchor: room.crowd.tick.time, hoursPerSecond: room.day.hoursPerSecond });
    log.info({ room: room.id, timeOfDay: time }, 'An administrator set the time of day');
    response.json(describe(room));
  });

  api.use(entityRoutes(roomOf, log));

  api.delete('/rooms/:id', async (request, response) => {
    const room = roomOf(request);
    log.info({ room: room.id }, 'An administrator is closing a room');
    await room.close();
    response.status(204).end();
  });

  api.post('/save', async (_request, response) => {
    if (!save) throw new AdminError(409, 'This server has no save file. Start it with --save FILE.');
    await save().catch((error: Error) => Promise.reject(new AdminError(500, error.message)));
    response.status(204).end();
  });

  api.use(() => {
    throw new AdminError(404, 'The admin API has no such path or method.');
  });
  return api.use(explain);

  function roomOf({ method, params: { id } }: Request<{ id: string }>): OpenRoom {
    const room = roomWithId(id);
    if (method !== 'GET') onEdit(room);
    return room;
  }

  function roomWithId(id: string): OpenRoom {
    const room = id === 'main' ? local.main : local.opened.get(id);
    if (!room) throw new AdminError(404, 'This process holds no such room.');
    return room;
  }
}

function describe({ id, isMain, isPaused, clients, characters, crowd, arena, day }: OpenRoom): object {
  return {
    id,
    isMain,
    isPaused,
    clients,
    players: arena?.players.size ?? 0,
    characters,
    timeOfDay: formatTimeOfDay(timeOfDayAt(day, crowd.tick.time)),
  };
}

const explain: ErrorRequestHandler = (error: Error & { status?: number }, _request, response, next) => {
  const status = error instanceof InputError ? 400 : error.status;
  if (status) response.status(status).json({ error: error.message });
  else next(error);
};
