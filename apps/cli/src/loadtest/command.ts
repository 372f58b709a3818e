import { availableParallelism } from 'node:os';
import { TICK_SECONDS } from '@muster/shared';
import { printJson, printLines } from '../output.ts';
import { describeSearch, describeTrial, findLimit, type Judged } from './find-limit.ts';
import { Fleet } from './fleet.ts';
import { describeMachine } from './machine.ts';
import type { LoadtestOptions } from './options.ts';
import { startOwnServer } from './own-server.ts';
import { Population } from './population.ts';
import { clearProgress, showProgress } from './progress.ts';
import { checkWritable, writeReport } from './report/file.ts';
import { type Context, reportRun, reportSearch } from './report/page.ts';
import { describeBottleneck, rowsOf } from './rows.ts';
import { judge } from './thresholds.ts';
import { type Rig, runTrial } from './trial.ts';

/** Fewer than this are not worth a process of their own. */
const BOTS_A_WORKER = 25;
/** Seconds for views to fill in, and for the last trial's backlog to clear. */
const REST_SECONDS = 2;
/** What a trial must meet, unless the options say otherwise. The delay is on top of the network's. */
const HOLDING = { maxTickP99: TICK_SECONDS * 1000, maxDelayP99: 250, minSpeed: 0.98 };

interface Outcome {
  readonly passed: boolean;
  readonly json: object;
  readonly lines: readonly string[];
  readonly report: (context: Context) => string;
}

export async function loadtest(options: LoadtestOptions): Promise<void> {
  const { report, json, findLimit: isSearch } = options;
  if (report !== undefined) await checkWritable(report);
  const context = {
    startedAt: new Date().toISOString(),
    settings: settingsOf(options),
    machine: describeMachine(),
  };
  const outcome = await withRig(options, (rig) => (isSearch ? search : measure)(rig, options));
  process.exitCode = outcome.passed ? 0 : 1;
  try {
    if (report !== undefined) await writeReport(report, outcome.report(context));
  } finally {
    await (json ? printJson({ ...outcome.json, ...context }) : printLines(outcome.lines));
  }
}

async function measure(rig: Rig, options: LoadtestOptions): Promise<Outcome> {
  const { figures, points } = await runTrial(rig, options);
  const verdict = judge(figures, options);
  const lines = [
    ...rowsOf(figures).map(([label, text]) => label.padEnd(14) + text),
    '',
    ...[describeBottleneck(figures) ?? []].flat(),
    ...(verdict.passed ? ['Passed.'] : verdict.failures.map((failure) => `Failed. ${failure}`)),
  ];
  const run = { ...verdict, ...figures };
  return { passed: run.passed, json: run, lines, report: (context) => reportRun(run, points, context) };
}

async function search(rig: Rig, options: LoadtestOptions): Promise<Outcome> {
  const limits = {
    ...HOLDING,
    maxDelayP99: HOLDING.maxDelayP99 + options.latency + options.jitter,
    ...options,
  };
  const found = await findLimit(options, async (clients): Promise<Judged> => {
    const { figures } = await runTrial(rig, {
      ...options,
      clients,
      rest: Math.min(REST_SECONDS, options.duration / 5),
    });
    const trial = { ...judge(figures, limits), ...figures };
    clearProgress();
    console[options.json ? 'error' : 'log'](describeTrial(trial));
    return trial;
  });
  const passed = found.limit > 0 && found.cutShort === null;
  return {
    passed,
    json: { passed, ...found },
    lines: ['', ...describeSearch(found)],
    report: (context) => reportSearch(found, context),
  };
}

async function withRig<T>(options: LoadtestOptions, use: (rig: Rig) => Promise<T>): Promise<T> {
  const own = options.url === undefined ? await startOwnServer(options) : undefined;
  const url = options.url ?? own!.url;
  const { token, view, latency, jitter, stallSeconds } = options;
  const sharesClock = own !== undefined;
  const fleet = await Fleet.start(countWorkers(options), {
    url,
    token,
    view,
    latency,
    jitter,
    stallSeconds,
    sharesClock,
  });
  const population = new Population(fleet, options, url);

  const interruption = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM']) {
    process.once(name, () => interruption.abort(new Error('The run was interrupted.')));
  }
  const signal = AbortSignal.any([interruption.signal, fleet.broken, ...(own ? [own.gone] : [])]);
  try {
    return await use({ fleet, population, sharesClock, signal, onProgress: showProgress });
  } finally {
    clearProgress();
    await population.shrinkTo(0);
    fleet.stop();
    await own?.stop();
  }
}

/** A server on this machine needs no core to itself, since the bots give way to it. */
function countWorkers({ workers, clients, findLimit: isSearch, upTo }: LoadtestOptions): number {
  const most = isSearch ? upTo : clients;
  return Math.min(workers ?? Math.min(availableParallelism(), Math.ceil(most / BOTS_A_WORKER)), most);
}

/** The options that had an effect, but for the secret. */
function settingsOf(options: LoadtestOptions): Context['settings'] {
  const idle = [
    'token',
    'json',
    'report',
    ...(options.url === undefined ? [] : ['scene', 'seed', 'budget']),
    ...(options.findLimit ? [] : ['precision', 'upTo']),
    ...(options.stalled > 0 ? [] : ['stallSeconds']),
  ];
  const entries = Object.entries(options).filter(([name]) => !idle.includes(name));
  return Object.fromEntries(entries.map(([name, value]) => [name, value === Infinity ? 'off' : value]));
}
