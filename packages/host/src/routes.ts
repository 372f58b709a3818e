import compression from 'compression';
import express, { type Application } from 'express';
import type { Registry } from 'prom-client';
import type { BakedAsset } from './bake-assets.ts';

export interface RouteOptions {
  readonly assets: readonly BakedAsset[];
  readonly registry: Registry;
  readonly pageDirectory: string | undefined;
  readonly isHealthy: () => boolean;
}

export function addRoutes(
  app: Application,
  { assets, registry, pageDirectory, isHealthy }: RouteOptions,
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
      response.set('Cache-Control', 'public, max-age=31536000, immutable').send(bytes);
    });
  }

  if (pageDirectory !== undefined) app.use(express.static(pageDirectory, { extensions: ['html'] }));
}
