import type { Session } from 'muster/browser';
import { element } from './elements.ts';
import { onEscape } from './escape.ts';
import { titleOf } from './game.ts';
import { writeGuide } from './guide-text.ts';

/** In a window smaller than any phone's, it would hide the crowd. */
const ROOM_TO_GREET = '(min-width: 320px) and (min-height: 320px)';

const guide = element('guide', HTMLElement);
const opener = element('open-guide', HTMLButtonElement);
const inspectButton = element('inspect', HTMLButtonElement);

let current: Session | undefined;

/** A developer's games take turns at one address. */
const storageKey = (): string => `muster.guided ${titleOf(current!)}`;

function wasDismissed(): boolean {
  try {
    return localStorage.getItem(storageKey()) !== null;
  } catch {
    return false;
  }
}

function remember(): void {
  try {
    localStorage.setItem(storageKey(), '1');
  } catch {
    // With the storage blocked, each visit is a first one.
  }
}

function open(): void {
  // They share a place.
  if (inspectButton.ariaExpanded === 'true') inspectButton.click();
  guide.hidden = false;
  opener.ariaExpanded = 'true';
}

function close(): void {
  if (guide.hidden) return;
  guide.hidden = true;
  opener.ariaExpanded = 'false';
  remember();
}

/** A click's `detail` is zero if a key made it. After a pointer's, the keys stay the game's. */
const isByKey = ({ detail }: MouseEvent): boolean => detail === 0;

opener.addEventListener('click', (event) => {
  if (!guide.hidden) return close();
  open();
  if (isByKey(event)) element('guide-text', HTMLElement).focus();
});
element('guide-close', HTMLElement).addEventListener('click', (event) => {
  close();
  if (isByKey(event)) opener.focus();
});
element('guide-play', HTMLElement).addEventListener('click', () => {
  close();
  void current?.playing.start();
});
guide.addEventListener('click', (event) => {
  if (!isByKey(event)) guide.querySelector<HTMLElement>(':focus')?.blur();
});
// The second tab is there to show the crowd.
element('second-tab', HTMLElement).addEventListener('click', remember);
inspectButton.addEventListener('click', close);
onEscape(document, () => {
  if (guide.hidden || document.querySelector(':modal')) return false;
  const hadFocus = guide.contains(document.activeElement);
  close();
  if (hadFocus) opener.focus();
  return true;
});

/** What a first visit is told. It never takes the focus unasked, so the keys that it names work at once. */
export function addGuide(session: Session): void {
  const { controls } = session;
  const isFirst = !current;
  let wasPlaying = false;
  current = session;
  controls.onChange(() => {
    if (controls.isPlaying && !wasPlaying) close();
    wasPlaying = controls.isPlaying;
    refreshGuide();
  });
  refreshGuide();
  if (isFirst && !wasDismissed() && matchMedia(ROOM_TO_GREET).matches) open();
}

export function refreshGuide(): void {
  if (current) writeGuide(current);
}
