import { type Matrix, restPose, worldMatrices } from '@muster/shared';
import { mat4d, quatd, vec3d } from 'wgpu-matrix';
import { restOf } from '../animation/channels.ts';
import { quantile } from '../geometry/measure.ts';
import type { ModelSource } from '../source.ts';

/** Two rests are one stance if no bone is turned by more than this between them, in radians. */
const SAME_STANCE = 0.2;

/** How one bone's keys change on the way from the library's skeleton to the model's. */
export interface BoneMapping {
  readonly from: number;
  readonly to: number;
  /** Between the two parents' axes. */
  readonly turn: Float64Array;
  /** Between their units. */
  readonly stretch: number;
  /** Added to a translation once it is turned and stretched, so that the bone keeps the model's length. */
  readonly shift: Float64Array;
}

/** `matches` gives the model's node for each of the library's bones. */
export function mapBones(
  library: ModelSource,
  model: ModelSource,
  matches: ReadonlyMap<number, number>,
): BoneMapping[] {
  const [fromParent, toParent] = [library, model].map(({ nodes }) => {
    const worlds = worldMatrices(nodes, restPose(nodes));
    return (node: number): Matrix => worlds[nodes[node].parent] ?? mat4d.identity();
  });
  const belowMatch: boolean[] = [];
  for (const { parent } of library.nodes) belowMatch.push(belowMatch[parent] || matches.has(parent));
  const lower = [...matches].filter(([from]) => belowMatch[from]);

  const lengthOf = ({ nodes }: ModelSource, node: number, parent: Matrix): number =>
    Math.hypot(...restOf(nodes[node], 'translation')) * unitOf(parent);
  const ratios = lower
    .map(([from, to]) => lengthOf(model, to, toParent(to)) / lengthOf(library, from, fromParent(from)))
    .filter((ratio) => ratio > 0 && ratio < Infinity);
  const size = ratios.length > 0 ? quantile(ratios, 0.5) : 1;

  /** The angle between a bone's two rests, with the library's turned first. */
  function gapOf(from: number, to: number, turn = quatd.identity()): number {
    const turned = quatd.multiply(turn, restOf(library.nodes[from], 'rotation'));
    return 2 * Math.acos(Math.min(Math.abs(quatd.dot(turned, restOf(model.nodes[to], 'rotation'))), 1));
  }
  // A library's rest is often the first frame of a clip. If that sits, its hips say nothing of its legs' length.
  const unshifted = lower.some(([from, to]) => gapOf(from, to) > SAME_STANCE) ? findTrunk(model) : [];

  return [...matches].map(([from, to]) => {
    const ratio = (size * unitOf(fromParent(from))) / unitOf(toParent(to));
    const stretch = Number.isFinite(ratio) ? ratio : 1;
    const between = quatd.multiply(quatd.inverse(rotationOf(toParent(to))), rotationOf(fromParent(from)));
    // An armature that was turned on purpose, with its bones as they were, should turn the clips too.
    const turn = !belowMatch[from] && gapOf(from, to, between) < gapOf(from, to) ? between : quatd.identity();
    const mapped = vec3d.scale(
      vec3d.transformQuat(restOf(library.nodes[from], 'translation'), turn),
      stretch,
    );
    const shift = unshifted.includes(to)
      ? vec3d.create()
      : vec3d.sub(restOf(model.nodes[to], 'translation'), mapped);
    return { from, to, turn, stretch, shift };
  });
}

/** How long one of a matrix's units is, on average over its axes. */
export function unitOf(matrix: Matrix): number {
  return Math.cbrt(Math.abs(mat4d.determinant(matrix)));
}

/** The nodes from the top down to the hips: those that nearly every limb hangs from. */
function findTrunk({ nodes, parts }: ModelSource): number[] {
  const used = new Set<number>();
  for (const { node, skin, vertices } of parts) {
    if (!skin) used.add(node);
    else
      for (let lane = 0; lane < vertices.joints.length; lane += 4)
        used.add(skin.joints[vertices.joints[lane]]);
  }
  // Each limb counts once, by its tip.
  const tips = new Uint32Array(nodes.length);
  let allTips = 0;
  for (let node = nodes.length - 1; node >= 0; node--) {
    if (tips[node] === 0 && used.has(node)) allTips += tips[node] = 1;
    if (nodes[node].parent >= 0) tips[nodes[node].parent] += tips[node];
  }
  return [...nodes.keys()].filter((node) => tips[node] > allTips * 0.9);
}

function rotationOf(matrix: Matrix): Float64Array {
  const unscaled = mat4d.scale(matrix, vec3d.inverse(mat4d.getScaling(matrix)));
  return quatd.normalize(quatd.fromMat(unscaled));
}
