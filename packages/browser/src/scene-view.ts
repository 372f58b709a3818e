import { createRenderer, type RenderStats, requestDevice } from '@muster/renderer';
import { Camera, type Entity, type Manifest, Transform, type World } from '@muster/shared';
import { type AssetStats, AssetStore } from './assets/asset-store.ts';
import type { CameraRig } from './camera/rig.ts';
import { createImageDecoder } from './decode-image.ts';
import { fitCanvas } from './fit-canvas.ts';
import type { QualitySettings } from './quality.ts';
import { spawnLevel } from './spawn-level.ts';

/** How far the camera sees, in sides of the level. */
const SIGHT = 6;
/** More would only add delay, and on a software GPU seconds of it. */
const MAX_FRAMES_IN_FLIGHT = 2;

export interface SceneViewOptions {
  readonly canvas: HTMLCanvasElement;
  readonly adapter: GPUAdapter;
  readonly quality: QualitySettings;
  readonly world: World;
  readonly manifest: Manifest;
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
  const { canvas, adapter, quality, world, manifest, serverUrl, onProgress } = options;
  const context = canvas.getContext('webgpu');
  if (!context) throw new Error('The canvas already has a context of another kind');
  const device = await requestDevice(adapter);
  const format = navigator.gpu.getPreferredCanvasFormat();
  context.configure({ device, format });
  const { sampleCount, lodErrorPixels } = quality;
  const decodeImage = createImageDecoder(device.limits.maxTextureDimension2D);
  const starting = createRenderer({ device, format, world, decodeImage, sampleCount, lodErrorPixels });
  const assets = new AssetStore({
    serverUrl,
    assets: manifest.assets,
    world,
    renderer: starting,
    onProgress,
  });
  try {
    await assets.ready;
  } catch (error) {
    assets.dispose();
    device.destroy();
    throw error;
  }
  const renderer = await starting;

  spawnLevel(world, manifest);
  const camera: Entity = world.spawn();
  world.add(camera, Transform);
  world.add(camera, Camera, { far: manifest.level.size * SIGHT });
  let framesInFlight = 0;

  return {
    stats: renderer.stats,
    lost: device.lost.then(({ message }) => new Error(`The GPU was lost: ${message}`)),
    assetStats: () => assets.stats(),
    draw({ x, y, z, yaw, pitch }, time) {
      assets.update(time);
      if (framesInFlight === MAX_FRAMES_IN_FLIGHT) return false;
      fitCanvas(canvas, quality.maxPixelRatio);
      world.set(camera, Transform, { x, y, z, yaw, pitch });
      renderer.render(context.getCurrentTexture(), camera, time);
      framesInFlight++;
      const done = (): number => framesInFlight--;
      device.queue.onSubmittedWorkDone().then(done, done);
      return true;
    },
    dispose() {
      assets.dispose();
      renderer.dispose();
      device.destroy();
    },
  };
}
