import { type BakeOptions, defaultBakeOptions, diskFiles, type OpenModel, openModel } from '@muster/assets';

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
): Promise<{ open: OpenModel; options: BakeOptions }> {
  const { source, overrides, baked } = await openModel({ model, clips, config }, diskFiles);
  return {
    // A flag wins over a config, and over what a baked file has.
    open: {
      source,
      overrides: { ...overrides, fps: fps ?? overrides.fps },
      baked: fps || rolesOnly ? null : baked,
    },
    options: { ...defaultBakeOptions(source), extraClips: rolesOnly ? [] : 'all' },
  };
}
