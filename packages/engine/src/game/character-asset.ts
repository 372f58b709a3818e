import { ART_URL, createKnightGlb, KNIGHT_TRAVERSALS } from '@muster/art';
import type { AssetDefinition } from '@muster/host';
import { type ClipRole, PLAYER_ROLES } from '@muster/shared';

/** A model fitted to human size, with the clips that a crowd and a player need. Without a source, it is the knight. */
export function defineCharacter(
  { source, ...rest }: Partial<Pick<AssetDefinition, 'source' | 'clips' | 'config' | 'reference'>>,
  moreRoles: readonly ClipRole[],
): AssetDefinition {
  return {
    ...rest,
    source: source ?? createKnightGlb,
    kind: 'animated',
    roles: ['idle', 'walk', 'run', 'attack', ...moreRoles, ...PLAYER_ROLES],
    ...(source === undefined && { traversals: KNIGHT_TRAVERSALS, sourceCode: [ART_URL] }),
    fit: { height: 1.8, width: 2 },
  };
}
