import { fitsSlot } from '../bindings.ts';
import type { Slot } from '../contexts.ts';
import type { KeyStates } from '../key-states.ts';
import { isBindable, type Key, MOUSE_BUTTONS } from '../keys.ts';

export interface CaptureOptions {
  readonly slot: Slot;
  /** It takes the focus, and mouse buttons count only on it. */
  readonly element: HTMLElement;
  /** Hears of a key that the browser needs, or that only another slot takes. The wait goes on. */
  readonly onRefused?: (key: Key, reason: 'reserved' | 'other-slot') => void;
}

const COMMANDS = new Map([
  ['Escape', undefined],
  ['Delete', null],
  ['Backspace', null],
]);

/**
 * Waits for the user to press a key for a slot, and keeps it from the game. Delete and Backspace give null. Escape,
 * and the element's losing the focus, give undefined.
 */
export function captureKey(
  keys: KeyStates,
  { slot, element, onRefused }: CaptureOptions,
): Promise<Key | null | undefined> {
  // This ends any other capture, whose element had the focus.
  element.focus();
  return new Promise((resolve) => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    /** It is chosen as it comes up. Until then Space or Enter would press the element again. */
    let pressed: Key | undefined;

    function finish(result: Key | null | undefined): void {
      listening.abort();
      keys.intercept = undefined;
      resolve(result);
    }

    function refuse(key: Key): void {
      onRefused?.(key, isBindable(key) ? 'other-slot' : 'reserved');
    }

    function offer(key: Key): void {
      if (fitsSlot(key, slot)) finish(key);
      else refuse(key);
    }

    function press(event: KeyboardEvent): void {
      const { code } = event;
      const isWanted = COMMANDS.has(code) || fitsSlot(code, 'key');
      if (!isWanted) return refuse(code);
      if (event.ctrlKey || event.altKey || event.metaKey) return;
      event.preventDefault();
      if (!event.repeat) pressed = code;
    }

    function release(event: KeyboardEvent): void {
      if (event.code !== pressed) return;
      event.preventDefault();
      if (COMMANDS.has(pressed)) finish(COMMANDS.get(pressed));
      else offer(pressed);
    }

    function click(event: PointerEvent): void {
      event.stopImmediatePropagation();
      // The second half of a double click is no choice.
      if (event.button === 0 && event.detail > 1) return;
      if (event.detail === 0 && event.button === 0) return finish(undefined);
      if (event.pointerType === 'touch') finish(undefined);
      else offer(MOUSE_BUTTONS[event.button] ?? '');
    }

    keys.intercept = offer;
    element.addEventListener('keydown', press, options);
    element.addEventListener('keyup', release, options);
    element.addEventListener('blur', () => finish(undefined), options);
    element.addEventListener('click', click, { ...options, capture: true });
    element.addEventListener('auxclick', click, options);
    // These would scroll, open a menu or leave the page.
    for (const type of ['mousedown', 'mouseup', 'contextmenu']) {
      element.addEventListener(type, (event) => event.preventDefault(), options);
    }
  });
}
