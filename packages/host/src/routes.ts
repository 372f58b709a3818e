import compression from 'compression';
import express, { type Application } from 'express';
import type { Registry } from 'prom-client';
import type { BakedAsset } from './bake-assets.ts';
import type { LevelShelf } from './level-shelf.ts';

const FOR_EVER = 'public, max-age=31536000, immutable';

export interface RouteOptions {
  readonly assets: readonly BakedAsset[];
  readonly levels: LevelShelf;
  readonly registry: Registry;
  readonly pageDirectory: string | undefined;
  readonly isHealthy: () => boolean;
}

export function addRoutes(
  app: Application,
  { assets, levels, registry, pageDirectory, isHealthy }: RouteOptions,
): void {
  app.disable('x-powered-by');
  app.use(compression());

  app.get('/healthz', (_request, response) => {
    const healthy = isHealthy();
    response.status(healthy ? 200 : 503).json({ status: healthy ? 'ok' : 'down' });
  });

  app.get('/metrics', async (_request, response) => {
    response.type(registry.contentType).send(await registry.metrics());
  });

  for (const { asset, bytes } of assets) {
    app.get(asset.path, (_request, response) => {
      response.set('Cache-Control', FOR_EVER).send(bytes);
    });
  }

  app.get('/levels/:hash', (request, response, next) => {
    const gzipped = levels.gzippedAt(request.path);
    if (gzipped) response.set({ 'Cache-Control': FOR_EVER, 'Content-Encoding': 'gzip' }).send(gzipped);
    else next();
  });

  if (pageDirectory !== undefined) app.use(express.static(pageDirectory, { extensions: ['html'] }));
}
