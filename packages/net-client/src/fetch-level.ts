import { type Level, type Manifest, unpackCollisionMesh, unpackLevel, urlOn } from '@muster/shared';

/** Downloads a room's level as the server has it, but for its `collisionMesh`. The stream does not need it. */
export async function fetchLevel(
  serverUrl: string,
  { level }: Manifest,
  signal?: AbortSignal,
): Promise<Level> {
  if (!level.path) throw new Error('The server does not publish its level.');
  return unpackLevel(await download(serverUrl, level.path, signal));
}

/** The level with its `collisionMesh`, which `addLevel` needs. One that lacks nothing is returned as it is. */
export async function fetchCollision(serverUrl: string, level: Level): Promise<Level> {
  const { collisionMesh: mesh } = level;
  if (!mesh || !('path' in mesh)) return level;
  return { ...level, collisionMesh: unpackCollisionMesh(await download(serverUrl, mesh.path)) };
}

async function download(serverUrl: string, path: string, signal?: AbortSignal): Promise<Uint8Array> {
  const response = await fetch(urlOn(serverUrl, path), { signal });
  if (!response.ok) throw new Error(`Cannot load the level: the server answered ${response.status}.`);
  return new Uint8Array(await response.arrayBuffer());
}
