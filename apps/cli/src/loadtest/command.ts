import { InputError } from '@muster/shared';
import { levelArguments, type LevelOptions } from '../options.ts';
import { startDelayProxy } from './delay-proxy.ts';
import { startOwnServer } from './own-server.ts';
import { runBots } from './run.ts';
import type { Summary } from './tally.ts';

const CLEAR_LINE = '\r\u001b[K';

export interface LoadtestOptions extends LevelOptions {
  readonly url?: string;
  readonly scene: string;
  readonly crowd?: number;
  readonly seed: number;
  /** Kilobytes a second. */
  readonly budget: number;
  readonly clients: number;
  readonly duration: number;
  /** Metres. */
  readonly view?: number;
  /** Milliseconds. */
  readonly latency: number;
  readonly jitter: number;
  readonly json?: boolean;
}

export async function loadtest(options: LoadtestOptions): Promise<void> {
  const { url, scene, crowd, seed, budget, clients, duration, view, latency, jitter, json } = options;
  const delayed = latency + jitter > 0;
  if (delayed && url !== undefined && /^(https|wss):/.test(url)) {
    throw new InputError(
      '--latency and --jitter need an http:// address, since the proxy has no certificate.',
    );
  }
  const world = [
    '--scene',
    scene,
    '--seed',
    `${seed}`,
    '--budget',
    budget === Infinity ? 'off' : `${budget}`,
    ...(crowd === undefined ? [] : ['--crowd', `${crowd}`]),
  ];
  const server =
    url === undefined
      ? await startOwnServer([...world, ...levelArguments(options)])
      : { url, stop: undefined };
  const proxy = delayed ? await startDelayProxy(server.url, { latency, jitter, seed }) : undefined;

  function onProgress({ joined, dropped, compared, mismatches }: Summary, seconds: number): void {
    const counts = `${joined}/${clients} joined, ${dropped} dropped, ${compared} compared, ${mismatches} mismatches`;
    const line = `${seconds}/${duration} s: ${counts}`;
    process.stderr.write(process.stderr.isTTY ? CLEAR_LINE + line : `${line}\n`);
  }

  const interruption = new AbortController();
  process.once('SIGINT', () => interruption.abort());
  const { signal } = interruption;
  const run = { url: server.url, via: proxy?.url, clients, duration, viewRadius: view, onProgress, signal };
  const summary = await runBots(run).finally(async () => {
    await proxy?.close();
    await server.stop?.();
  });
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
  const report = json ? JSON.stringify(summary, null, 2) : describe(summary);
  // Sockets to a frozen server would keep the process alive.
  process.stdout.write(`${report}\n`, () => process.exit(hasPassed(summary) && !signal.aborted ? 0 : 1));
}

/** A run in which no check came back has shown nothing, so it does not pass. */
function hasPassed({ clients, joined, dropped, mismatches, unansweredChecks, tickMs }: Summary): boolean {
  return joined === clients && dropped + mismatches + unansweredChecks === 0 && tickMs.p50 !== null;
}

function describe(summary: Summary): string {
  const { p50, p99 } = summary.tickMs;
  return [
    `Joined      ${summary.joined} of ${summary.clients}`,
    `Dropped     ${summary.dropped}`,
    `Compared    ${summary.compared} entities, and ${summary.unbounded} more had no bound`,
    `Checks      ${summary.checks} made, ${summary.coarsenedChecks} while coarsened or filling in, ${summary.skippedChecks} skipped, ${summary.unansweredChecks} unanswered`,
    `Mismatches  ${summary.mismatches}`,
    `Tick        ${p50 === null ? 'not measured' : `${p50} ms median, ${p99} ms p99`}`,
    `Stream      ${(summary.bytesPerClientPerSecond / 1000).toFixed(1)} kB/s a client`,
    ...summary.problems.map((problem) => `Problem     ${JSON.stringify(problem)}`),
  ].join('\n');
}
