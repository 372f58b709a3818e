import { spawnLevel } from '@muster/browser';
import { createRenderer, QUALITIES, type Renderer } from '@muster/renderer';
import { Camera, drawnGroundOf, readBakedModel, spawnSun, Transform } from '@muster/shared';
import { decodeImage } from '@muster/testing';
import type { Contender } from './contender.ts';
import { FORMAT, type Gpu } from './gpu.ts';
import type { Settings } from './options.ts';
import type { Stage } from './stage.ts';

const SKYWARD = { y: 10_000, pitch: Math.PI / 2 };

export interface Muster extends Contender {
  readonly renderer: Renderer;
  /** How far the camera sees, in metres. */
  readonly far: number;
}

/** The product's renderer, set up as the page sets it up. */
export async function createMuster(
  gpu: Gpu,
  { world, level, models, effects, time: start }: Stage,
  settings: Settings,
  options: { paletteBytes?: number } = {},
): Promise<Muster> {
  const { device, target } = gpu;
  const renderer = await createRenderer({
    device,
    format: FORMAT,
    world,
    decodeImage,
    ...QUALITIES[settings.quality],
    ...options,
  });
  for (const { asset, bytes } of models)
    await renderer.addAsset(asset.index, await readBakedModel(bytes), asset);
  renderer.setTerrain(level.terrain, { drawn: drawnGroundOf(level), paths: level.paths });
  renderer.setEffects(effects);
  spawnLevel(
    world,
    level,
    models.map(({ asset }) => asset),
  );
  spawnSun(world);
  const camera = world.spawn();
  world.add(camera, Transform, SKYWARD);
  const far = Math.max(level.size * 6, 600);
  world.add(camera, Camera, { far });

  // Impostors are made over many frames, which cost nothing else if they are of one pixel of sky.
  const pixel = device.createTexture({ label: 'warm-up', size: [1, 1], format: FORMAT, usage: target.usage });
  do {
    renderer.render(pixel, camera, start);
    await gpu.finish();
  } while (renderer.stats.impostorPosesLeft > 0);

  return {
    renderer,
    far,
    look: async (viewpoint) => world.set(camera, Transform, viewpoint),
    draw: (time) => renderer.render(target, camera, time),
    isReady: () => renderer.stats.impostorPosesLeft === 0,
    count() {
      const { triangles, shadowTriangles, drawCalls, groundTriangles, visibleInstances, impostors, effects } =
        renderer.stats;
      return { triangles, shadowTriangles, drawCalls, groundTriangles, visibleInstances, impostors, effects };
    },
  };
}

/** The same with no culling, no levels of detail, and the bone texture read for each vertex. */
export async function createPlain(gpu: Gpu, stage: Stage, settings: Settings): Promise<Contender> {
  const plain = await createMuster(gpu, stage, settings, { paletteBytes: 0 });
  plain.renderer.setDebugView({ lod: 0, culling: 'off' });
  return plain;
}
