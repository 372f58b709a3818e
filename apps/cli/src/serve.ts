import { fileURLToPath } from 'node:url';
import {
  chooseAdminToken,
  createLog,
  disableMemoryReducer,
  type HostOptions,
  type LogOptions,
  readChooser,
  startHost,
} from '@muster/host';
import { createDemo, type DemoOptions, type SceneName } from '@muster/server';
import envPaths from 'env-paths';
import { noteOptions } from './saved-options.ts';
import { stopOnSignals } from './stop-on-signals.ts';

/** The same place whether this runs from `src` or from the bundle in `dist`. */
const PAGE_DIRECTORY = fileURLToPath(new URL('../dist/page', import.meta.url));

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

/** What is said of a user's models is for a person, wherever it goes. */
const PLAIN_REPORTER = { info: console.info, warn: (message: string) => console.warn(`warning: ${message}`) };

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
  const givenToken = process.env.MUSTER_ADMIN_TOKEN;
  const adminToken = chooseAdminToken(givenToken, 'MUSTER_ADMIN_TOKEN');
  const log = createLog({ level: logLevel, format: logFormat, secrets: [adminToken] });
  const onStop = stopOnSignals(log);
  disableMemoryReducer();
  const chooser = path === undefined ? undefined : await readChooser(path);
  const game = createDemo(scene, { ...demo, chooser });
  const server = await startHost(game, {
    host,
    port,
    budget: budget * 1000,
    maxClients,
    maxRooms,
    redis,
    publicAddress,
    pageDirectory: PAGE_DIRECTORY,
    cacheDirectory: process.env.MUSTER_CACHE_DIR || envPaths('muster', { suffix: '' }).cache,
    save,
    saveInterval,
    saveNotes: noteOptions({ ...demo, scene, chooser: path }),
    adminToken,
    log,
    reporter: logFormat === 'json' ? undefined : PLAIN_REPORTER,
  });
  onStop(() => server.close());
  const lines = [
    `Muster is serving "${scene}" at ${server.url}`,
    'Open it in several tabs. Ctrl+C stops it.',
  ];
  if (givenToken === undefined) lines.push(`The admin token, for /monitor and /admin: ${adminToken}`);
  console.log(lines.join('\n'));
}
