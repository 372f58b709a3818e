import {
  type BakeOptions,
  defaultBakeOptions,
  type ModelFiles,
  type OpenModel,
  openModel,
} from '@muster/assets';

export interface BakeFlags {
  readonly clips?: readonly string[];
  readonly config?: string;
  readonly fps?: number;
  readonly rolesOnly?: boolean;
  readonly json?: boolean;
}

export async function openForBake(
  model: string,
  { clips, config, fps, rolesOnly }: BakeFlags,
  files: ModelFiles,
): Promise<{ open: OpenModel; options: BakeOptions }> {
  const open = await openModel({ model, clips, config }, files);
  const { source, overrides, isAlone } = open;
  return {
    // A flag wins over a config, and only a new bake can drop a baked file's clips.
    open: { ...open, overrides: { ...overrides, fps: fps ?? overrides.fps }, isAlone: isAlone && !rolesOnly },
    options: { ...defaultBakeOptions(source), extraClips: rolesOnly ? [] : 'all' },
  };
}
