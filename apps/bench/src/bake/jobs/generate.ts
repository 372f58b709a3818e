import { writeFile } from 'node:fs/promises';
import { createKnightGlb } from '@muster/art';
import { serveJob } from '../../fresh-process.ts';
import { createWormGlb, type WormSize } from '../worm.ts';

export interface GenerateJob {
  readonly output: string;
  /** Default: the built-in knight instead. */
  readonly size?: WormSize;
}

await serveJob(async ({ output, size }: GenerateJob) => {
  await writeFile(output, await (size ? createWormGlb(size) : createKnightGlb()));
});
