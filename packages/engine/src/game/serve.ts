import {
  chooseAdminToken,
  createLog,
  tuneGarbageCollector,
  type Game,
  type Host,
  type HostOptions,
  type LogOptions,
  startHost,
} from '@muster/host';
import { InputError, printable } from '@muster/shared';
import envPaths from 'env-paths';
import { PAGE_DIRECTORY } from '../directories.ts';
import { checkServing } from './check-serving.ts';
import type { FilePath } from './definition.ts';
import { describeFailure } from './describe-failure.ts';
import { pathOf } from './file-path.ts';
import { stopOnSignals } from './stop-on-signals.ts';

/** What `serve` takes besides the game. */
export interface ServeOptions extends Omit<
  HostOptions,
  'port' | 'pageDirectory' | 'cacheDirectory' | 'adminToken' | 'log' | 'reporter'
> {
  /** Zero takes any free port. Default: the variable `PORT`, or else 2567. */
  readonly port?: number;
  /** Static files to serve at the root. Default: Muster's stock page. */
  readonly pageDirectory?: FilePath;
  /** Where bakes are kept from one start to the next. Default: `MUSTER_CACHE_DIR`, or else the user's cache folder. */
  readonly cacheDirectory?: string;
  /** Opens `/admin` and `/monitor`. Default: `MUSTER_ADMIN_TOKEN`, or else a random one, which is printed. */
  readonly adminToken?: string;
  /** The least that is logged. Default `info`. */
  readonly logLevel?: LogOptions['level'];
  /** Default: `pretty` on a terminal, and else `json`. */
  readonly logFormat?: LogOptions['format'];
}

/** What is said of a user's models is for a person, wherever it goes. */
const PLAIN_REPORTER = { info: console.info, warn: (message: string) => console.warn(`warning: ${message}`) };

/**
 * Serves a game as a command would: it prints its address, and saves and exits on a signal. A mistake in the game or
 * the options, or a file that cannot be used, ends the process with its cause on standard error.
 */
export async function serve(game: Game, options: ServeOptions = {}): Promise<Host> {
  try {
    checkServing(game, options);
    return await start(game, options);
  } catch (error) {
    console.error(describeFailure(error));
    process.exit(1);
  }
}

async function start(game: Game, { logLevel, logFormat, ...options }: ServeOptions): Promise<Host> {
  const { env } = process;
  const givenToken = options.adminToken ?? env.MUSTER_ADMIN_TOKEN;
  const adminToken = chooseAdminToken(
    givenToken,
    options.adminToken === undefined ? 'MUSTER_ADMIN_TOKEN' : 'adminToken',
  );
  const log = createLog({ level: logLevel, format: logFormat, secrets: [adminToken] });
  const onStop = stopOnSignals(log);
  tuneGarbageCollector();
  const host = await startHost(game, {
    ...options,
    port: options.port ?? portOf(env.PORT),
    pageDirectory: pathOf(options.pageDirectory ?? PAGE_DIRECTORY),
    cacheDirectory:
      options.cacheDirectory ?? (env.MUSTER_CACHE_DIR || envPaths('muster', { suffix: '' }).cache),
    adminToken,
    log,
    reporter: logFormat === 'json' ? undefined : PLAIN_REPORTER,
  });
  onStop(() => host.close());
  const lines = [
    `Muster is serving ${game.name === undefined ? 'your game' : `"${printable(game.name)}"`} at ${host.url}`,
    'Open it in several tabs. Ctrl+C stops it.',
  ];
  if (givenToken === undefined) lines.push(`The admin token, for /monitor and /admin: ${adminToken}`);
  console.log(lines.join('\n'));
  return host;
}

function portOf(variable: string | undefined): number | undefined {
  if (!variable) return undefined;
  if (/^\d+$/.test(variable) && Number(variable) <= 65_535) return Number(variable);
  throw new InputError(`PORT should be a whole number from 0 to 65535, not "${variable}".`);
}
