import type { FolderApi } from 'tweakpane';
import type { Widget } from './widgets.ts';

export interface RowOptions {
  readonly label: string;
  /** For a screen reader, and for a refusal. Default: the label. */
  readonly name?: string;
  /** Its place in the folder. Default: the end. */
  readonly index?: number;
  readonly widget: Widget;
  /** Makes a change, and throws if that is refused. Without it the row is read-only. */
  readonly commit?: (value: number) => Promise<void> | void;
}

/** Runs a change, and tells the user if it throws. It never rejects. */
export type Attempt = (change: () => Promise<void> | void) => Promise<void>;

/** One line of the panel. It shows the latest value, but not while the user is changing it. */
export class Row {
  readonly #options: RowOptions;
  readonly #attempt: Attempt;
  readonly #bound: { value: unknown };
  readonly #binding: ReturnType<FolderApi['addBinding']>;
  /** Null for a list or a flag. */
  readonly #box: HTMLInputElement | null;
  #latest: number;
  #isDrawing = false;
  #isDragged = false;
  #isTypedIn = false;
  #unanswered = 0;

  constructor(folder: FolderApi, value: number, options: RowOptions, attempt: Attempt) {
    const { label, name = label, index, widget, commit } = options;
    this.#options = options;
    this.#attempt = attempt;
    this.#latest = value;
    this.#bound = { value: this.#toPane(value) };
    // An interval of zero starts no timer.
    const params = commit ? widget.params : { readonly: true, interval: 0 };
    this.#binding = folder.addBinding(this.#bound, 'value', { ...params, label, index });

    const { element } = this.#binding;
    element.title = name;
    (element.querySelector('input, select') as HTMLElement).ariaLabel = name;
    element.querySelector('button')?.setAttribute('aria-label', `Pick ${name}`);
    // The box beside a slider takes the same arrow keys, and has a name.
    element.querySelector('.tp-sldv_t')?.removeAttribute('tabindex');
    this.#box = commit && widget.parse ? element.querySelector('input') : null;
    if (commit) this.#listen();
  }

  get value(): number {
    return this.#latest;
  }

  show(value: number): void {
    this.#latest = value;
    // Even before a key is pressed, since new text would lose the caret and what is selected.
    if (!this.#box || !this.#binding.element.querySelector('input:focus')) this.#draw();
  }

  dispose(): void {
    this.#binding.dispose();
  }

  #listen(): void {
    const { parse, fromPane = Number } = this.#options.widget;
    const box = this.#box;
    this.#binding.on('change', ({ value, last }) => {
      if (this.#isDrawing) return;
      this.#isDragged = !last;
      if (last) void this.#commit(() => fromPane(value as number));
    });
    if (!box || !parse) return;

    // Ahead of Tweakpane, which would bend a number into range, or drop a typo, without a word.
    const enter = (event: Event): void => {
      if (event.target !== box) return;
      event.stopPropagation();
      const text = box.value.trim();
      if (this.#isTypedIn) void this.#commit(() => parse(text));
    };
    this.#binding.element.addEventListener('change', enter, { capture: true });
    box.addEventListener('input', () => (this.#isTypedIn = true));
    box.addEventListener('blur', () => (this.#isDragged = false));
    box.addEventListener('keydown', (event) => {
      // A browser reports no change for the text that the box already had, though the value may have moved on.
      if (event.key === 'Enter') return enter(event);
      if (event.key !== 'Escape' || !this.#isTypedIn) return;
      event.stopPropagation();
      this.#isTypedIn = false;
      this.#draw(true);
    });
  }

  async #commit(read: () => number): Promise<void> {
    this.#isTypedIn = false;
    this.#unanswered++;
    await this.#attempt(() => this.#options.commit!(read()));
    this.#unanswered--;
    this.#draw(true);
  }

  /** Tweakpane rewrites a box only when the value changes, and `isBoxStale` says that it holds other text. */
  #draw(isBoxStale = false): void {
    if (this.#isDragged || this.#isTypedIn || this.#unanswered > 0) return;
    this.#bound.value = this.#toPane(this.#latest);
    this.#isDrawing = true;
    this.#binding.refresh();
    this.#isDrawing = false;
    if (isBoxStale && this.#box) this.#box.value = this.#options.widget.describe(this.#latest);
  }

  #toPane(value: number): unknown {
    const { widget, commit } = this.#options;
    return commit ? (widget.toPane?.(value) ?? value) : widget.describe(value);
  }
}
