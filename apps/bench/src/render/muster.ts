import { spawnLevel } from '@muster/browser';
import * as rendering from '@muster/renderer';
import { createRenderer, type DebugView, type Renderer } from '@muster/renderer';
import { Camera, drawnGroundOf, readBakedModel, spawnSun, Transform } from '@muster/shared';
import { decodeImage } from '@muster/testing';
import type { Contender } from './contender.ts';
import { FORMAT, type Gpu } from './gpu.ts';
import type { Settings } from './options.ts';
import type { Stage } from './stage.ts';

export interface Muster extends Contender {
  readonly renderer: Renderer;
}

/** The product's renderer, set up as the page sets it up. */
export async function createMuster(
  { device, target }: Gpu,
  { world, level, models }: Stage,
  { quality }: Settings,
  options: { paletteBytes?: number } = {},
): Promise<Muster> {
  const tier = (Reflect.get(rendering, 'QUALITIES') as Record<string, object> | undefined)?.[quality];
  const renderer = await createRenderer({ device, format: FORMAT, world, decodeImage, ...tier, ...options });
  for (const { asset, bytes } of models)
    await renderer.addAsset(asset.index, await readBakedModel(bytes), asset);
  renderer.setTerrain(level.terrain, drawnGroundOf(level), level.paths);
  spawnLevel(
    world,
    level,
    models.map(({ asset }) => asset),
  );
  spawnSun(world);
  const camera = world.spawn();
  world.add(camera, Transform);
  world.add(camera, Camera, { far: Math.max(level.size * 6, 600) });

  return {
    renderer,
    look: (viewpoint) => world.set(camera, Transform, viewpoint),
    draw: (time) => renderer.render(target, camera, time),
    isReady: () => !Reflect.get(renderer.stats, 'impostorFramesLeft'),
    count: () => ({ ...renderer.stats }),
  };
}

/** The same with no culling, no levels of detail, and the bone texture read for each vertex. */
export async function createPlain(gpu: Gpu, stage: Stage, settings: Settings): Promise<Contender> {
  const plain = await createMuster(gpu, stage, settings, { paletteBytes: 0 });
  plain.renderer.setDebugView({ lod: 0, culling: 'off' } as DebugView);
  return plain;
}
