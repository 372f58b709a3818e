import { writeFile } from 'node:fs/promises';
import { serialize } from 'node:v8';
import { serveJob } from '../../fresh-process.ts';
import { recordScene } from '../detour/recording.ts';
import { buildSteadyScene, type SceneOptions } from '../steady-scene.ts';

export interface RecordJob extends SceneOptions {
  readonly output: string;
}

await serveJob(async (job: RecordJob) => {
  await writeFile(job.output, serialize(recordScene(await buildSteadyScene(job))));
});
