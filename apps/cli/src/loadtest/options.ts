import { InputError, isServerUrl } from '@muster/shared';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { addWorldOptions, type LevelOptions, notEmpty, numberFrom, wholeNumber } from '../options.ts';
import { flagOf, type Limits, THRESHOLDS } from './thresholds.ts';

export const WORKER_COMMAND = 'loadtest-worker';
/** Set in the environment of the server that a load test starts. */
export const OWN_SERVER_VARIABLE = 'MUSTER_LOADTEST';
const MOST_BOTS = 10_000;

export interface LoadtestOptions extends LevelOptions, Limits {
  readonly url?: string;
  readonly token?: string;
  readonly scene: string;
  readonly crowd?: number;
  readonly seed: number;
  /** Kilobytes a second. */
  readonly budget: number;
  readonly clients: number;
  readonly players: number;
  readonly stalled: number;
  readonly stallSeconds: number;
  /** Seconds. */
  readonly duration: number;
  readonly ramp?: number;
  readonly workers?: number;
  /** Metres. */
  readonly view?: number;
  /** Milliseconds. */
  readonly latency: number;
  readonly jitter: number;
  /** Bots a second. */
  readonly churn: number;
  readonly findLimit?: boolean;
  /** Per cent. */
  readonly precision: number;
  readonly upTo: number;
  readonly report?: string;
  readonly json?: boolean;
}

export function addLoadtestCommand(program: Command): void {
  const count = wholeNumber(0, MOST_BOTS);
  const command = addWorldOptions(program.command('loadtest'))
    .description('run bots that watch and play, and check what they are sent')
    .addOption(
      new Option('--url <url>', 'a running server (default: start one)')
        .argParser(serverUrl)
        .conflicts(['scene', 'crowd', 'seed', 'level', 'budget']),
    )
    .addOption(new Option('--token <text>', "for the game's onAuth").env('MUSTER_TOKEN').argParser(notEmpty))
    .option('--clients <count>', 'how many bots', wholeNumber(1, MOST_BOTS), 10)
    .option('--players <count>', 'how many of them play', count, 0)
    .option('--duration <seconds>', 'how long to run once they have joined', wholeNumber(1, 86_400), 10)
    .option('--ramp <seconds>', 'how long they take to join (default: 20 bots a second)', numberFrom(0, 3600))
    .option('--workers <count>', 'processes for the bots (default: to suit the cores)', wholeNumber(1, 256))
    .option('--view <metres>', "each bot's view radius (default: the whole level)", numberFrom(1, 100_000))
    .option('--latency <ms>', 'a delay in each direction', wholeNumber(0, 2000), 0)
    .option('--jitter <ms>', 'how far that delay varies, either way', wholeNumber(0, 2000), 0)
    .option('--churn <rate>', 'bots a second that leave and are replaced', numberFrom(0, 100), 0)
    .option('--stalled <count>', 'how many bots stop reading now and then', count, 0)
    .option('--stall-seconds <seconds>', 'for how long each time', numberFrom(0.1, 600), 5)
    .option('--find-limit', 'search for the most clients that hold, starting from --clients')
    .option('--precision <percent>', 'how closely to find it', numberFrom(1, 100), 10)
    .option('--up-to <count>', 'the most clients to try', wholeNumber(1, MOST_BOTS), MOST_BOTS)
    .option('--report <file>', 'write an HTML page with charts', notEmpty)
    .option('--json', 'print the summary as JSON');
  for (const [name, { unit, help }] of Object.entries(THRESHOLDS)) {
    command.option(`${flagOf(name)} <${unit || 'number'}>`, help, numberFrom(0, 1e9));
  }
  command.action(async (options: LoadtestOptions) => {
    checkTogether(options, command);
    await (await import('./command.ts')).loadtest(options);
  });

  program
    .command(WORKER_COMMAND, { hidden: true })
    .action(async () => (await import('./bots/worker.ts')).work());
}

function checkTogether(options: LoadtestOptions, command: Command): void {
  const { clients, findLimit, upTo } = options;
  for (const name of ['players', 'stalled'] as const) {
    if (options[name] <= clients) continue;
    throw new InputError(`--${name} is ${options[name]}, but they are among the ${clients} of --clients.`);
  }
  for (const name of ['precision', 'upTo']) {
    if (findLimit || command.getOptionValueSource(name) === 'default') continue;
    throw new InputError(`${flagOf(name)} needs --find-limit.`);
  }
  if (upTo < clients)
    throw new InputError(`--up-to is ${upTo}, but the search starts at --clients ${clients}.`);
}

/** A path is kept, since a proxy may serve a game under one. */
function serverUrl(text: string): string {
  if (!isServerUrl(text) || !URL.canParse(text)) {
    throw new InvalidArgumentError('Use an address such as http://127.0.0.1:2567.');
  }
  const { origin, pathname } = new URL(text);
  return origin.replace(/^ws/, 'http') + pathname.replace(/\/([^/]*\.html)?$/, '');
}
