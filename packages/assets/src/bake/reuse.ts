import { CLIP_ROLES, type RiggedModel } from '@muster/shared';
import type { ModelSource } from '../source.ts';
import type { BakeResult } from './bake.ts';
import { castClips } from './casting.ts';
import { findClip } from './find-clip.ts';
import type { BakeOptions } from './options.ts';

/** The size, facing and roles that were chosen for a baked model, so that baking its `source` again keeps them. */
export function choicesOf(model: RiggedModel, source: ModelSource): Omit<BakeOptions, 'kind'> {
  const { scale, yaw } = model.skeleton.placement;
  const roles = CLIP_ROLES.filter((role) => model.roles[role] !== undefined);
  // A guess or a stand-in is no choice: an added clip may suit the role better.
  const guessed = castClips(source, { roles, extraClips: 'all' }, []).roles;
  const chosen = roles.filter((role) => model.roles[role] !== guessed[role]);
  return {
    cast: Object.fromEntries(chosen.map((role) => [role, model.roles[role]])),
    fit: isFitted(model) ? { scale } : undefined,
    facing: isFitted(model) || yaw !== 0 ? 0 - yaw : undefined,
  };
}

/** The baked model with stand-ins for any roles that it lacks, or null if it must be baked again for `options`. */
export function reuseBake(model: RiggedModel, source: ModelSource, options: BakeOptions): BakeResult | null {
  const { kind, fit, fps, facing, hide = [], extraClips = [] } = options;
  const changes = fps !== undefined || facing !== undefined || hide.length > 0 || (fit && !isFitted(model));
  if (kind !== model.kind || changes) return null;
  const sourceClips = [...model.clips.keys()];
  if (kind !== 'animated') return { model, sourceClips, warnings: [] };

  if (extraClips !== 'all') for (const clip of extraClips) findClip(source, clip);
  const warnings: string[] = [];
  const cast = { ...model.roles, ...options.cast };
  const { roles } = castClips(source, { ...options, cast, extraClips: 'all' }, warnings);
  // Only a bake measures a gait's stride.
  if (roles.walk !== model.roles.walk || roles.run !== model.roles.run) return null;
  return { model: { ...model, roles }, sourceClips, warnings };
}

function isFitted({ skeleton: { placement } }: RiggedModel): boolean {
  return placement.scale !== 1 || placement.offset.some((value) => value !== 0);
}
