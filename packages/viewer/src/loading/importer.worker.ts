import type { FileSet } from '../files/file-set.ts';
import type { DroppedFile } from '../files/gather.ts';
import { type IdentifiedFile, identify } from '../files/identify.ts';
import { bakeFiles, type BakeReply } from './bake-files.ts';

export interface Jobs {
  readonly identify: { readonly input: readonly DroppedFile[]; readonly output: IdentifiedFile[] };
  readonly bake: { readonly input: FileSet; readonly output: BakeReply };
}

type Request = { [Job in keyof Jobs]: { job: Job; input: Jobs[Job]['input'] } }[keyof Jobs];

/** One at a time, so that a folder of large files is never in memory at once. */
async function identifyAll(files: readonly DroppedFile[]): Promise<IdentifiedFile[]> {
  const identified: IdentifiedFile[] = [];
  for (const file of files) identified.push({ ...file, ...(await identify(file)) });
  return identified;
}

addEventListener('message', ({ data: { job, input } }: MessageEvent<Request>) => {
  const working = job === 'bake' ? bakeFiles(input) : identifyAll(input);
  working.then((output) => postMessage(output)).catch(reportError);
});
