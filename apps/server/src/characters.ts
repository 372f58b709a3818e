import { createKnightGlb } from '@muster/art';
import type { AssetDefinition } from '@muster/host';
import type { DemoOptions } from './options.ts';

/** An asset for each kind of character. Only the first holds up a page's first frame. */
export function defineCharacters({
  character = [],
  clips,
  config,
}: DemoOptions): Record<string, AssetDefinition> {
  const paths = [character].flat();
  const sources = paths.length > 0 ? paths : [createKnightGlb];
  return Object.fromEntries(
    sources.map((source, index): [string, AssetDefinition] => [
      paths.length > 1 ? `character ${index + 1} (${fileNameOf(paths[index])})` : 'character',
      {
        source,
        clips,
        config,
        kind: 'animated',
        reference: index === 0 ? 'hard' : 'soft',
        roles: ['idle', 'walk', 'run', 'attack'],
        fit: { height: 1.8, width: 2 },
      },
    ]),
  );
}

/** Every visitor is sent an asset's name, so it leaves out the server's folders. */
function fileNameOf(path: string): string {
  return path.replace(/^.*[\\/]/s, '');
}
