import { COMMON_CONTEXT, PLAYER_CONTEXT, type Session } from 'muster/browser';
import type { MappingContext } from 'muster/input';
import { element } from './elements.ts';

/** The players' mappings that not every game has a use for, and what they need. */
const NEEDS: Readonly<Record<string, string>> = {
  slash: 'slash',
  throw: 'throw',
  fly: 'flight',
  up: 'flight',
  down: 'flight',
};

export function titleOf({ connection }: Session): string {
  return connection.manifest.page?.title || 'Muster';
}

/** Of `players`, `flight`, `slash` and `throw`, those that the server's game has. */
export function featuresOf({ connection }: Session): ReadonlySet<string> {
  const { play, page } = connection.manifest;
  if (!play) return new Set();
  const canFly = 'canFly' in play.movement && play.movement.canFly === true;
  return new Set(['players', ...(canFly ? ['flight'] : []), ...(page?.actions ?? [])]);
}

export function offersMapping(session: Session, context: MappingContext, name: string): boolean {
  if (context !== PLAYER_CONTEXT && context !== COMMON_CONTEXT) return true;
  return featuresOf(session).has(NEEDS[name] ?? 'players');
}

/** Names the page after the game, and hides each element whose `data-needs` the game lacks. */
export function showGame(session: Session): void {
  const heading = element('title', HTMLHeadingElement);
  document.title = heading.title = heading.textContent = titleOf(session);
  const features = featuresOf(session);
  for (const each of document.querySelectorAll<HTMLElement>('[data-needs]')) {
    each.hidden = !features.has(each.dataset.needs!);
  }
}
