import { type Inspector, openInspector, type Session } from 'muster/browser';
import { element } from './elements.ts';
import { onEscape } from './escape.ts';

const button = element('inspect', HTMLButtonElement);
const container = element('inspector', HTMLElement);
let opening: Promise<Inspector | void> | undefined;

/** Call it for each session. An open panel carries on with the new one by itself. */
export function addInspector(session: Session): void {
  button.addEventListener('click', () => toggle(session), { signal: session.signal });
}

function toggle(session: Session): void {
  const previous = opening;
  container.hidden = previous !== undefined;
  container.replaceChildren();
  button.ariaExpanded = String(!container.hidden);
  void previous?.then((inspector) => inspector?.dispose());
  opening = previous ? undefined : openInspector(session, { container }).catch(showFailure);
}

function showFailure(error: unknown): void {
  console.error(error);
  container.textContent = 'The inspector could not be loaded. Reload the page to try again.';
}

for (const part of [container, button]) {
  onEscape(part, () => {
    if (container.hidden) return false;
    button.click();
    button.focus();
    return true;
  });
}
