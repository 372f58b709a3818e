import { InputError } from '@muster/shared';
import { parse } from 'pathe';
import { staysAtRest } from '../animation/channels.ts';
import { listNames, wordsOf } from '../names.ts';
import type { ModelSource, SourceClip } from '../source.ts';
import { matchBones } from './bone-names.ts';
import { retargetClips } from './retarget.ts';

/** What exporters call a clip that nobody named. */
const FILLER =
  /^(\d+|animation|anim|action|armature|take|mixamo|com|layer|base|baselayer|scene|default|unreal)$/;
/** Of the bones on either side, for two skeletons to be the same rig. */
const LEAST_SHARE = 0.5;
/** Enough for every finger of both hands. */
const MOST_BONES_NAMED = 60;

/** The model with the clips of another file, matched by bone name. */
export function addClips(model: ModelSource, library: ModelSource): ModelSource {
  if (library.clips.length === 0) throw new InputError(`${library.name}: It has no clips to add.`);
  const moving = library.clips.flatMap(({ channels }) =>
    channels.filter((channel) => !staysAtRest(channel, library.nodes[channel.node])).map(({ node }) => node),
  );
  const matches = matchSkeletons(model, library, new Set(moving));
  const nameIn = (source: ModelSource) => (node: number) => source.nodes[node].name;
  const bones = [...new Set([...library.joints, ...moving])];
  const matched = new Set(matches.values());
  const share = (nodes: readonly number[], found: Pick<Set<number>, 'has'>): number =>
    nodes.filter((node) => found.has(node)).length / nodes.length || 0;
  // Unrelated rigs often have a "root" or a "head" in common. Either side may have many more bones than the other.
  if (Math.max(share(bones, matches), share(model.joints, matched)) < LEAST_SHARE) {
    const own = model.joints.length > 0 ? model.joints : [...model.nodes.keys()];
    throw new InputError(
      `${library.name}: Too few of its bones are named like those of ${model.name}. It has ` +
        `${listNames(bones.filter((node) => !matches.has(node)).map(nameIn(library)), 4)}, and the model has ${listNames(own.filter((node) => !matched.has(node)).map(nameIn(model)), 4)}.`,
    );
  }

  const warnings = [...model.warnings];
  const unmatched = bones.filter((node) => !matches.has(node)).map(nameIn(library));
  const undriven = model.joints.filter((node) => !matched.has(node)).map(nameIn(model));
  if (unmatched.length > 0) {
    warnings.push(
      `These bones of ${library.name} are not in the model: ${listNames(unmatched, MOST_BONES_NAMED)}.`,
    );
  }
  if (undriven.length > 0) {
    warnings.push(
      `These bones are not in ${library.name}, and rest in its clips: ${listNames(undriven, MOST_BONES_NAMED)}.`,
    );
  }
  const clips = [...model.clips];
  for (const clip of retargetClips(library, model, matches)) {
    clips.push({ ...clip, name: chooseName(clip, parse(library.name).name, clips) });
  }
  return { ...model, clips, warnings };
}

/** From the library's nodes to the model's. What stands above the bones keeps the model's own units and axes. */
function matchSkeletons(
  model: ModelSource,
  library: ModelSource,
  moving: ReadonlySet<number>,
): Map<number, number> {
  const bones = library.joints.length > 0 ? library.joints : [...moving];
  const nodes = [...new Set([...bones, ...library.nodes.keys()])];
  const found = matchBones(
    model,
    nodes.map((node) => library.nodes[node].name),
    bones.length,
  );
  const joints = new Set(model.joints);
  const posed = new Set(library.joints);
  return new Map(
    nodes
      .map((node, at): [number, number] => [node, found[at]])
      .filter(([from, to]) => to >= 0 && (joints.has(to) || moving.has(from) || posed.has(from))),
  );
}

function chooseName({ name }: SourceClip, file: string, others: readonly SourceClip[]): string {
  const own = wordsOf(name).every((word) => FILLER.test(word)) ? file : name;
  const isFree = (candidate: string): boolean => !others.some((other) => other.name === candidate);
  if (isFree(own)) return own;
  let candidate = own === file ? own : `${own} (${file})`;
  for (let count = 2; !isFree(candidate); count++) candidate = `${own} (${count})`;
  return candidate;
}
