import { Pane } from 'tweakpane';
import { STYLE } from './style.ts';

const TWEAKPANE_STYLE = 'style[data-tp-style=plugin-default]';

export interface FrameListeners {
  readonly onUnlock: (token: string) => void;
  readonly onLock: () => void;
}

/** The panel's elements: the token's form, its messages and two panes. A shadow root keeps the page's CSS out. */
export class Frame {
  readonly controls: Pane;
  readonly fields: Pane;
  readonly #host = create('div', { role: 'group', ariaLabel: 'Inspector' });
  // With no name, so that it can never be sent as part of an address.
  readonly #token = create('input', {
    type: 'password',
    placeholder: 'Admin token',
    ariaLabel: 'Admin token',
    autocomplete: 'off',
    required: true,
  });
  readonly #unlocked = create('span', { textContent: 'Edits reach every tab.' });
  readonly #button = create('button');
  readonly #note = create('p', { role: 'status' });
  readonly #problem = create('p', { role: 'alert' });

  constructor(container: HTMLElement, { onUnlock, onLock }: FrameListeners) {
    const form = create('form');
    const header = create('header');
    const body = create('div');
    form.append(this.#token, this.#unlocked, this.#button);
    header.append(form, this.#note, this.#problem);
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      if (this.#token.hidden) return onLock();
      const token = this.#token.value.trim();
      form.reset();
      onUnlock(token);
    });

    // Tweakpane puts its style in the head, unless a pane of the page's own has done so.
    const pagesOwn = document.querySelector(TWEAKPANE_STYLE);
    this.controls = new Pane({ container: body });
    this.fields = new Pane({ container: body });
    const paneStyle = pagesOwn?.cloneNode(true) ?? document.querySelector(TWEAKPANE_STYLE)!;
    this.#host
      .attachShadow({ mode: 'open' })
      .append(paneStyle, create('style', { textContent: STYLE }), header, body);
    this.showLock(false);
    container.append(this.#host);
  }

  showLock(isUnlocked: boolean): void {
    if (isUnlocked && this.#token.matches(':focus')) this.#button.focus();
    this.#token.hidden = this.#token.disabled = isUnlocked;
    this.#unlocked.hidden = !isUnlocked;
    this.#button.textContent = isUnlocked ? 'Lock' : 'Unlock';
  }

  showMessages(note: string, problem: string): void {
    // A screen reader would read the same text again.
    if (this.#note.textContent !== note) this.#note.textContent = note;
    if (this.#problem.textContent !== problem) this.#problem.textContent = problem;
  }

  dispose(): void {
    this.controls.dispose();
    this.fields.dispose();
    this.#host.remove();
  }
}

function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), properties);
}
