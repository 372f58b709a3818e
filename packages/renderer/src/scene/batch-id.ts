import { NO_BATCH } from '../shaders/layouts.ts';

/** Each asset has two batches, since a pipeline culls back faces for one winding only. */
export function batchId(asset: number, mirrored: boolean): number {
  return NO_BATCH + 1 + asset * 2 + Number(mirrored);
}
