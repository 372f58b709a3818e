import { ART_URL, createKnightGlb, KNIGHT_TRAVERSALS } from '@muster/art';
import type { AssetDefinition } from '@muster/host';
import { type ClipRole, PLAYER_ROLES } from '@muster/shared';
import type { CharacterKind } from './definition.ts';
import { pathOf, sourceOf } from './file-path.ts';

/** What `defineCharacterAsset` takes. */
export interface CharacterAssetOptions
  extends Pick<CharacterKind, 'source' | 'clips' | 'config'>, Pick<AssetDefinition, 'reference'> {
  /** The clips that it needs beyond idle, walk, run, attack and a player's. Default: hit and death. */
  readonly extraRoles?: readonly ClipRole[];
}

/** For a `Game`'s assets, a character as `defineGame` makes it: of human size, with a crowd's clips and a player's. */
export function defineCharacterAsset(options: CharacterAssetOptions = {}): AssetDefinition {
  const { source, clips, config, reference, extraRoles = ['hit', 'death'] } = options;
  return {
    source: source === undefined ? createKnightGlb : sourceOf(source),
    clips: clips?.map(pathOf),
    config: config && pathOf(config),
    reference,
    kind: 'animated',
    roles: ['idle', 'walk', 'run', 'attack', ...extraRoles, ...PLAYER_ROLES],
    ...(source === undefined && { traversals: KNIGHT_TRAVERSALS, sourceCode: [ART_URL] }),
    fit: { height: 1.8, width: 2 },
  };
}
