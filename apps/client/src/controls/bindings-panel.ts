import type { Controls, Session } from 'muster/browser';
import { type Binding, captureKey, type MappingContext } from 'muster/input';
import { create, element, setText } from '../elements.ts';
import { offersMapping } from '../game.ts';

const HEADINGS: Record<Binding['slot'], string> = { key: 'Key', alternate: 'Other key', gamepad: 'Gamepad' };
const INSTRUCTION = 'Choose a binding to change it.';
const WAYS_OUT = 'Delete empties it, and Esc cancels.';

const dialog = element('bindings', HTMLDialogElement);
const status = element('bindings-status', HTMLElement);
const overwriteButton = element('bindings-overwrite', HTMLButtonElement);

function labelOf({ mapping }: Binding): string {
  return mapping.label ?? mapping.name ?? '';
}

/** Lists the named mappings that the game has a use for, and lets the user change their keys. */
export class BindingsPanel {
  readonly #session: Session;
  readonly #controls: Controls;
  readonly #cells = new Map<Binding, HTMLButtonElement>();
  readonly #resetButtons = new Map<Binding[], HTMLButtonElement>();
  readonly #listed = new Set<MappingContext>();
  #waiting: Binding | undefined;

  constructor(session: Session) {
    const { controls, signal } = session;
    const { bindings } = controls;
    this.#session = session;
    this.#controls = controls;
    const onClick = (id: string, listener: () => void): void =>
      element(id, HTMLButtonElement).addEventListener('click', listener, { signal });
    onClick('open-bindings', () => {
      if (controls.isPointerLocked) document.exitPointerLock();
      this.#say(INSTRUCTION);
      dialog.showModal();
    });
    onClick('bindings-close', () => dialog.close());
    onClick('bindings-reset', () => {
      bindings.reset();
      this.#say('Every binding is back to its default.');
    });
    onClick('bindings-overwrite', () => {
      bindings.overwrite();
      element('bindings-close', HTMLElement).focus();
      if (!bindings.problem) this.#say('These controls are saved.');
    });
    // Windows opens the menu after the right click that has ended a capture.
    const tables = element('bindings-tables', HTMLElement);
    tables.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
    signal.addEventListener('abort', () => {
      dialog.close();
      tables.replaceChildren();
    });
  }

  refresh(): void {
    const { bindings } = this.#controls;
    for (const context of bindings.contexts) if (!this.#listed.has(context)) this.#list(context);
    for (const [binding, cell] of this.#cells) this.#showKey(binding, cell);
    for (const [row, button] of this.#resetButtons) {
      button.disabled = !row.some((binding) => bindings.isChanged(binding));
    }

    const { problem } = bindings;
    element('bindings-problem', HTMLElement).hidden = !problem;
    setText(element('bindings-problem-text', HTMLElement), problem?.message ?? '');
    overwriteButton.hidden = problem?.kind === 'blocked';
    const opener = element('open-bindings', HTMLElement);
    setText(element('bindings-label', HTMLElement), problem ? 'Controls: not saved' : 'Controls');
    opener.title = problem?.message ?? '';
    opener.classList.toggle('warning', !!problem);
  }

  #list(context: MappingContext): void {
    this.#listed.add(context);
    const rows = context.mappings.flatMap(({ name }) =>
      name && offersMapping(this.#session, context, name)
        ? [this.#controls.bindings.find(context, name)]
        : [],
    );
    if (rows.length === 0) return;
    const table = element('bindings-tables', HTMLElement).appendChild(create('table'));
    table.ariaLabel = context.label;
    const headings = [context.label, ...Object.values(HEADINGS)].map((text) => create('th', text));
    table
      .createTHead()
      .insertRow()
      .append(...headings, create('td'));
    const body = table.createTBody();
    for (const row of rows) this.#listRow(row, body.insertRow());
  }

  #listRow(row: Binding[], line: HTMLTableRowElement): void {
    const label = labelOf(row[0]);
    line.append(Object.assign(create('th', label), { scope: 'row' }));
    for (const binding of row) {
      const cell = line.insertCell().appendChild(create('button', '', 'key'));
      cell.addEventListener('click', () => void this.#change(binding, cell));
      this.#cells.set(binding, cell);
    }
    const reset = line.insertCell().appendChild(create('button', '↺', 'reset'));
    reset.title = reset.ariaLabel = `Reset ${label}`;
    reset.addEventListener('click', () => {
      // The button is about to go.
      this.#cells.get(row[0])?.focus();
      this.#controls.bindings.reset(row);
      this.#report(row, `${label} is back to its default.`);
    });
    this.#resetButtons.set(row, reset);
  }

  #showKey(binding: Binding, cell: HTMLButtonElement): void {
    const { bindings } = this.#controls;
    const key = bindings.keyOf(binding);
    const name = key && this.#controls.nameOf(key);
    const conflict = this.#describeConflict(binding);
    setText(cell, binding === this.#waiting ? 'Press…' : (name ?? ''));
    cell.ariaLabel = `${labelOf(binding)}, ${HEADINGS[binding.slot].toLowerCase()}: ${name ?? 'none'}`;
    cell.title = conflict;
    cell.classList.toggle('waiting', binding === this.#waiting);
    cell.classList.toggle('changed', bindings.isChanged(binding));
    cell.classList.toggle('conflict', conflict !== '');
  }

  #describeConflict(binding: Binding): string {
    const { bindings } = this.#controls;
    const others = bindings
      .conflictsOf(binding)
      .filter(({ context, mapping }) => offersMapping(this.#session, context, mapping.name!))
      .map((other) =>
        other.context === binding.context ? labelOf(other) : `${labelOf(other)} (${other.context.label})`,
      );
    if (others.length === 0) return '';
    const list = new Intl.ListFormat('en').format(new Set(others));
    return `${this.#controls.nameOf(bindings.keyOf(binding)!)} is also bound to ${list}.`;
  }

  async #change(binding: Binding, cell: HTMLButtonElement): Promise<void> {
    const controls = this.#controls;
    const { slot } = binding;
    const label = labelOf(binding);
    const request = slot === 'gamepad' ? 'Press a gamepad button' : 'Press a key, or click the box again,';
    const prompt = `${request} for ${label}. ${WAYS_OUT}`;
    this.#waiting = binding;
    this.refresh();
    this.#say(prompt);
    const key = await captureKey(controls.input.keys, {
      slot,
      element: cell,
      onRefused: (_key, cause) => {
        const reason =
          cause === 'other-slot' ? 'That belongs in another column.' : 'The browser needs that key.';
        this.#say(`${reason} ${prompt}`, true);
      },
    });
    if (this.#waiting !== binding) return;
    this.#waiting = undefined;
    if (key === undefined) {
      this.refresh();
      return this.#say(INSTRUCTION);
    }
    controls.bindings.rebind(binding, key);
    this.#report(
      [binding],
      key ? `${label} is now ${controls.nameOf(key)}.` : `That key of ${label} is empty.`,
    );
  }

  #report(changed: Binding[], news: string): void {
    const conflicts = changed.map((binding) => this.#describeConflict(binding)).filter(Boolean);
    this.#say([news, ...conflicts].join(' '), conflicts.length > 0);
  }

  #say(text: string, isWarning = false): void {
    setText(status, text);
    status.classList.toggle('warning', isWarning);
  }
}
