import { addLevel, loadPhysics, Physics, type PhysicsOptions } from '@muster/physics';
import type { Level, Manifest } from '@muster/shared';
import { fetchCollision, fetchLevel } from './fetch-level.ts';

/** Downloads the physics engine and builds a room's static collision. The level is fetched unless it is `known`. */
export async function loadLevelPhysics(
  serverUrl: string,
  manifest: Manifest,
  known?: Level,
): Promise<Physics> {
  const bare = known ?? (await fetchLevel(serverUrl, manifest));
  const [level] = await Promise.all([fetchCollision(serverUrl, bare), loadPhysics()]);
  const physics = new Physics({ channels: manifest.play?.channels as PhysicsOptions['channels'] });
  addLevel(physics, level, manifest.assets);
  return physics;
}
