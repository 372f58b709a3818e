import type { Session } from 'muster/browser';
import { element, setText } from './elements.ts';
import { onEscape } from './escape.ts';

const LABELS = { watching: 'Play', joining: 'Joining…', playing: 'Watch' };

const form = element('play', HTMLFormElement);
const name = element('player-name', HTMLInputElement);
const button = element('play-button', HTMLButtonElement);
const problem = element('play-problem', HTMLParagraphElement);

onEscape(name, () => {
  name.blur();
  return true;
});

export function addPlayCard(session: Session): void {
  const { playing, signal } = session;
  // The browser may have put back what was typed before a reload.
  name.value = playing.name ||= name.value;
  name.addEventListener('input', () => (playing.name = name.value), { signal });
  function submit(event: Event): void {
    event.preventDefault();
    playing.toggle();
    // The keys are the player's now.
    name.blur();
    button.blur();
  }
  form.addEventListener('submit', submit, { signal });
  refreshPlayCard(session);
}

export function refreshPlayCard({ playing: { status } }: Session): void {
  document.body.dataset.play = status.stage;
  setText(button, LABELS[status.stage]);
  button.classList.toggle('primary', status.stage === 'watching');
  name.hidden = status.stage === 'playing';
  setText(problem, 'problem' in status ? (status.problem ?? '') : '');
}
