import { PLAYER_CONTEXT, type Session, SPECTATOR_CONTEXT } from 'muster/browser';
import { describeKeys, describePlayKey, WAYS } from './controls/key-names.ts';
import { create, element, setText } from './elements.ts';
import { titleOf } from './game.ts';

const ABOUT = 'A live crowd. The server moves every character, and each tab sees the same ones.';

type Words = readonly (string | HTMLElement)[];

/** Nothing, if no key is bound. */
function withKeys(before: string, keys: string, after: string): Words {
  return keys ? [before, create('kbd', keys), after] : [];
}

/** Both ways of saying it. CSS shows the one for the device that was used last. */
function byDevice(mouse: Words, touch: Words): HTMLElement[] {
  return Object.entries({ 'by-mouse': mouse, 'by-touch': touch }).map(([className, words]) => {
    const span = create('span', '', className);
    span.append(...words);
    return span;
  });
}

function describeWatching(session: Session, hasPicture: boolean): HTMLElement[] {
  const command = session.connection.manifest.page?.command;
  if (!hasPicture) {
    const describe = (verb: string): Words => [
      `Each mark is a character.${command ? ` ${verb} the map to ${command}.` : ''}`,
    ];
    return byDevice(describe('Click'), describe('Tap'));
  }
  const aims = `a character to select it${command ? `, or the ground to ${command}` : ''}.`;
  const moving = withKeys(' Move with ', describeKeys(session, SPECTATOR_CONTEXT, ...WAYS), '.');
  return byDevice(
    ['Drag to turn, and scroll to zoom.', ...moving, ` Click ${aims}`],
    [`Drag to turn, pinch to zoom, and move with two fingers. Tap ${aims}`],
  );
}

function describePlaying(session: Session): HTMLElement[] {
  const keys = (...names: string[]): string => describeKeys(session, PLAYER_CONTEXT, ...names);
  const running = [
    ...withKeys(' Run with ', keys(...WAYS), '.'),
    ...withKeys(' Jump with ', keys('jump'), '.'),
  ];
  const key = describePlayKey(session);
  return session.controls.isPlaying
    ? byDevice(
        ['Drag to look around.', ...running, ...withKeys(' Press ', key, ' to watch again.')],
        ['Run with the stick, and drag to look around. Tap Watch to give up your character.'],
      )
    : byDevice(
        ['Choose Play', ...withKeys(' or press ', key, ''), ' to walk among them.', ...running],
        ['Tap Play to walk among them, with a stick and buttons on the screen.'],
      );
}

/** Fits the guide to the game, the user's keys, the role and the picture. */
export function writeGuide(session: Session): void {
  const { isPlaying } = session.controls;
  const hasPicture = !('problem' in session.graphics.status);
  const part = (name: string): HTMLElement => element(`guide-${name}`, HTMLElement);
  setText(part('title'), `Welcome to ${titleOf(session)}`);
  setText(part('about'), session.connection.manifest.page?.about ?? ABOUT);
  setText(
    part('steering-title'),
    isPlaying ? 'You are playing' : hasPicture ? 'Look around' : 'Watch the map',
  );
  part('steering').replaceChildren(
    ...(isPlaying ? describePlaying(session) : describeWatching(session, hasPicture)),
  );
  part('play-text').replaceChildren(...describePlaying(session));
}
