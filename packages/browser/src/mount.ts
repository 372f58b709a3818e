import { connect, type ConnectOptions, fetchLevel } from '@muster/net-client';
import type { Level, Vantage } from '@muster/shared';
import { createLevelCamera } from './camera/level-camera.ts';
import { findGpu } from './find-gpu.ts';
import { type Quality, settingsFor } from './quality.ts';
import { createSceneView, type SceneView } from './scene-view.ts';
import { type GroundClick, Session } from './session.ts';

export type Progress =
  | { readonly stage: 'joining' }
  | { readonly stage: 'downloading'; readonly share: number };

export interface MountOptions extends Pick<ConnectOptions, 'components' | 'viewRadius'> {
  /** Gets the 3D picture. Size it with CSS. */
  readonly canvas: HTMLCanvasElement;
  /** Gets the minimap, even in a browser with no WebGPU. Size it with CSS. Default none. */
  readonly minimap?: HTMLCanvasElement;
  /** Default: where the page came from. */
  readonly serverUrl?: string;
  /** Default `medium`, or `low` on a software GPU. */
  readonly quality?: Quality;
  /** Where the camera starts. Default: where the level says. */
  readonly vantage?: Vantage;
  /** A click or tap on the level's ground: in the 3D picture, or on the minimap when there is no picture. */
  readonly onGroundClick?: (place: GroundClick, session: Session) => void;
  readonly onProgress?: (progress: Progress) => void;
}

/** Joins the server's room, loads its level and hard assets and starts drawing. */
export async function mount({
  canvas,
  minimap,
  serverUrl = location.origin,
  quality,
  vantage,
  onGroundClick,
  onProgress,
  components,
  viewRadius,
}: MountOptions): Promise<Session> {
  onProgress?.({ stage: 'joining' });
  const gpu = await findGpu();
  const connection = await connect(serverUrl, {
    view: vantage && { x: vantage.focusX, z: vantage.focusZ },
    components,
    viewRadius,
  });
  const { world, manifest } = connection;

  function createScene(adapter: GPUAdapter, level: Level): Promise<SceneView> {
    const report = (share: number): void => onProgress?.({ stage: 'downloading', share });
    report(0);
    const settings = settingsFor(adapter, quality);
    return createSceneView({
      canvas,
      adapter,
      quality: settings,
      world,
      assets: manifest.assets,
      level,
      serverUrl,
      onProgress: report,
    });
  }

  try {
    const level = await fetchLevel(serverUrl, manifest);
    const camera = createLevelCamera(level, vantage);
    if (typeof gpu !== 'string') connection.look(camera.x, camera.z);
    const scene = typeof gpu === 'string' ? gpu : await createScene(gpu, level);
    return new Session({ connection, level, camera, canvas, minimapCanvas: minimap, scene, onGroundClick });
  } catch (error) {
    void connection.close();
    throw error;
  }
}
