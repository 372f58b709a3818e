import type { AssetKind, RiggedModel } from '@muster/shared';
import type { Fit } from '../bake/fit.ts';
import { type BakeOptions, defaultBakeOptions } from '../bake/options.ts';
import { overrideOptions } from '../config/apply.ts';
import type { ModelFiles } from '../files.ts';
import { type Inspection, inspectModel, type PoseRequest } from '../inspect/inspect.ts';
import { type OpenModel, openModel } from '../open.ts';
import { prepareModel } from '../prepare.ts';
import { diskFiles } from './read.ts';

/** How to bake a file. Each of these wins over a config. */
export interface ModelFileOptions {
  /** The paths of files whose clips are added to the model's, by bone name. Default none. */
  readonly clips?: readonly string[];
  /** The path of a JSON config, which chooses roles, parts, attachments and more. Default none. */
  readonly config?: string;
  /** Default: `animated` for a file with a skin or clips, and else `model`. */
  readonly kind?: AssetKind;
  /** Scales it, stands it on y = 0 and centres it. Default: 1.8 m high if `animated`, and else the file's units. */
  readonly fit?: Fit;
  /** Baked frames a second, at least. Default: 30, and up to 120 for a clip too quick for that. */
  readonly fps?: number;
  /** Bakes only the roles' clips, and the config's `extraClips`. Default false, for every clip. */
  readonly rolesOnly?: boolean;
}

/**
 * Bakes a glTF, a GLB, a baked file or a config that names one, as `muster bake` does. The warnings are sentences for
 * the model's author. A bad file or option rejects with an `InputError`.
 */
export async function bakeModelFile(
  path: string,
  options: ModelFileOptions = {},
): Promise<{ model: RiggedModel; warnings: string[] }> {
  const { open, base } = await openForBake(path, options, diskFiles);
  const { model, warnings } = await prepareModel(open, base);
  return { model, warnings };
}

/** Says what a file holds and what `bakeModelFile` makes of it, as `muster inspect --json` does. */
export async function inspectModelFile(
  path: string,
  options: ModelFileOptions & PoseRequest = {},
): Promise<Inspection> {
  const { open, base } = await openForBake(path, options, diskFiles);
  return inspectModel(open, base, options);
}

/** The two arguments of `prepareModel`. */
export async function openForBake(
  model: string,
  { clips, config, kind, fit, fps, rolesOnly }: ModelFileOptions,
  files: ModelFiles,
): Promise<{ open: OpenModel; base: BakeOptions }> {
  const open = await openModel({ model, clips, config }, files);
  return {
    open: {
      ...open,
      overrides: overrideOptions(open.overrides, { fit, fps }),
      // Only a new bake can drop a baked file's clips.
      isAlone: open.isAlone && !rolesOnly,
    },
    base: { ...defaultBakeOptions(open.source, kind), extraClips: rolesOnly ? [] : 'all' },
  };
}
