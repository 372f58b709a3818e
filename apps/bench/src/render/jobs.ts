import { runJob, serveJob } from '../fresh-process.ts';
import { writeStage } from './build-stage.ts';
import { describeAdapter, withGpu } from './gpu.ts';
import { measureRow, type RowJob } from './measure-row.ts';
import { compareWithReference, type ReferenceJob } from './reference.ts';
import { measureSceneStream } from './stream-rate.ts';

const JOBS = {
  describeAdapter,
  writeStage,
  measureSceneStream,
  measureRow: (job: RowJob) => withGpu(job.settings.size, (gpu) => measureRow(gpu, job)),
  compareWithReference: (job: ReferenceJob) =>
    withGpu(job.settings.size, (gpu) => compareWithReference(gpu, job)),
};

type Jobs = typeof JOBS;

/** So that a row that crashes, or runs out of memory, takes no other with it. */
export async function inFreshProcess<Name extends keyof Jobs>(
  name: Name,
  input: Parameters<Jobs[Name]> extends [infer Input] ? Input : null,
): Promise<Awaited<ReturnType<Jobs[Name]>>> {
  return (await runJob<Awaited<ReturnType<Jobs[Name]>>>(new URL(import.meta.url), { name, input })).result;
}

// In the bundle this file is the whole program, so being the main module does not make it a job.
if (import.meta.main && process.send) {
  await serveJob(({ name, input }: { name: keyof Jobs; input: never }) => JOBS[name](input));
}
