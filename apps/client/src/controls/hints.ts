import { PLAYER_CONTEXT, type Session, SPECTATOR_CONTEXT } from 'muster/browser';
import { create, element } from '../elements.ts';
import { describeKeys, describePlayKey, WAYS } from './key-names.ts';

/** The class says whether it holds only with the 3D picture, or only with the map in its place. */
type Hint = [keys: string, meaning: string, only?: 'with-picture' | 'with-map'];

function hintsForWatching(session: Session): Hint[] {
  const keys = (...names: string[]): string => describeKeys(session, SPECTATOR_CONTEXT, ...names);
  const command = session.connection.manifest.page?.command;
  return [
    ['Drag', 'turn', 'with-picture'],
    ['Wheel', 'zoom', 'with-picture'],
    [`${keys(...WAYS)} ${keys('down', 'up')}`.trim(), 'move', 'with-picture'],
    ['Click', command ? `select or ${command}` : 'select', 'with-picture'],
    [command ? 'Click' : '', command ?? '', 'with-map'],
    [describePlayKey(session), 'play'],
  ];
}

function hintsForPlaying(session: Session): Hint[] {
  const keys = (...names: string[]): string => describeKeys(session, PLAYER_CONTEXT, ...names);
  return [
    session.controls.isPointerLocked
      ? ['Esc', 'free the mouse', 'with-picture']
      : ['Click', 'take the mouse', 'with-picture'],
    [keys(...WAYS), 'move'],
    ...['jump', 'sprint', 'crouch', 'slash', 'throw'].map((name): Hint => [keys(name), name]),
    [describePlayKey(session), 'watch'],
  ];
}

export function showHints(session: Session): void {
  const hints = session.controls.isPlaying ? hintsForPlaying(session) : hintsForWatching(session);
  element('hints', HTMLElement).replaceChildren(
    ...hints.flatMap(([keys, meaning, only]) => {
      if (!keys) return [];
      const hint = create('span', '', only);
      hint.append(create('kbd', keys), ` ${meaning}`);
      return hint;
    }),
  );
  for (const [id, title, mapping] of [
    ['camera-mode', 'Switch between orbiting and flying', 'camera'],
    ['deselect', 'Deselect', 'deselect'],
  ]) {
    const key = describeKeys(session, SPECTATOR_CONTEXT, mapping);
    element(id, HTMLElement).title = key ? `${title} (${key})` : title;
  }
}
