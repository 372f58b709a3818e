import type { Log } from '@muster/shared';
import type { Server } from 'colyseus';
import compression from 'compression';
import express, { type Application } from 'express';
import { adminApi, type AdminOptions } from '../admin/api.ts';
import { guardedMonitor } from '../admin/monitor.ts';
import type { BakedAsset } from '../bake-assets.ts';
import type { Health } from '../health.ts';
import type { LevelShelf } from '../level-shelf.ts';
import type { Metrics } from '../metrics.ts';
import { answerErrors, answerPlainly, refuseMalformed } from './bad-requests.ts';
import { matchmaking } from './matchmaking.ts';
import { staticFiles } from './static-files.ts';

/** A page may come from one process and its room's files from another. */
const PUBLIC_FOR_EVER = {
  'Cache-Control': 'public, max-age=31536000, immutable',
  'Access-Control-Allow-Origin': '*',
};

export interface RouteOptions {
  readonly server: Server;
  readonly assets: readonly BakedAsset[];
  readonly levels: LevelShelf;
  readonly metrics: Metrics;
  readonly pageDirectory: string | undefined;
  readonly health: () => Health;
  readonly admin: Pick<AdminOptions, 'token' | 'rooms' | 'save'>;
  readonly log: Log;
}

/** Answers every request but a WebSocket's. */
export function createRoutes(options: RouteOptions): Application {
  const { server, assets, levels, metrics, pageDirectory, health, admin, log } = options;
  const app = express().disable('x-powered-by');
  const onRefusal = (): void => metrics.countRefusal('admin');
  app.use(refuseMalformed, matchmaking(server, metrics.countRefusal));
  app.use('/monitor', guardedMonitor(admin.token, onRefusal));
  // After Colyseus's handlers, which never end a long answer, so that it would wait in the compressor for ever.
  app.use(compression());

  app.get('/healthz', (_request, response) => {
    const report = health();
    response.status(report.status === 'down' ? 503 : 200);
    response.set('Cache-Control', 'no-store').json(report);
  });

  app.get('/metrics', async (_request, response) => {
    response.type(metrics.registry.contentType).send(await metrics.registry.metrics());
  });

  app.use('/admin', adminApi({ ...admin, log, onRefusal }));

  for (const { asset, bytes } of assets) {
    app.get(asset.path, (_request, response) => response.set(PUBLIC_FOR_EVER).send(bytes));
  }

  app.get('/levels/:hash', (request, response, next) => {
    const gzipped = levels.gzippedAt(request.path);
    if (gzipped) response.set({ ...PUBLIC_FOR_EVER, 'Content-Encoding': 'gzip' }).send(gzipped);
    else next();
  });

  if (pageDirectory !== undefined) app.use(staticFiles(pageDirectory));
  app.use((_request, response) => answerPlainly(response, 404));
  return app.use(answerErrors(log));
}
