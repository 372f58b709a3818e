import { FLOATS_PER_TRS, TRS_OFFSET, TRS_WIDTH, type TrsPath } from '@muster/shared';
import type { ExportedTree } from './tree.ts';

export function trsAt(values: Float64Array, index: number): Record<TrsPath, number[]> {
  const part = (path: TrsPath) => {
    const at = index * FLOATS_PER_TRS + TRS_OFFSET[path];
    return Array.from(values.subarray(at, at + TRS_WIDTH[path]));
  };
  return { translation: part('translation'), rotation: part('rotation'), scale: part('scale') };
}

/** One JSON value, a node or a sample to a line, so that it is never in memory whole. */
export function* treeAsJson({ source, clip, fps, nodes, error }: ExportedTree): Generator<string> {
  const clips = source.clips.map(({ name, start, duration }, index) => ({ index, name, start, duration }));
  const chosen = clip && clips[source.clips.indexOf(clip)];
  yield openList({ fps, clip: chosen, clips, error, warnings: source.warnings }, 'nodes');
  for (const [index, { transform, samples, error: own, ...node }] of nodes.entries()) {
    const motion = samples && { start: samples.start, end: samples.end, error: own };
    const opening = openList({ ...node, ...trsAt(transform, 0), animated: !!samples, ...motion }, 'samples');
    const closing = `]}${commaAfter(index, nodes)}`;
    if (!samples) {
      yield `  ${opening}${closing}`;
      continue;
    }
    yield `  ${opening}`;
    for (const [sample, time] of samples.times.entries()) {
      yield `    ${JSON.stringify({ time, ...trsAt(samples.values, sample) })}${commaAfter(sample, samples.times)}`;
    }
    yield `  ${closing}`;
  }
  yield ']}';
}

/** An object up to the opening bracket of its last field. */
function openList(fields: object, key: string): string {
  return JSON.stringify({ ...fields, [key]: [] }).slice(0, -']}'.length);
}

function commaAfter(index: number, { length }: ArrayLike<unknown>): string {
  return index < length - 1 ? ',' : '';
}
