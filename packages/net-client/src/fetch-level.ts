import { type Level, type Manifest, unpackLevel } from '@muster/shared';

/** Downloads a room's level, exactly as the server has it. The stream does not need it. */
export async function fetchLevel(serverUrl: string, { level }: Manifest): Promise<Level> {
  if (!level.path) throw new Error('The server does not publish its level.');
  const response = await fetch(new URL(level.path, serverUrl.replace(/^ws/i, 'http')));
  if (!response.ok) throw new Error(`Cannot load the level: the server answered ${response.status}.`);
  return unpackLevel(new Uint8Array(await response.arrayBuffer()));
}
