import type { Log } from '@muster/shared';
import express, { type Application, type Router } from 'express';
import { guardedMonitor } from '../admin/monitor.ts';
import type { Health } from '../health.ts';
import type { Metrics } from '../metrics.ts';
import { answerErrors, answerPlainly, refuseMalformed } from './bad-requests.ts';
import { staticFiles } from './static-files.ts';

export interface RouteOptions {
  readonly service: Router;
  readonly metrics: Metrics;
  readonly pageDirectory: string | undefined;
  readonly health: () => Health;
  readonly adminToken: string;
  readonly log: Log;
}

/** Answers every request to a host but a WebSocket's. */
export function createRoutes({
  service,
  metrics,
  pageDirectory,
  health,
  adminToken,
  log,
}: RouteOptions): Application {
  const app = express().disable('x-powered-by');
  // So `request.ip` is the client's behind a proxy, and nobody on the internet can forge it.
  app.set('trust proxy', 'loopback, linklocal, uniquelocal');
  app.use(refuseMalformed, service);
  app.use(
    '/monitor',
    guardedMonitor(adminToken, () => metrics.countRefusal('admin')),
  );

  app.get('/healthz', (_request, response) => {
    const report = health();
    response.status(report.status === 'down' ? 503 : 200);
    response.set('Cache-Control', 'no-store').json(report);
  });

  app.get('/metrics', async (_request, response) => {
    response.type(metrics.registry.contentType).send(await metrics.registry.metrics());
  });

  if (pageDirectory !== undefined) app.use(staticFiles(pageDirectory));
  app.use((_request, response) => answerPlainly(response, 404));
  return app.use(answerErrors(log));
}
