import { createBallGlb, createGroundGlb, createKnightGlb, createTowerGlb } from '@muster/art';
import { bakeModel, type BakeResult, type ModelSource, readModelBytes, readModelFile } from '@muster/assets';
import { type AssetKind, CLIP_ROLES, type ClipRole, InputError } from '@muster/shared';

const BUILT_IN = new Map<string, () => Promise<Uint8Array>>([
  ['knight', createKnightGlb],
  ['tower', createTowerGlb],
  ['ball', createBallGlb],
  ['ground', createGroundGlb],
]);

/** Always baked, so that a model is fitted and framed alike whichever of them is shown. */
const USUAL_ROLES: readonly ClipRole[] = ['idle', 'walk', 'run', 'attack'];

export interface LoadOptions {
  /** Default: `animated` for a model with clips. */
  kind?: AssetKind;
  /** Names, roles or indices in the file. Default: every clip. */
  clip?: string[];
}

export interface LoadedModel extends BakeResult {
  /** The baked clips that were asked for, in order. */
  readonly clips: number[];
}

/** `subject` is a built-in model's name or a path. */
export async function loadModel(subject: string, options: LoadOptions): Promise<LoadedModel> {
  const create = BUILT_IN.get(subject);
  const source = create ? await readModelBytes(await create(), subject) : await readModelFile(subject);
  const kind = options.kind ?? (source.clips.length > 0 ? 'animated' : 'model');
  if (options.clip && kind !== 'animated') {
    throw new InputError(`${source.name} has no baked clip "${options.clip[0]}": it is baked as a ${kind}.`);
  }
  const wanted = options.clip?.map((text) => findClip(source, text));
  const { model, warnings } = await bakeModel(source, {
    kind,
    roles: [...new Set([...USUAL_ROLES, ...(wanted ?? []).flatMap(({ role }) => role ?? [])])],
    extraClips: (wanted ?? source.clips).flatMap(({ name }) => name ?? []),
    // A file may be in any units, and stand anywhere.
    fit: create ? undefined : { height: 1.8, width: 2.5 },
  });
  const clips = wanted?.map(({ name, role }) =>
    role ? model.roles[role]! : model.clips.findIndex((clip) => clip.name === name),
  );
  return { model, warnings, clips: clips ?? [...model.clips.keys()] };
}

function findClip({ name: modelName, clips }: ModelSource, text: string): { name?: string; role?: ClipRole } {
  const named = clips.find(({ name }) => name.toLowerCase() === text.toLowerCase());
  const role = CLIP_ROLES.find((each) => each === text);
  if (role && !named) return { role };
  const clip = named ?? clips.find((_, index) => String(index) === text);
  if (clip) return { name: clip.name };
  const known = clips.map(({ name }) => name).join(', ') || 'none';
  throw new InputError(`${modelName} has no clip "${text}". It has: ${known}.`);
}
