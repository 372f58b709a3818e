import { TRS_WIDTH } from '@muster/shared';
import { quatd, vec3d } from 'wgpu-matrix';
import { constantChannel, restOf } from '../animation/channels.ts';
import type { ModelSource, SourceChannel, SourceClip } from '../source.ts';
import { type BoneMapping, mapBones } from './map-bones.ts';

/**
 * Moves the clips of `library` to the skeleton of `model`. `matches` gives the model's node for each of the
 * library's bones. The two may differ in units, in the armature's axes and in proportions, but not in bone axes.
 */
export function retargetClips(
  library: ModelSource,
  model: ModelSource,
  matches: ReadonlyMap<number, number>,
): SourceClip[] {
  const mappings = mapBones(library, model, matches);

  function retarget({ from, to, turn, stretch, shift }: BoneMapping, channel: SourceChannel): SourceChannel {
    const { path, interpolation } = channel;
    const [fromScale, toScale] = [restOf(library.nodes[from], 'scale'), restOf(model.nodes[to], 'scale')];
    const growth = fromScale.map((scale, axis) => (scale === 0 ? 1 : toScale[axis] / scale));
    const width = TRS_WIDTH[path];
    const values = channel.values.slice();
    for (let at = 0; at < values.length; at += width) {
      const key = values.subarray(at, at + width);
      const isTangent = interpolation === 'CUBICSPLINE' && (at / width) % 3 !== 1;
      if (path === 'rotation') key.set(quatd.multiply(turn, key));
      else if (path === 'scale') key.set(vec3d.multiply(key, growth));
      else key.set(vec3d.addScaled(isTangent ? [0, 0, 0] : shift, vec3d.transformQuat(key, turn), stretch));
    }
    return { ...channel, node: to, values };
  }

  /** Exporters leave out keys that repeat their own rest, which may not be the model's. */
  function withImplied(node: number, given: readonly SourceChannel[]): SourceChannel[] {
    const missing = (['rotation', 'translation'] as const).filter((path) =>
      given.every((channel) => channel.path !== path),
    );
    return [
      ...given,
      ...missing.map((path) => constantChannel(node, path, restOf(library.nodes[node], path))),
    ];
  }

  return library.clips.map((clip) => {
    const byNode = new Map(mappings.map(({ from }): [number, SourceChannel[]] => [from, []]));
    for (const channel of clip.channels) byNode.get(channel.node)?.push(channel);
    const channels = mappings.flatMap((mapping) =>
      withImplied(mapping.from, byNode.get(mapping.from)!).map((channel) => retarget(mapping, channel)),
    );
    return { ...clip, channels };
  });
}
