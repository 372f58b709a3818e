import { type Connection, fetchLevel } from '@muster/net-client';
import type { Level } from '@muster/shared';
import { createLevelCamera } from '../camera/level-camera.ts';
import type { CameraRig } from '../camera/rig.ts';
import type { MountOptions } from '../mount.ts';
import { SceneView } from '../scene-view.ts';
import { Session } from '../session.ts';

/** Loads a room's level and hard assets, and starts drawing. It takes over the canvas and the view from `previous`. */
export async function openSession(
  connection: Connection,
  options: MountOptions,
  previous: Session | undefined,
  signal: AbortSignal,
): Promise<Session> {
  const { canvas, quality, vantage, onGraphicsStatus, onProgress } = options;
  const { world, manifest, effects, serverUrl } = connection;
  const level = await fetchLevel(serverUrl, manifest, signal).catch(explainNetworkFailure);
  signal.throwIfAborted();
  const camera = previous ? carryCamera(previous.camera, level) : createLevelCamera(level, vantage);
  connection.look(camera.x, camera.z);

  previous?.dispose();
  const report = (share: number): void => onProgress?.({ stage: 'downloading', share });
  report(0);
  signal.throwIfAborted();
  const scene = new SceneView({
    canvas,
    world,
    quality: previous?.graphics.qualityChoice ?? quality,
    onStatus: onGraphicsStatus,
    assets: manifest.assets,
    level,
    effects,
    serverUrl,
    onProgress: report,
  });
  const stopLoading = (): void => scene.dispose();
  signal.addEventListener('abort', stopLoading);
  try {
    await scene.graphics.started;
    signal.throwIfAborted();
    const session = new Session({ connection, level, camera, scene }, options);
    if (previous) {
      session.graphics.debugView = previous.graphics.debugView;
      session.overlays.shown = previous.overlays.shown;
      session.overlays.parkourLevel = previous.overlays.parkourLevel;
    }
    return session;
  } catch (error) {
    scene.dispose();
    throw error;
  } finally {
    signal.removeEventListener('abort', stopLoading);
  }
}

/** All that `fetch` says is "Failed to fetch". */
function explainNetworkFailure(cause: unknown): never {
  throw cause instanceof TypeError ? new Error('The level could not be downloaded.', { cause }) : cause;
}

/** The level may be another, so the camera is a new one, kept over the ground and within reach. */
function carryCamera(old: CameraRig, level: Level): CameraRig {
  const { x, y, z } = old.getFocus({ x: 0, y: 0, z: 0 });
  const { yaw, pitch, distance, mode } = old;
  const camera = createLevelCamera(level);
  Object.assign(camera, { mode, yaw, pitch, distance }).setFocus(x, y, z);
  return camera;
}
