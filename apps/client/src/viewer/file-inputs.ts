import { gatherDropped, gatherPicked, type Loader } from '@muster/viewer';
import { element } from '../elements.ts';
import type { Panel } from './panel.ts';

/** The ways to say what to show: a drop anywhere, the two buttons, and the choice among a drop's models. */
export function addFileInputs(loader: Loader): Panel {
  for (const id of ['files', 'folder']) {
    const input = element(id, HTMLInputElement);
    element(`open-${id}`, HTMLButtonElement).addEventListener('click', () => input.click());
    input.addEventListener('change', () => {
      if (input.files?.length) loader.add(gatherPicked(input.files));
      // Or the same file could not be picked again after an edit.
      input.value = '';
    });
  }

  const { classList } = document.body;
  addEventListener('dragover', (event) => {
    event.preventDefault();
    classList.add('dragging');
  });
  addEventListener('dragleave', () => classList.remove('dragging'));
  addEventListener('drop', (event) => {
    event.preventDefault();
    classList.remove('dragging');
    if (event.dataTransfer) loader.add(gatherDropped(event.dataTransfer));
  });
  element('dismiss', HTMLButtonElement).addEventListener('click', () => loader.cancel());

  const select = element('choices', HTMLSelectElement);
  select.addEventListener('change', () => loader.choose(select.value));
  return {
    show({ path, choices }) {
      select.replaceChildren(...choices.map((choice) => new Option(choice, choice)));
      select.value = path;
      select.hidden = choices.length < 2;
    },
  };
}
