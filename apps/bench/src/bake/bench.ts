import { mkdtemp, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { InputError, printable } from '@muster/shared';
import { type Cost, type Measured, runJob } from '../fresh-process.ts';
import type { Row } from '../report.ts';
import type { GenerateJob } from './jobs/generate.ts';
import type { Baked, BakeJob } from './jobs/muster.ts';
import type { WormSize } from './worm.ts';

export interface BakeBenchOptions extends WormSize {
  /** Default: the built-in knight. */
  readonly character?: string;
  readonly runs: number;
}

interface BakeRow extends Row, Cost, WormSize {
  readonly model: string;
  /** Of the file that was written. */
  readonly bytes: number;
  /** `ms` and `aboveIdleMB`, over those of the same baker at the base size. */
  readonly timeRatio?: number;
  readonly memoryRatio?: number;
}

const GROWTH = 10;

const scriptOf = (job: string): URL => new URL(`jobs/${job}.ts`, import.meta.url);

export async function benchBake({
  character,
  triangles,
  frames,
  runs,
}: BakeBenchOptions): Promise<BakeRow[]> {
  const folder = await mkdtemp(join(tmpdir(), 'muster-bench-'));
  const [generated, output] = [join(folder, 'model.glb'), join(folder, 'baked')];
  const generate = (size?: WormSize) =>
    runJob(scriptOf('generate'), { output: generated, size } satisfies GenerateJob);
  async function measureWorm(model: string, size: WormSize): Promise<BakeRow[]> {
    await generate(size);
    return measureModel(model, { input: generated, output, fps: 30 }, runs);
  }

  try {
    if (character === undefined) await generate();
    const name = character === undefined ? 'built-in knight' : basename(character);
    const own = await measureModel(name, { input: character ?? generated, output }, runs);
    const base = await measureWorm('base', { triangles, frames });
    const grown = [
      ...(await measureWorm(`${GROWTH} × triangles`, { triangles: triangles * GROWTH, frames })),
      ...(await measureWorm(`${GROWTH} × frames`, { triangles, frames: frames * GROWTH })),
    ];
    return [...own, ...base, ...grown.map((row) => withRatios(row, base))];
  } finally {
    await rm(folder, { recursive: true });
  }
}

async function measureModel(model: string, job: BakeJob, runs: number): Promise<BakeRow[]> {
  console.warn(`Measuring ${printable(model)}`);
  const { cost, result } = await runMedian<Baked>('muster', job, runs);
  const frames = result.clips.reduce((sum, { frameCount }) => sum + frameCount, 0);
  const size = { model, triangles: result.levels[0], frames };
  const rows = [{ name: 'muster', ...size, ...cost, bytes: (await stat(job.output)).size }];
  try {
    const peer = await runMedian('three', { ...job, ...result }, runs);
    rows.push({ name: 'three', ...size, ...peer.cost, bytes: (await stat(job.output)).size });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    console.warn(printable(`warning: The three.js peer cannot load ${model}. ${error.message}`));
  }
  return rows;
}

async function runMedian<Result>(baker: string, job: BakeJob, runs: number): Promise<Measured<Result>> {
  const all: Measured<Result>[] = [];
  while (all.length < runs) all.push(await runJob<Result>(scriptOf(baker), job));
  return all.toSorted((a, b) => a.cost.ms - b.cost.ms)[runs >> 1];
}

function withRatios(row: BakeRow, baseRows: readonly BakeRow[]): BakeRow {
  const base = baseRows.find(({ name }) => name === row.name)!;
  const ratio = (key: keyof Cost) => Number((row[key] / Math.max(base[key], 1)).toFixed(1));
  return { ...row, timeRatio: ratio('ms'), memoryRatio: ratio('aboveIdleMB') };
}
