import { type Matrix, restPose, worldMatrices } from '@muster/shared';
import { mat4d, quatd, vec3d } from 'wgpu-matrix';
import { constantChannel, restOf, staysAtRest } from '../animation/channels.ts';
import { quantile } from '../geometry/measure.ts';
import type { ModelSource, SourceChannel, SourceClip } from '../source.ts';

/** How one bone's keys change on the way from the library's skeleton to the model's. */
interface Mapping {
  readonly from: number;
  readonly to: number;
  /** Between the two parents' axes. */
  readonly turn: Float64Array;
  /** Between their units. */
  readonly stretch: number;
  readonly isTop: boolean;
}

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

  function retarget({ from, to, turn, stretch, isTop }: Mapping, given: readonly SourceChannel[]) {
    const [source, target] = [library.nodes[from], model.nodes[to]];
    // Exporters leave out keys that repeat their own rest, which may not be the model's.
    const implied = (['rotation', 'translation'] as const)
      .filter((path) => !given.some((channel) => channel.path === path))
      .map((path) => constantChannel(from, path, restOf(source, path)));
    return [...given, ...implied].flatMap((channel) => {
      const { path } = channel;
      // A bone keeps the model's own length and size, unless the clip changes them.
      if (path !== 'rotation' && !(isTop && path === 'translation') && staysAtRest(channel, source))
        return [];
      const values = channel.values.slice();
      const [fromScale, toScale] = [restOf(source, 'scale'), restOf(target, 'scale')];
      for (let at = 0; at < values.length; at += path === 'rotation' ? 4 : 3) {
        const key = values.subarray(at, at + (path === 'rotation' ? 4 : 3));
        if (path === 'rotation') key.set(quatd.multiply(turn, key));
        else if (path === 'translation') key.set(vec3d.scale(vec3d.transformQuat(key, turn), stretch));
        else
          key.set(key.map((value, axis) => value * (fromScale[axis] ? toScale[axis] / fromScale[axis] : 1)));
      }
      return { ...channel, node: to, values };
    });
  }

  return library.clips.map((clip) => {
    const byNode = new Map(mappings.map(({ from }): [number, SourceChannel[]] => [from, []]));
    for (const channel of clip.channels) byNode.get(channel.node)?.push(channel);
    return { ...clip, channels: mappings.flatMap((mapping) => retarget(mapping, byNode.get(mapping.from)!)) };
  });
}

function mapBones(library: ModelSource, model: ModelSource, matches: ReadonlyMap<number, number>): Mapping[] {
  const [fromParent, toParent] = [library, model].map(({ nodes }) => {
    const worlds = worldMatrices(nodes, restPose(nodes));
    return (node: number): Matrix => worlds[nodes[node].parent] ?? mat4d.identity();
  });
  const belowMatch: boolean[] = [];
  for (const { parent } of library.nodes) belowMatch.push(belowMatch[parent] || matches.has(parent));

  const lengthOf = ({ nodes }: ModelSource, node: number, parent: Matrix): number =>
    Math.hypot(...restOf(nodes[node], 'translation')) * unitOf(parent);
  const ratios = [...matches]
    .filter(([from]) => belowMatch[from])
    .map(([from, to]) => lengthOf(model, to, toParent(to)) / lengthOf(library, from, fromParent(from)))
    .filter((ratio) => ratio > 0 && ratio < Infinity);
  const size = ratios.length > 0 ? quantile(ratios, 0.5) : 1;

  return [...matches].map(([from, to]) => {
    const stretch = (size * unitOf(fromParent(from))) / unitOf(toParent(to));
    const isTop = !belowMatch[from];
    const between = quatd.multiply(quatd.inverse(rotationOf(toParent(to))), rotationOf(fromParent(from)));
    const [fromRest, toRest] = [restOf(library.nodes[from], 'rotation'), restOf(model.nodes[to], 'rotation')];
    const agreement = (rotation: ArrayLike<number>): number =>
      Math.abs(quatd.dot(Array.from(rotation), toRest));
    // An armature that was turned on purpose, with its bones as they were, should turn the clips too.
    const helps = isTop && agreement(quatd.multiply(between, fromRest)) > agreement(fromRest);
    return {
      from,
      to,
      isTop,
      turn: helps ? between : quatd.identity(),
      stretch: Number.isFinite(stretch) ? stretch : 1,
    };
  });
}

/** How long one of a matrix's units is, on average over its axes. */
export function unitOf(matrix: Matrix): number {
  return Math.cbrt(Math.abs(mat4d.determinant(matrix)));
}

function rotationOf(matrix: Matrix): Float64Array {
  const unscaled = mat4d.scale(matrix, vec3d.inverse(mat4d.getScaling(matrix)));
  return quatd.normalize(quatd.fromMat(unscaled));
}
