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
  const { canvas, minimap, names, modes, quality, vantage, onGraphicsStatus, onProgress } = options;
  const { world, manifest, effects, serverUrl } = connection;
  const level = await fetchLevel(serverUrl, manifest);
  signal.throwIfAborted();
  const camera = previous ? carryCamera(previous.camera, level) : createLevelCamera(level, vantage);
  connection.look(camera.x, camera.z);

  previous?.dispose();
  const report = (share: number): void => onProgress?.({ stage: 'downloading', share });
  report(0);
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
  try {
    await scene.graphics.started;
    signal.throwIfAborted();
    const parts = { connection, level, camera, canvas, modes, scene };
    const session = new Session({ ...parts, minimapCanvas: minimap, namesLayer: names, listeners: options });
    if (previous) {
      session.graphics.debugView = previous.graphics.debugView;
      session.overlays.shown = previous.overlays.shown;
      session.overlays.parkourLevel = previous.overlays.parkourLevel;
    }
    return session;
  } catch (error) {
    scene.dispose();
    throw error;
  }
}

/** The level may be another, so the camera is a new one, kept over the ground and within reach. */
function carryCamera(old: CameraRig, level: Level): CameraRig {
  const { x, y, z } = old.getFocus({ x: 0, y: 0, z: 0 });
  const { yaw, pitch, distance, mode } = old;
  const camera = createLevelCamera(level);
  Object.assign(camera, { mode, yaw, pitch, distance }).setFocus(x, y, z);
  return camera;
}
