import type { Session } from 'muster/browser';
import { element, setText } from './elements.ts';

const card = element('character', HTMLElement);
const followButton = element('follow', HTMLButtonElement);
const [title, model, clip, speed] = ['title', 'model', 'clip', 'speed'].map((part) =>
  element(`character-${part}`, HTMLElement),
);

export function addCharacterCard({ selection, signal }: Session): void {
  const toggle = (): void => (selection.isFollowing ? selection.stopFollowing() : selection.follow());
  followButton.addEventListener('click', toggle, { signal });
  element('deselect', HTMLButtonElement).addEventListener('click', () => selection.clear(), { signal });
}

export function refreshCharacterCard({ selection }: Session): void {
  const character = selection.describe();
  card.hidden = !character;
  if (!character) return;
  setText(title, `Character ${character.id?.toLocaleString('en') ?? ''}`);
  setText(model, character.model);
  setText(clip, character.clip);
  setText(speed, `${character.speed.toFixed(1)} m/s`);
  setText(followButton, selection.isFollowing ? 'Stop following' : 'Follow');
  followButton.classList.toggle('primary', selection.isFollowing);
}
