import { REFUSALS } from '@muster/shared';
import { matchMaker, type Router as ColyseusRouter, type Server, toNodeHandler } from 'colyseus';
import express, { Router } from 'express';

const REASONS = new Map<number, string>(
  Object.entries(REFUSALS).map(([name, status]) => [status, name.replaceAll(/[A-Z]/g, '-$&').toLowerCase()]),
);

/**
 * All of Colyseus's HTTP that is served. Left to itself it reads a body of any size, names its version, and lets
 * any site send credentials to any path.
 */
export function matchmaking(server: Server, onRefusal: (reason: string) => void): Router {
  return Router()
    .use('/matchmake', (request, response, next) => {
      // A page may come from anywhere, and Colyseus's client sends credentials, which `*` does not allow.
      const origin = { 'Access-Control-Allow-Origin': request.headers.origin ?? '*', Vary: 'Origin' };
      response.set({ ...matchMaker.controller.DEFAULT_CORS_HEADERS, ...origin });
      response.once('finish', () => {
        if (response.statusCode >= 400) onRefusal(REASONS.get(response.statusCode) ?? 'other');
      });
      if (request.method === 'OPTIONS') response.status(204).end();
      else next();
    })
    .post(
      '/matchmake/:method/:room',
      // Colyseus parses it. A parsed one it would first turn back into text, which overflows on deep nesting.
      express.text({ limit: '16kb', type: () => true }),
      (request, response) => {
        request.headers['content-type'] = 'application/json';
        return toNodeHandler((server.router as ColyseusRouter).handler)(request, response);
      },
    );
}
