import { withoutNamespace, wordsOf } from '../names.ts';
import type { ModelSource } from '../source.ts';

/** Prefixes that tools put on bones, with or without a separator. */
const TOOL_PREFIX = /^(mixamorig\d*|DEF-)/i;
/** Sketchfab numbers every node. */
const SERIAL = /_\d+$/;

type Named = Pick<ModelSource, 'nodes' | 'joints'>;

/**
 * For each of `names`, the node of `model` that it means, or -1. No node is given twice. The first `boneCount`
 * names are those of bones, which tell the prefix.
 */
export function matchBones(model: Named, names: readonly string[], boneCount: number): number[] {
  // A mesh is often named like the bone that it covers.
  const candidates = [...new Set([...model.joints, ...model.nodes.keys()])];
  const own = candidates.map((node) => model.nodes[node].name);
  const ownSpellings = spellingsFor(model.joints.length > 0 ? own.slice(0, model.joints.length) : own);
  const otherSpellings = spellingsFor(names.slice(0, boneCount));

  const matches = names.map(() => -1);
  const taken = new Set<number>();
  for (const [round, spellOwn] of ownSpellings.entries()) {
    const spellOther = otherSpellings[round];
    const free = new Map<string, number[]>();
    for (const [at, node] of candidates.entries()) {
      const key = spellOwn(own[at]);
      if (!taken.has(node) && key !== '') (free.get(key) ?? free.set(key, []).get(key)!).push(node);
    }
    for (const [at, name] of names.entries()) {
      if (matches[at] < 0) taken.add((matches[at] = free.get(spellOther(name))?.shift() ?? -1));
    }
  }
  return matches;
}

/** Ever looser ways to spell the names of a skeleton that has these `bones`. */
function spellingsFor(bones: readonly string[]): ((name: string) => string)[] {
  const isNumbered =
    bones.length > 2 && bones.filter((name) => SERIAL.test(name)).length >= bones.length * 0.9;
  const trim = (name: string): string => (isNumbered ? name.replace(SERIAL, '') : name);
  const prefix = commonPrefix(bones.map(trim));
  // A chain such as `tail_1`, `tail_2` is numbered too, so the numbers go only when nothing else has matched.
  return [
    (name) => name,
    (name) => plainName(name),
    (name) => plainName(trim(name)),
    (name) => plainName(trim(name), prefix),
  ];
}

/** Without case, separators or prefixes: `mixamorig:Left_Arm` is `leftarm`. */
function plainName(name: string, prefix = ''): string {
  const plain = plainWords(name).join('');
  return plain.startsWith(prefix) ? plain.slice(prefix.length) : plain;
}

function plainWords(name: string): string[] {
  return wordsOf(withoutNamespace(name).replace(TOOL_PREFIX, ''));
}

/** The first words that nearly all of a skeleton's names have, as in `Bip01 Spine` or `Character1_Hips`. */
function commonPrefix(names: readonly string[]): string {
  const lists = names.map(plainWords);
  const sample = lists.at(lists.length >> 1) ?? [];
  const isCommon = (length: number): boolean =>
    lists.filter((words) => sample.slice(0, length).every((word, at) => words[at] === word)).length >=
    Math.max(lists.length * 0.75, 2);
  let length = 0;
  while (length < sample.length - 1 && isCommon(length + 1)) length++;
  return sample.slice(0, length).join('');
}
