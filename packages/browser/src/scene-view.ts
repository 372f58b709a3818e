import { createRenderer, type RenderStats } from '@muster/renderer';
import {
  type Asset,
  Camera,
  drawnGroundOf,
  type Entity,
  type Level,
  Transform,
  type World,
} from '@muster/shared';
import { type AssetStats, AssetStore } from './assets/asset-store.ts';
import type { CameraRig } from './camera/rig.ts';
import { createImageDecoder } from './decode-image.ts';
import { openGpuCanvas } from './gpu-canvas.ts';
import type { QualitySettings } from './quality.ts';
import { spawnLevel } from './spawn-level.ts';

/** How far the camera sees, in sides of the level. */
const SIGHT = 6;
const LEAST_SIGHT_METRES = 600;

export interface SceneViewOptions {
  readonly canvas: HTMLCanvasElement;
  readonly adapter: GPUAdapter;
  readonly quality: QualitySettings;
  readonly world: World;
  readonly assets: readonly Asset[];
  readonly level: Level;
  readonly serverUrl: string;
  /** Gets the share of the hard assets' bytes that has arrived. */
  readonly onProgress: (share: number) => void;
}

export interface SceneView {
  readonly stats: Readonly<RenderStats>;
  /** Resolves with the cause if the GPU goes away. */
  readonly lost: Promise<Error>;
  assetStats(): AssetStats;
  /** Returns false, and draws nothing, while the GPU is still busy with earlier frames. */
  draw(rig: CameraRig, time: number): boolean;
  dispose(): void;
}

/** The 3D picture on a canvas. */
export async function createSceneView(options: SceneViewOptions): Promise<SceneView> {
  const { canvas, adapter, quality, world, level, serverUrl, onProgress } = options;
  const surface = await openGpuCanvas(canvas, adapter, quality.maxPixelRatio);
  const { device, format } = surface;
  const { sampleCount, lodErrorPixels } = quality;
  const decodeImage = createImageDecoder(device.limits.maxTextureDimension2D);
  const starting = createRenderer({ device, format, world, decodeImage, sampleCount, lodErrorPixels });
  const assets = new AssetStore({
    serverUrl,
    assets: options.assets,
    world,
    renderer: starting,
    onProgress,
  });
  try {
    await assets.ready;
    (await starting).setTerrain(level.terrain, drawnGroundOf(level));
  } catch (error) {
    assets.dispose();
    device.destroy();
    throw error;
  }
  const renderer = await starting;

  spawnLevel(world, level, options.assets);
  const camera: Entity = world.spawn();
  world.add(camera, Transform);
  world.add(camera, Camera, { far: Math.max(level.size * SIGHT, LEAST_SIGHT_METRES) });

  return {
    stats: renderer.stats,
    lost: device.lost.then(({ message }) => new Error(`The GPU was lost: ${message}`)),
    assetStats: () => assets.stats(),
    draw({ x, y, z, yaw, pitch }, time) {
      assets.update(time);
      const target = surface.beginFrame();
      if (!target) return false;
      world.set(camera, Transform, { x, y, z, yaw, pitch });
      renderer.render(target, camera, time);
      surface.endFrame();
      return true;
    },
    dispose() {
      assets.dispose();
      renderer.dispose();
      device.destroy();
    },
  };
}
