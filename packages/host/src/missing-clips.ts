import type { Arena } from '@muster/net-server';
import { printable } from '@muster/shared';

/** One line, however many of the chooser's clips the players' model lacks. */
export function warnOfMissingClips(arena: Arena, log: Pick<Console, 'warn'>): void {
  const { missing, byName } = arena.mover.traversals;
  if (missing.length === 0) return;
  const lack =
    byName.size === 0
      ? 'has no clips for crossing obstacles, so it crosses them with its jump clip'
      : `lacks ${missing.join(', ')}. Where none of its clips fits, it crosses an obstacle with its jump clip`;
  log.warn(
    printable(`${arena.character.name}: it ${lack}. Mark such clips under "traversals" in its config.`),
  );
}
