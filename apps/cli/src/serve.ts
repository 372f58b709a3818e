import { serve as serveGame } from '@muster/engine/game/serve';
import { type HostOptions, type LogOptions, readChooser } from '@muster/host';
import { createDemo, type DemoOptions, type SceneName } from '@muster/server';
import { noteOptions } from './saved-options.ts';

export interface ServeOptions
  extends
    Omit<DemoOptions, 'chooser'>,
    Pick<HostOptions, 'maxClients' | 'maxRooms' | 'redis' | 'publicAddress'> {
  /** The path of a chooser table. */
  readonly chooser?: string;
  readonly scene: SceneName;
  readonly host: string;
  readonly port: number;
  /** Kilobytes a second. */
  readonly budget: number;
  readonly save?: string;
  /** Seconds. */
  readonly saveInterval?: number;
  readonly logLevel: LogOptions['level'];
  readonly logFormat?: LogOptions['format'];
}

export async function serve({
  scene,
  host,
  port,
  budget,
  maxClients,
  maxRooms,
  redis,
  publicAddress,
  logLevel,
  logFormat,
  save,
  saveInterval,
  chooser: path,
  ...demo
}: ServeOptions): Promise<void> {
  const chooser = path === undefined ? undefined : await readChooser(path);
  const game = createDemo(scene, { ...demo, chooser });
  await serveGame(game, {
    host,
    port,
    budget: budget * 1000,
    maxClients,
    maxRooms,
    redis,
    publicAddress,
    save,
    saveInterval,
    saveNotes: noteOptions({ ...demo, scene, chooser: path }),
    logLevel,
    logFormat,
  });
}
