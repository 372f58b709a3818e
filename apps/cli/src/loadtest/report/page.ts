import { describeSearch, type Judged, type Search } from '../find-limit.ts';
import type { Machine } from '../machine.ts';
import { brief, describeBottleneck, type Row, rowsOf } from '../rows.ts';
import type { Point } from '../series.ts';
import { flagOf } from '../thresholds.ts';
import { type Chart, drawChart } from './chart.ts';
import { type Html, markup } from './html.ts';
import { STYLE } from './style.ts';

/** Past this many seconds, time is charted in minutes. */
const LONG_RUN = 300;

export interface Context {
  readonly startedAt: string;
  readonly settings: Readonly<Record<string, string | number | boolean>>;
  readonly machine: Machine;
}

export function reportRun(run: Judged, points: readonly Point[], context: Context): string {
  const bottleneck = describeBottleneck(run);
  return page(run.passed ? 'Passed' : 'Failed', run.passed, context, [
    run.failures.map((failure) => markup`<p class="note failure">${failure}</p>`),
    bottleneck ? [markup`<p class="note">${bottleneck}</p>`] : [],
    [
      tiles(run),
      overTime(run, points),
      section('Figures', rows(rowsOf(run))),
      section('Thresholds', thresholds(run)),
    ],
  ]);
}

export function reportSearch(search: Search, context: Context): string {
  const [headline, ...notes] = describeSearch(search);
  const best = search.trials.find(({ clients }) => clients === search.limit);
  const failed = search.trials.find(({ clients }) => clients === search.failedAt);
  return page(headline.replace(/\.$/, ''), search.limit > 0 && search.cutShort === null, context, [
    notes.map((note) => markup`<p class="note">${note}</p>`),
    best ? [tiles(best)] : [],
    [section('Trials, in order', trialTable(search.trials)), byClients(search.trials)],
    best ? [section(`With ${best.clients}, which held`, rows(rowsOf(best)))] : [],
    failed
      ? [
          section(`With ${failed.clients}, which did not`, [rows(rowsOf(failed))]),
          section('Its thresholds', thresholds(failed)),
        ]
      : [],
  ]);
}

function page(
  headline: string,
  isGood: boolean,
  { startedAt, settings, machine }: Context,
  body: Html[][],
): string {
  const flags = Object.entries(settings).map(([name, value]): Row => [flagOf(name).slice(2), `${value}`]);
  const hardware: Row[] = [
    ['CPU', machine.cpu],
    ['Cores', `${machine.cores}`],
    ['Memory', `${machine.memoryGB} GB`],
    ['System', machine.system],
    ['Node', machine.node],
    ['Server', settings.url === undefined ? 'on this machine, started by the test' : `${settings.url}`],
  ];
  return markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Muster load test: ${headline}</title>
${STYLE}
<p class="quiet">Muster load test, ${startedAt.slice(0, 16).replace('T', ' ')} UTC</p>
<h1 class="${isGood ? 'good' : 'bad'}">${headline}</h1>
${body}
<div class="columns">${section('Settings', rows(flags))}${section("The bots' machine", rows(hardware))}</div>
</html>
`.markup;
}

function section(title: string, content: Html | Html[]): Html {
  return markup`<section><h2>${title}</h2>${content}</section>\n`;
}

function rows(pairs: readonly Row[]): Html {
  return markup`<div class="card"><table>${pairs.map(([label, text]) => markup`<tr><th scope="row">${label}<td>${text}`)}</table></div>`;
}

/** The last cell of each row says whether it passed. */
function results(heads: readonly string[], lines: readonly { cells: string[]; passed: boolean }[]): Html {
  return markup`<div class="card wide"><table><tr>${[...heads, 'Result'].map((head) => markup`<th scope="col">${head}`)}${lines.map(
    ({ cells, passed }) =>
      markup`<tr>${cells.map((cell) => markup`<td>${cell}`)}<td class="${passed ? 'good' : 'bad'}">${passed ? 'Met' : 'Failed'}`,
  )}</table></div>`;
}

function thresholds(run: Judged): Html {
  const lines = run.thresholds.map(({ what, unit, limit, measured, passed }) => ({
    cells: [what, `${limit} ${unit}`, measured === null ? 'unknown' : `${measured} ${unit}`],
    passed,
  }));
  return results(['Figure', 'Limit', 'Measured'], lines);
}

function trialTable(trials: readonly Judged[]): Html {
  const lines = trials.map(({ clients, tickMs, delayMs, bots, passed }) => ({
    cells: [
      brief(clients),
      brief(tickMs.p99),
      brief(delayMs.p99),
      bots.wereBottleneck ? 'strained' : 'kept up',
    ],
    passed,
  }));
  return results(['Clients', 'Tick p99, ms', 'Delay p99, ms', 'Bots'], lines);
}

function tiles(run: Judged): Html {
  const figures = [
    ['Joined', brief(run.joined), `of ${brief(run.clients)}`],
    ['Tick p99', brief(run.tickMs.p99), 'ms'],
    ['Update delay p99', brief(run.delayMs.p99), 'ms'],
    ['Stream a client', brief(run.bytesPerClientPerSecond / 1000), 'kB/s'],
    ['Dropped', brief(run.dropped), ''],
    ['Mismatches', brief(run.mismatches), `in ${brief(run.compared)}`],
  ];
  return markup`<dl>${figures.map(([label, value, unit]) => markup`<div><dt>${label}<dd>${value} <small>${unit}</small></div>`)}</dl>`;
}

function limitOf(run: Judged, option: string): number | undefined {
  return run.thresholds.find((threshold) => threshold.option === option)?.limit;
}

function charts(shared: Pick<Chart, 'x' | 'xUnit' | 'steadyFrom'>, list: Omit<Chart, 'x' | 'xUnit'>[]): Html {
  return markup`<div class="columns">${list.map((chart) => drawChart({ ...shared, ...chart }))}</div>`;
}

function overTime(run: Judged, points: readonly Point[]): Html {
  const of = (key: keyof Point): number[] => points.map((point) => point[key]);
  const [scale, xUnit] = (points.at(-1)?.seconds ?? 0) > LONG_RUN ? [60, 'min'] : [1, 's'];
  const axis = {
    x: of('seconds').map((seconds) => seconds / scale),
    xUnit,
    steadyFrom: run.rampSeconds / scale,
  };
  return section('Over time', [
    markup`<p class="quiet">The ramp is shaded. Its ticks and delays are not in the figures.</p>`,
    charts(axis, [
      {
        title: 'Tick',
        unit: 'ms',
        lines: { median: of('tickMedianMs'), longest: of('tickMaxMs') },
        limit: limitOf(run, '--max-tick-p99'),
      },
      {
        title: 'Update delay',
        unit: 'ms',
        lines: { median: of('delayMedianMs'), p99: of('delayP99Ms') },
        limit: limitOf(run, '--max-delay-p99'),
      },
      { title: 'Bots', unit: '', lines: { connected: of('clients'), playing: of('players') } },
      {
        title: 'Received by a client',
        unit: 'kB/s',
        lines: { stream: of('streamKB'), 'whole socket': of('socketKB') },
      },
      {
        title: "Server's memory",
        unit: 'MB',
        lines: { resident: of('residentMB'), heap: of('heapMB'), external: of('externalMB') },
      },
      {
        title: 'CPU',
        unit: 'cores',
        lines: { server: of('serverCores'), bots: of('botCores'), "bots' machine": of('machineCores') },
      },
      { title: 'Shedding', unit: '', lines: run.shedding.ticks > 0 ? { level: of('shedLevel') } : {} },
    ]),
  ]);
}

function byClients(trials: readonly Judged[]): Html {
  const sorted = trials.toSorted((a, b) => a.clients - b.clients);
  const of = (read: (trial: Judged) => number | null | undefined): number[] =>
    sorted.map((trial) => read(trial) ?? NaN);
  return section(
    'By number of clients',
    charts({ x: of(({ clients }) => clients), xUnit: 'clients' }, [
      {
        title: 'Tick',
        unit: 'ms',
        lines: { median: of(({ tickMs }) => tickMs.p50), p99: of(({ tickMs }) => tickMs.p99) },
        limit: limitOf(sorted[0], '--max-tick-p99'),
      },
      {
        title: 'Update delay',
        unit: 'ms',
        lines: { median: of(({ delayMs }) => delayMs.p50), p99: of(({ delayMs }) => delayMs.p99) },
        limit: limitOf(sorted[0], '--max-delay-p99'),
      },
      {
        title: 'CPU',
        unit: 'cores',
        lines: { server: of(({ server }) => server?.cpuCores), bots: of(({ bots }) => bots.cpuCores) },
      },
      {
        title: "Server's memory",
        unit: 'MB',
        lines: {
          resident: of(({ server }) => server?.residentMB.max),
          heap: of(({ server }) => server?.heapMB.max),
        },
      },
    ]),
  );
}
