import { bakeModel, type BakeResult } from './bake/bake.ts';
import type { BakeOptions } from './bake/options.ts';
import { reuseBake } from './bake/reuse.ts';
import { overrideOptions } from './config/apply.ts';
import type { OpenModel } from './open.ts';

/** Bakes a model with its overrides on top of `options`. A baked file is used as it is, if that will do. */
export async function prepareModel(
  { source, overrides, baked }: OpenModel,
  options: BakeOptions,
): Promise<BakeResult> {
  return (
    (baked && reuseBake(baked, source, options)) ?? bakeModel(source, overrideOptions(options, overrides))
  );
}
