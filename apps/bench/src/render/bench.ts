import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { InputError } from '@muster/shared';
import { findSwiftShader } from '@muster/testing';
import pLimit from 'p-limit';
import { type Machine, thisMachine } from '../report.ts';
import type { AdapterFacts } from './gpu.ts';
import { inFreshProcess } from './jobs.ts';
import type { RenderRow } from './measure-row.ts';
import type { RenderBenchOptions, Settings } from './options.ts';
import { type Omission, type Plan, planRun } from './plan.ts';
import type { StreamRate } from './stream-rate.ts';

export interface RenderReport {
  readonly machine: Machine & AdapterFacts;
  readonly settings: Settings;
  readonly rows: RenderRow[];
  /** The real streams that gave the rows their `changes`. */
  readonly streams: StreamRate[];
  readonly skipped: Omission[];
  readonly failed: Omission[];
}

interface Prepared {
  /** The file that holds the stage. */
  readonly path: string;
  readonly changes: number;
  readonly streams: readonly StreamRate[];
}

export async function benchRender(options: RenderBenchOptions): Promise<RenderReport> {
  const adapter = await findAdapter();
  const { settings, cases, skipped } = planRun(options, adapter.isSoftware);
  await mkdir(settings.out, { recursive: true }).catch((error: Error) => {
    throw new InputError(`Cannot make the folder for the pictures: ${error.message}`);
  });
  if (adapter.isSoftware) {
    const { width, height } = settings.size;
    console.warn(`warning: There is no GPU, so ${adapter.adapter} draws on the CPU, at ${width}x${height}.`);
  }
  const machine = { ...thisMachine(), ...adapter };
  const report: RenderReport = { machine, settings, rows: [], streams: [], skipped, failed: [] };
  const folder = await mkdtemp(join(tmpdir(), 'muster-bench-'));
  try {
    console.warn('Baking, and running the scenes');
    const prepared = await prepare(cases, options, folder);
    for (const [index, each] of cases.entries()) await measureCase(each, prepared[index], report);
  } finally {
    await rm(folder, { recursive: true });
  }
  return report;
}

/** The machine's own, or else Chromium's SwiftShader, which the later jobs then inherit. */
async function findAdapter(): Promise<AdapterFacts> {
  let adapter = await inFreshProcess('describeAdapter', null);
  const driver = adapter ? undefined : findSwiftShader();
  if (driver) {
    process.env.VK_ICD_FILENAMES = driver;
    adapter = await inFreshProcess('describeAdapter', null);
  }
  if (adapter) return adapter;
  throw new InputError('Dawn found no adapter. On Linux it needs libvulkan1, and a GPU or Chromium.');
}

/** On every core, and all done before anything is timed. */
async function prepare(
  cases: Plan['cases'],
  { character, changes }: RenderBenchOptions,
  folder: string,
): Promise<Prepared[]> {
  const limit = pLimit(availableParallelism());
  const preparing = cases.map(async ({ scene, crowd }, index): Promise<Prepared> => {
    const path = join(folder, `${index}.stage`);
    const likes = scene === 'field' && changes === undefined ? (['town', 'battle'] as const) : [];
    const measured = await allEnded([
      limit(() => inFreshProcess('writeStage', { scene, crowd, character, path })),
      ...likes.map((like) =>
        limit(() => inFreshProcess('measureSceneStream', { scene: like, crowd: crowd!, character })),
      ),
    ]);
    const streams = measured.filter((stream) => stream !== null);
    return { path, streams, changes: changes ?? Math.max(0, ...streams.map(({ mostRows }) => mostRows)) };
  });
  return allEnded(preparing);
}

/** As `Promise.all`, but a refusal waits for the other jobs, which would otherwise outlive the command. */
async function allEnded<Result>(jobs: readonly Promise<Result>[]): Promise<Result[]> {
  await Promise.allSettled(jobs);
  return Promise.all(jobs);
}

async function measureCase(
  { scene, crowd, rows: names }: Plan['cases'][number],
  { path, changes, streams }: Prepared,
  report: RenderReport,
): Promise<void> {
  const { settings } = report;
  const rows: RenderRow[] = [];
  const ownRow = (camera: string) => rows.find((row) => row.name === 'muster' && row.camera === camera);
  for (const name of names) {
    console.warn(`Measuring ${name}, ${scene}${crowd ? ` at ${crowd}` : ''}`);
    try {
      if (name === 'reference') {
        for (const { camera, ...likeness } of await inFreshProcess('compareWithReference', {
          path,
          settings,
        })) {
          Object.assign(ownRow(camera) ?? {}, likeness);
        }
        continue;
      }
      for (const row of await inFreshProcess('measureRow', { name, path, changes, settings })) {
        const own = ownRow(row.camera);
        rows.push(
          own ? { ...row, timeRatio: ratioOf(row.ms, own.ms), mainRatio: ratioOf(row.mainMs, own.ms) } : row,
        );
      }
    } catch (error) {
      // That peer reads the character's file itself, and not every kind.
      const isUnfit = name === 'three-clones' && error instanceof InputError;
      report[isUnfit ? 'skipped' : 'failed'].push({ name, scene, crowd, reason: (error as Error).message });
    }
  }
  report.rows.push(...rows);
  report.streams.push(...streams);
}

function ratioOf(ms: number, ownMs: number): number {
  return Number((ms / ownMs).toFixed(1));
}
