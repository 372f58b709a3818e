import { InputError, type Pose, TRS_OFFSET, type TrsPath } from '@muster/shared';
import { evaluateChannel } from '../animation/trs.ts';
import { formatCount } from '../limits.ts';
import type { ModelSource, SourceChannel, SourceClip } from '../source.ts';
import { changes, differ, largestError, type Peak } from './compare.ts';
import { countSamples, sampleNode, type Samples, spanOf } from './samples.ts';

/** Of all nodes together. As JSON, this many take about 200 MB. */
const MOST_SAMPLES = 1_000_000;

export interface ExportedNode {
  readonly name: string;
  readonly depth: number;
  /** An earlier node of the export, or -1. */
  readonly parent: number;
  readonly childCount: number;
  /** Its rest, with any constant value that the clip holds it at. */
  readonly transform: Pose;
  /** Whether that differs from its rest. */
  readonly held: boolean;
  /** Null if it never changes. */
  readonly samples: Samples | null;
  /** For each part of its transform that changes. */
  readonly error: Partial<Record<TrsPath, Peak>>;
}

export interface ExportedTree {
  readonly source: ModelSource;
  readonly clip: SourceClip | null;
  readonly fps: number;
  /** Depth first. */
  readonly nodes: readonly ExportedNode[];
  /** The largest of any node. */
  readonly error: Partial<Record<TrsPath, Peak & { readonly node: string }>>;
}

export function exportTree(source: ModelSource, clip: SourceClip | null, fps: number): ExportedTree {
  const tracks = source.nodes.map(() => new Map<TrsPath, SourceChannel>());
  for (const channel of clip?.channels ?? []) tracks[channel.node].set(channel.path, channel);
  const moving = tracks.map((channels) => [...channels.values()].filter(changes));
  const count = moving.reduce((sum, own) => sum + (own.length > 0 ? countSamples(spanOf(own), fps) : 0), 0);
  if (count > MOST_SAMPLES) {
    const [has, limit] = [count, MOST_SAMPLES].map(formatCount);
    throw new InputError(
      `${source.name}: At ${fps} fps, clip "${clip?.name}" takes ${has} samples, and the limit is ${limit}. Lower --fps.`,
    );
  }

  const error: ExportedTree['error'] = {};
  const nodes = walk(source).map(({ index, ...place }): ExportedNode => {
    const { name, rest } = source.nodes[index];
    const constant = [...tracks[index].values()].filter((channel) => !moving[index].includes(channel));
    const still = holdConstants(Float64Array.from(rest), constant);
    const samples = moving[index].length > 0 ? sampleNode(still.transform, moving[index], fps) : null;
    const own: ExportedNode['error'] = {};
    for (const channel of moving[index]) {
      const peak = (own[channel.path] = largestError(channel, samples!));
      if (peak.value > (error[channel.path]?.value ?? -1)) error[channel.path] = { ...peak, node: name };
    }
    return { name, ...place, ...still, samples, error: own };
  });
  return { source, clip, fps, nodes, error };
}

function holdConstants(rest: Pose, channels: readonly SourceChannel[]): { transform: Pose; held: boolean } {
  const keyed = rest.slice();
  const transform = rest.slice();
  let held = false;
  for (const channel of channels) {
    const at = TRS_OFFSET[channel.path];
    evaluateChannel(channel, channel.times[0], keyed, at);
    if (!differ(channel.path, rest, keyed)) continue;
    evaluateChannel(channel, channel.times[0], transform, at);
    held = true;
  }
  return { transform, held };
}

/** Depth first, with no recursion, since a chain can be longer than the stack is deep. */
function walk({ nodes }: ModelSource) {
  const children = nodes.map((): number[] => []);
  const pending: { index: number; depth: number; parent: number }[] = [];
  for (let index = nodes.length - 1; index >= 0; index--) {
    if (nodes[index].parent < 0) pending.push({ index, depth: 0, parent: -1 });
    else children[nodes[index].parent].push(index);
  }
  const places = [];
  for (let place = pending.pop(); place; place = pending.pop()) {
    const own = children[place.index];
    for (const index of own) pending.push({ index, depth: place.depth + 1, parent: places.length });
    places.push({ ...place, childCount: own.length });
  }
  return places;
}
