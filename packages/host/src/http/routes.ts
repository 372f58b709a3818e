import type { Log } from '@muster/shared';
import type { Server } from 'colyseus';
import express, { type Application } from 'express';
import { adminApi, type AdminOptions } from '../admin/api.ts';
import { guardedMonitor } from '../admin/monitor.ts';
import type { Health } from '../health.ts';
import type { Metrics } from '../metrics.ts';
import { answerErrors, answerPlainly, refuseMalformed } from './bad-requests.ts';
import { matchmaking } from './matchmaking.ts';
import type { Shelf } from './shelf.ts';
import { staticFiles } from './static-files.ts';

export interface RouteOptions {
  readonly server: Server;
  readonly shelf: Shelf;
  readonly metrics: Metrics;
  readonly pageDirectory: string | undefined;
  readonly health: () => Health;
  readonly admin: Pick<AdminOptions, 'token' | 'rooms' | 'save'>;
  readonly log: Log;
}

/** Answers every request but a WebSocket's. */
export function createRoutes(options: RouteOptions): Application {
  const { server, shelf, metrics, pageDirectory, health, admin, log } = options;
  const app = express().disable('x-powered-by');
  const onRefusal = (): void => metrics.countRefusal('admin');
  app.use(refuseMalformed, matchmaking(server, metrics.countRefusal));
  app.use('/monitor', guardedMonitor(admin.token, onRefusal));

  app.get('/healthz', (_request, response) => {
    const report = health();
    response.status(report.status === 'down' ? 503 : 200);
    response.set('Cache-Control', 'no-store').json(report);
  });

  app.get('/metrics', async (_request, response) => {
    response.type(metrics.registry.contentType).send(await metrics.registry.metrics());
  });

  app.use('/admin', adminApi({ ...admin, log, onRefusal }));

  app.get(['/models/:hash', '/levels/:hash'], shelf.serve);
  if (pageDirectory !== undefined) app.use(staticFiles(pageDirectory));
  app.use((_request, response) => answerPlainly(response, 404));
  return app.use(answerErrors(log));
}
