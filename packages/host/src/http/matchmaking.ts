import { REFUSALS } from '@muster/shared';
import { createAuthContext, matchMaker, ServerError } from 'colyseus';
import express, { Router } from 'express';
import type { Rooms } from '../rooms/rooms.ts';

const REASONS = new Map<number, string>(
  Object.entries(REFUSALS).map(([name, status]) => [status, name.replaceAll(/[A-Z]/g, '-$&').toLowerCase()]),
);

/** For `/matchmake`. It takes and answers requests as Colyseus's own does, so Colyseus's client can use it. */
export function matchmaking(rooms: Rooms, onRefusal: (reason: string) => void): Router {
  return Router()
    .use((request, response, next) => {
      // A page may come from anywhere, and Colyseus's client sends credentials, which `*` does not allow.
      const origin = { 'Access-Control-Allow-Origin': request.headers.origin ?? '*' };
      response.set({ ...matchMaker.controller.DEFAULT_CORS_HEADERS, ...origin }).vary('Origin');
      response.once('finish', () => {
        if (response.statusCode >= 400) onRefusal(REASONS.get(response.statusCode) ?? 'other');
      });
      if (request.method === 'OPTIONS') response.status(204).end();
      else next();
    })
    .post('/:method/:name', express.json({ limit: '16kb', type: () => true }), async (request, response) => {
      const { params, socket } = request;
      const headers = request.headers as Record<string, string>;
      const context = createAuthContext({ headers, remoteAddress: socket.remoteAddress });
      const caller = { context, address: request.ip, hasHungUp: () => response.destroyed };
      try {
        response.json(await rooms.answer(params.method, params.name, request.body, caller));
      } catch (error) {
        if (!(error instanceof ServerError)) throw error;
        response.status(error.code).json({ code: error.code, error: error.message });
      }
    });
}
