import type { Asset, ClipRole } from 'muster';
import { type AssetDefinition, defineCharacterAsset } from 'muster/server';
import type { DemoOptions } from './options.ts';

/** An asset for each kind of character. Only the first holds up a page's first frame. */
export function defineCharacters(
  { character = [], clips, config }: DemoOptions,
  extraRoles: readonly ClipRole[],
): Record<string, AssetDefinition> {
  const paths = [character].flat();
  const sources = paths.length > 0 ? paths : [undefined];
  return Object.fromEntries(
    sources.map((source, index): [string, AssetDefinition] => [
      paths.length > 1 ? `character ${index + 1} (${fileNameOf(paths[index])})` : 'character',
      defineCharacterAsset({ source, clips, config, extraRoles, reference: index === 0 ? 'hard' : 'soft' }),
    ]),
  );
}

export function kindsAmong(assets: readonly Asset[]): Asset[] {
  return assets.filter(({ kind }) => kind === 'animated');
}

/** Every visitor is sent an asset's name, so it leaves out the server's folders. */
function fileNameOf(path: string): string {
  return path.replace(/^.*[\\/]/s, '');
}
