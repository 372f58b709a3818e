import { type AssetKind, CLIP_ROLES, type ClipRole, InputError, type TraversalMarks } from '@muster/shared';
import type { ModelSource } from '../source.ts';
import type { Fit } from './fit.ts';
import { guessClip } from './roles.ts';

export interface BakeOptions {
  readonly kind: AssetKind;
  /** What an `animated` model needs clips for. Default: idle, walk, run and attack. */
  readonly roles?: readonly ClipRole[];
  /** The clip of a role, by name or by index. Default: guessed from the names. */
  readonly cast?: Readonly<Partial<Record<ClipRole, string | number>>>;
  /** More clips to bake than those of the roles, by name or by index. Default: none. */
  readonly extraClips?: readonly (string | number)[] | 'all';
  /** The clips that cross an obstacle, by name. They are always baked, and come last. Default: none. */
  readonly traversals?: Readonly<Record<string, TraversalMarks>>;
  /** Baked frames a second, at least. Default: 30, and up to 120 for a clip too quick for that. */
  readonly fps?: number;
  /** Scales the standing model to this size, stands it on y = 0 and centres it. Default: the file's units. */
  readonly fit?: Fit;
  /** Which way it faces in its file, in radians from +Z towards +X. Default: with `fit`, the way it walks. */
  readonly facing?: number;
  /** Parts to leave out, by the name of a node, mesh or material. `*` stands for any text. Default: none. */
  readonly hide?: readonly string[];
  /** Parts to keep, whatever `hide` says, in place of other items in the same hand. Default: none. */
  readonly show?: readonly string[];
  /** Keeps every part, even the rival items of a hand. Default: false. */
  readonly allParts?: boolean;
  /** Whether to build simpler meshes for distant views. Default: true. */
  readonly lods?: boolean;
  /** Takes the mesh as the coarsest level of a sphere, whose finer levels the GPU makes. Default: false. */
  readonly sphere?: boolean;
}

export const USUAL_ROLES: readonly ClipRole[] = ['idle', 'walk', 'run', 'attack'];
const KINDS: readonly AssetKind[] = ['mesh', 'model', 'animated'];
const CHARACTER_FIT: Fit = { height: 1.8, width: 2 };

/** For a model that no scene has asked for: a character if it can move, with every role that it has a clip for. */
export function defaultBakeOptions(
  { clips, joints }: ModelSource,
  kind: AssetKind = clips.length > 0 || joints.length > 0 ? 'animated' : 'model',
): BakeOptions {
  if (kind !== 'animated') return { kind };
  const roles = CLIP_ROLES.filter((role) => USUAL_ROLES.includes(role) || guessClip(clips, role));
  return { kind, roles, fit: CHARACTER_FIT };
}

export function checkOptions({ kind, roles, fps, fit, facing = 0, sphere }: BakeOptions): void {
  if (!KINDS.includes(kind)) {
    throw new InputError(
      `The kind of a bake must be one of ${KINDS.join(', ')}, not ${JSON.stringify(kind)}.`,
    );
  }
  if (fit && ('scale' in fit ? fit.scale : fit.height) === undefined) {
    throw new InputError('The fit of a bake needs a height or a scale.');
  }
  for (const [name, value] of Object.entries({ fps, ...fit })) {
    if (value !== undefined && !(value > 0 && value < Infinity)) {
      throw new InputError(`The ${name} of a bake must be above 0, not ${value}.`);
    }
  }
  if (!Number.isFinite(facing)) throw new InputError(`The facing of a bake must be an angle, not ${facing}.`);
  if (kind === 'animated' && sphere) throw new InputError('An animated model cannot be baked as a sphere.');
  if (kind === 'animated' && roles?.length === 0) {
    throw new InputError('An animated model needs at least one role.');
  }
}
