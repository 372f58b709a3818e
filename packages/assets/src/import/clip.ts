import type { Accessor, GLTF } from '@gltf-transform/core';
import { InputError } from '@muster/shared';
import type { SourceChannel, SourceClip } from '../source.ts';
import { readFloats, readKeyTimes } from './accessors.ts';
import { importEvents } from './events.ts';

/** `renumbered` gives the source's index for each of the file's nodes. */
export function importClip(
  animation: GLTF.IAnimation,
  index: number,
  accessors: readonly Accessor[],
  renumbered: readonly number[],
  warnings: Set<string>,
): SourceClip {
  const name = animation.name || `animation_${index}`;
  const what = `the keys of clip "${name}"`;
  const channels: SourceChannel[] = [];
  let start = Infinity;
  let end = -Infinity;
  for (const { sampler, target } of animation.channels ?? []) {
    if (!animation.samplers?.[sampler]) throw new InputError(`Sampler ${sampler} is missing from ${what}.`);
    const { input, output, interpolation = 'LINEAR' } = animation.samplers[sampler];
    const times = readKeyTimes(accessors[input], what);
    if (times.length === 0) continue;
    start = Math.min(start, times[0]);
    end = Math.max(end, times[times.length - 1]);

    const node = renumbered.at(target.node ?? Infinity);
    if (target.node !== undefined && node === undefined) {
      warnings.add(`Clip "${name}" has keys for node ${target.node}, which does not exist.`);
    }
    const { path } = target;
    if (node === undefined || (path !== 'translation' && path !== 'rotation' && path !== 'scale')) continue;
    const values = readFloats(accessors[output], what);
    const floatsPerKey = (path === 'rotation' ? 4 : 3) * (interpolation === 'CUBICSPLINE' ? 3 : 1);
    if (values.length < times.length * floatsPerKey) throw new InputError(`Values are missing from ${what}.`);
    channels.push({ node, path, interpolation, times, values });
  }
  const span = end < start ? { start: 0, duration: 0 } : { start, duration: end - start };
  return importEvents({ name, ...span, channels }, animation.extras, warnings);
}
