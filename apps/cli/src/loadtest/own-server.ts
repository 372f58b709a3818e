import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { InputError, MOST_CLIENTS } from '@muster/shared';
import { levelArguments } from '../options.ts';
import { type LoadtestOptions, OWN_SERVER_VARIABLE } from './options.ts';

/** How long a server that may be overloaded has to stop by itself. */
const STOP_MS = 5000;

export interface OwnServer {
  readonly url: string;
  /** Aborts when its process ends. */
  readonly gone: AbortSignal;
  readonly stop: () => Promise<void>;
}

/** Runs `muster serve` on loopback in a process of its own, so that the bots do not slow its event loop. */
export async function startOwnServer(options: LoadtestOptions): Promise<OwnServer> {
  const child = fork(process.argv[1], serveArguments(options), {
    // As `npm start` runs it.
    execArgv: ['--max-semi-space-size=16', ...process.execArgv],
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    // Not detached: Linux shares the CPU between sessions first, and the bots' low priority would count for nothing.
    env: { ...process.env, [OWN_SERVER_VARIABLE]: '1' },
  });
  const gone = new AbortController();
  const exited = once(child, 'exit').then(([code, signal]) => {
    gone.abort(new Error(`The server ended during the run (${signal ?? `exit code ${code}`}).`));
  });

  for await (const line of createInterface(child.stdout!)) {
    const url = /http:\/\/\S+/.exec(line)?.[0];
    if (!url) continue;
    child.stdout!.resume();
    return {
      url,
      gone: gone.signal,
      async stop() {
        child.kill();
        setTimeout(() => child.kill('SIGKILL'), STOP_MS).unref();
        await exited;
      },
    };
  }
  throw new InputError('The server for the load test did not start.');
}

function serveArguments(options: LoadtestOptions): string[] {
  const { scene, seed, budget, crowd } = options;
  const flags = {
    port: 0,
    'log-level': 'warn',
    'max-clients': MOST_CLIENTS,
    scene,
    seed,
    crowd,
    budget: budget === Infinity ? 'off' : budget,
  };
  const given = Object.entries(flags).filter(([, value]) => value !== undefined);
  return ['serve', ...given.map(([flag, value]) => `--${flag}=${value}`), ...levelArguments(options)];
}
