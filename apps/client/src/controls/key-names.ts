import { COMMON_CONTEXT, type Session } from 'muster/browser';
import type { MappingContext } from 'muster/input';
import { offersMapping } from '../game.ts';

export const WAYS = ['forward', 'left', 'back', 'right'];

/** The first key of each of these mappings, run together if they are single letters. Empty if the game has none. */
export function describeKeys(session: Session, context: MappingContext, ...mappings: string[]): string {
  const { controls } = session;
  const { bindings } = controls;
  // Until the mouse is taken, that is what a click does.
  const taken = controls.isPlaying && !controls.isPointerLocked ? 'MouseLeft' : null;
  const names = mappings.flatMap((name) => {
    const key = bindings
      .find(context, name)
      .map((binding) => bindings.keyOf(binding))
      .find((each) => each && each !== taken);
    return key && offersMapping(session, context, name) ? controls.nameOf(key) : [];
  });
  return names.join(names.every((name) => name.length === 1) ? '' : ' / ');
}

export function describePlayKey(session: Session): string {
  return describeKeys(session, COMMON_CONTEXT, 'play');
}
