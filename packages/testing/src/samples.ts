import { join } from 'node:path';

const folder = process.env.MUSTER_SAMPLE_MODELS;

/** Tests of third-party models use `describe.skipIf(!hasSampleModels)`, since those are not in the repository. */
export const hasSampleModels = Boolean(folder);

export function sampleModel(relativePath: string): string {
  if (!folder) throw new Error('Set MUSTER_SAMPLE_MODELS to the folder of sample models');
  return join(folder, relativePath);
}
