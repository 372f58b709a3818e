import { connect } from '@muster/net-client';
import { CameraRig, type Vantage } from './camera/rig.ts';
import { findGpu } from './find-gpu.ts';
import { type Quality, settingsFor } from './quality.ts';
import { createSceneView, type SceneView } from './scene-view.ts';
import { Session } from './session.ts';

const DEFAULT_VANTAGE: Vantage = { focusX: 0, focusZ: 0, yaw: 0.35, pitch: -0.27, distance: 20 };
/** How far from the centre the camera may go, in sides of the level. */
const CAMERA_REACH = 1.5;

export type Progress =
  | { readonly stage: 'joining' }
  | { readonly stage: 'downloading'; readonly share: number };

export interface MountOptions {
  /** Gets the 3D picture. Size it with CSS. */
  readonly canvas: HTMLCanvasElement;
  /** Gets the minimap, even in a browser with no WebGPU. Size it with CSS. Default none. */
  readonly minimap?: HTMLCanvasElement;
  /** Default: where the page came from. */
  readonly serverUrl?: string;
  /** Default `medium`, or `low` on a software GPU. */
  readonly quality?: Quality;
  /** Where the camera starts. Default: 20 m from the origin, looking at it. */
  readonly vantage?: Vantage;
  readonly onProgress?: (progress: Progress) => void;
}

/** Joins the server's room, loads its hard assets and starts drawing. */
export async function mount({
  canvas,
  minimap,
  serverUrl = location.origin,
  quality,
  vantage = DEFAULT_VANTAGE,
  onProgress,
}: MountOptions): Promise<Session> {
  onProgress?.({ stage: 'joining' });
  const gpu = await findGpu();
  const connection = await connect(serverUrl, { view: { x: vantage.focusX, z: vantage.focusZ } });
  const { world, manifest } = connection;

  function createScene(adapter: GPUAdapter): Promise<SceneView> {
    const report = (share: number): void => onProgress?.({ stage: 'downloading', share });
    report(0);
    const settings = settingsFor(adapter, quality);
    return createSceneView({
      canvas,
      adapter,
      quality: settings,
      world,
      manifest,
      serverUrl,
      onProgress: report,
    });
  }

  try {
    const scene = typeof gpu === 'string' ? gpu : await createScene(gpu);
    const camera = new CameraRig(vantage, manifest.level.size * CAMERA_REACH);
    return new Session({ connection, camera, canvas, minimapCanvas: minimap, scene });
  } catch (error) {
    void connection.close();
    throw error;
  }
}
