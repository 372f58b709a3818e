import { CLIP_ROLES, type ClipRole, type ClipTable, isPlayerRole } from '@muster/shared';
import type { ModelSource, SourceClip } from '../source.ts';
import { findClip } from './find-clip.ts';
import { type BakeOptions, USUAL_ROLES } from './options.ts';
import { guessClip } from './roles.ts';

const STAND_INS: Record<ClipRole, readonly ClipRole[]> = {
  idle: ['walk'],
  walk: ['run', 'idle'],
  run: ['walk', 'idle'],
  attack: ['idle', 'walk'],
  hit: ['idle', 'walk'],
  death: ['hit', 'idle', 'walk'],
  jump: ['fall', 'idle', 'walk'],
  fall: ['idle', 'walk'],
  land: ['idle', 'walk'],
  crouch: ['idle', 'walk'],
  sneak: ['walk', 'run', 'idle'],
  sprint: ['run', 'walk', 'idle'],
  throw: ['attack', 'idle', 'walk'],
};

/** The roles whose clips are played as fast as the character moves. */
export const GAIT_ROLES: readonly ClipRole[] = ['walk', 'run', 'sneak', 'sprint'];

const REST_CLIP: SourceClip = { name: 'rest pose', start: 0, duration: 0, channels: [] };

export interface Casting {
  /** The clips to bake, each once. */
  readonly clips: readonly SourceClip[];
  readonly roles: ClipTable['roles'];
  readonly standIns?: ClipTable['standIns'];
}

/** When every clip is baked they keep the file's order. Otherwise those of the roles come first, and the marked ones last. */
export function castClips(
  source: Pick<ModelSource, 'name' | 'clips'>,
  { roles = USUAL_ROLES, cast = {}, extraClips = [] }: Omit<BakeOptions, 'kind'>,
  warnings: string[],
): Casting {
  const marked = source.clips.filter(({ traversal }) => traversal);
  // "Vault_Run" is no run.
  const unmarked = source.clips.filter(({ traversal }) => !traversal);
  function own(role: ClipRole): SourceClip | undefined {
    if (cast[role] !== undefined) return findClip(source, cast[role]);
    const guess = guessClip(unmarked, role) ?? (role === 'jump' ? guessClip(marked, role) : undefined);
    // Some call a death "Fall".
    return role === 'fall' && guess === own('death') ? undefined : guess;
  }

  const standIns: ClipRole[] = [];
  function standIn(role: ClipRole): SourceClip {
    standIns.push(role);
    if (unmarked.length === 0) return REST_CLIP;
    const moving = unmarked.find(({ duration }) => duration > 0);
    const clip = STAND_INS[role].map(own).find(Boolean) ?? moving ?? unmarked[0];
    if (!isPlayerRole(role)) warnings.push(`No clip is named like "${role}", so "${clip.name}" stands in.`);
    return clip;
  }

  if (source.clips.length === 0) warnings.push('It has no animation, so it stands still in every role.');
  const wanted = new Set([...roles, ...CLIP_ROLES.filter((role) => cast[role] !== undefined)]);
  const chosen = [...wanted].map((role) => ({ role, clip: own(role) ?? standIn(role) }));
  const lacking = standIns.filter(isPlayerRole);
  if (lacking.length > 0 && source.clips.length > 0)
    warnings.push(
      `Other clips stand in for a player's ${lacking.join(', ')}. Name your own under "roles" in its config.`,
    );
  const [before, after] =
    extraClips === 'all' ? [source.clips, []] : [[], extraClips.map((clip) => findClip(source, clip))];
  const clips = [...new Set([...before, ...chosen.map(({ clip }) => clip), ...after, ...marked])];
  return {
    clips,
    roles: Object.fromEntries(chosen.map(({ role, clip }) => [role, clips.indexOf(clip)])),
    ...(standIns.length > 0 && { standIns }),
  };
}

/** Such as `idle = "Idle", walk = "Walking_A"`. A player's stand-ins are left out. */
export function describeRoles({ clips, roles, standIns = [] }: ClipTable): string {
  const cast = CLIP_ROLES.filter(
    (role) => roles[role] !== undefined && !(isPlayerRole(role) && standIns.includes(role)),
  );
  return cast.map((role) => `${role} = "${clips[roles[role]!].name}"`).join(', ');
}
