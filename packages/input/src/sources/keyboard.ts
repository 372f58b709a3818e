import type { InputSystem } from '../input-system.ts';

const BUTTON =
  'button, a[href], summary, [role=button], input:is([type=checkbox], [type=button], [type=submit])';
const FIELD = 'input, select, textarea';
const DIALOG = 'dialog, [role=dialog]';
const BUTTON_KEYS = ['Space', 'Enter', 'NumpadEnter'];
const SHIFTS = ['ShiftLeft', 'ShiftRight'];

/** Inside an open shadow root too. */
function targetOf(event: Event): Element | undefined {
  const [target] = event.composedPath();
  return target instanceof Element ? target : undefined;
}

/** Through any shadow roots that it is in. */
function isInDialog(element: Element): boolean {
  const root = element.getRootNode();
  return element.closest(DIALOG) !== null || (root instanceof ShadowRoot && isInDialog(root.host));
}

function takesAllKeys(element: Element): boolean {
  const isEditable = element instanceof HTMLElement && element.isContentEditable;
  return isEditable || (element.matches(FIELD) && !element.matches(BUTTON)) || isInDialog(element);
}

/** Takes the focus off a button, whose Space and Enter then reach the game. A field or a dialog keeps it. */
export function blurButton(): void {
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  if (focused instanceof HTMLElement && focused.matches(BUTTON) && !takesAllKeys(focused)) focused.blur();
}

/** Reports keys by their place, but for those that are meant for the browser or for the page's own controls. */
export function addKeyboard(input: InputSystem, signal: AbortSignal, hasTurn: () => boolean): void {
  const { keys } = input;
  /** A button keeps the focus after a click, though its user is not going by keyboard. */
  let clicked: Element | null | undefined;

  function isForPage(code: string, target: Element): boolean {
    if (code === 'Escape') return isInDialog(target);
    return (
      takesAllKeys(target) || (BUTTON_KEYS.includes(code) && target.matches(BUTTON) && target !== clicked)
    );
  }

  /** Keeps a key that the game uses from scrolling the page or clicking a button. */
  function claim(event: KeyboardEvent): void {
    const { code } = event;
    if (keys.isHeld(code) && input.isMapped(code) && code !== 'Escape') event.preventDefault();
  }

  function press(event: KeyboardEvent): void {
    const target = targetOf(event);
    // While Meta is down, macOS does not tell of other keys coming up.
    if (event.metaKey) return keys.releaseAll('keyboard');
    if (event.ctrlKey || event.altKey || event.defaultPrevented || !hasTurn()) return;
    if (target && isForPage(event.code, target)) return;
    if (!event.repeat) keys.press(event.code);
    claim(event);
  }

  function release(event: KeyboardEvent): void {
    claim(event);
    keys.release(event.code);
    // With both Shifts down, Windows tells only of the last to come up.
    if (SHIFTS.includes(event.code) && !event.shiftKey) for (const shift of SHIFTS) keys.release(shift);
  }

  function point(event: PointerEvent): void {
    const target = targetOf(event);
    if (!(target && isInDialog(target)))
      clicked = target?.closest(BUTTON) ?? target?.closest('label')?.control;
    // It went down in a field or in another window, and a drag may depend on it.
    if (event.shiftKey && !SHIFTS.some((shift) => keys.isHeld(shift))) keys.press(SHIFTS[0]);
  }

  function focus(event: FocusEvent): void {
    const target = targetOf(event);
    // A dialog gives the focus back to the button that opened it.
    if (target !== clicked && !(target && isInDialog(target))) clicked = undefined;
    if (target && takesAllKeys(target)) keys.releaseAll('keyboard');
  }

  addEventListener('keydown', press, { signal });
  addEventListener('keyup', release, { signal, capture: true });
  addEventListener('pointerdown', point, { signal, capture: true });
  addEventListener('focusin', focus, { signal, capture: true });
}
