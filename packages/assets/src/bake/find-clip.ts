import { CLIP_ROLES, InputError } from '@muster/shared';
import { suggest, withoutNamespace } from '../names.ts';
import type { ModelSource, SourceClip } from '../source.ts';
import type { BakeOptions } from './options.ts';
import { guessClip } from './roles.ts';

/** A number is an index. Text is a name, or else an index, a name in any case or without its prefix, or a role. */
export function findClip(
  { name, clips }: Pick<ModelSource, 'name' | 'clips'>,
  wanted: string | number,
  cast: BakeOptions['cast'] = {},
): SourceClip {
  const text = String(wanted);
  const fold = (each: string): string => withoutNamespace(each).normalize().toLowerCase().trim();
  const role = CLIP_ROLES.find((each) => each === fold(text));
  const isName = clips.some((each) => each.name === text);
  if (role && cast[role] !== undefined && !isName) return findClip({ name, clips }, cast[role]);
  const atIndex = /^\d+$/.test(text) ? clips.at(Number(text)) : undefined;
  const clip =
    typeof wanted === 'number'
      ? atIndex
      : (clips.find((each) => each.name === text) ??
        atIndex ??
        clips.find((each) => fold(each.name) === fold(text)) ??
        (role && guessClip(clips, role)));
  if (clip) return clip;
  const hint =
    /^\d+$/.test(text) && clips.length > 0
      ? `They are numbered from 0 to ${clips.length - 1}.`
      : suggest(
          text,
          clips.map((each) => each.name),
        );
  throw new InputError(`${name} has no clip "${text}". ${hint}`);
}
