import type { Asset } from '../level.ts';
import type { Field } from './component.ts';

/** The names of what a field's values refer to, by value. `model` is the index of its entity's asset, if it has one. */
export function namesReferredTo(
  { refers }: Field,
  assets: readonly Asset[],
  model: number | undefined,
): string[] | undefined {
  if (!refers) return undefined;
  const clips = model === undefined ? [] : (assets[model]?.clips ?? []);
  return (refers === 'asset' ? assets : clips).map(({ name }) => name);
}
