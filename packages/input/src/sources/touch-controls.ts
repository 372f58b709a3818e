import type { KeyStates } from '../key-states.ts';
import { deviceOf, type Key } from '../keys.ts';
import { claimTouches } from './claim-touches.ts';

/** Follows the first finger on the element, wherever it goes, and then hears `undefined`. */
function followFinger(
  element: HTMLElement,
  key: Key,
  signal: AbortSignal,
  listener: (event: PointerEvent | undefined) => void,
): void {
  if (deviceOf(key) !== 'touch') {
    throw new RangeError(`The key of a touch control must begin with "Touch", unlike "${key}".`);
  }
  let finger: number | undefined;

  function press(event: PointerEvent): void {
    if (finger !== undefined) return;
    finger = event.pointerId;
    element.setPointerCapture(finger);
    element.toggleAttribute('data-held', true);
    listener(event);
  }

  function lift({ pointerId }: Pick<PointerEvent, 'pointerId'>): void {
    if (pointerId !== finger) return;
    finger = undefined;
    element.toggleAttribute('data-held', false);
    listener(undefined);
  }

  claimTouches(element, signal);
  element.addEventListener('pointerdown', press, { signal });
  element.addEventListener('pointermove', (event) => event.pointerId === finger && listener(event), {
    signal,
  });
  element.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  // On the window, since the element may be gone by then.
  addEventListener('pointerup', lift, { signal, capture: true });
  addEventListener('pointercancel', lift, { signal, capture: true });
  // The element outlasts a session, and the next one never hears of this finger.
  signal.addEventListener('abort', () => finger !== undefined && lift({ pointerId: finger }));
}

/** Makes an element a button. It has the attribute `data-held` while it is touched. */
export function addTouchButton(element: HTMLElement, key: Key, keys: KeyStates, signal: AbortSignal): void {
  followFinger(element, key, signal, (event) => {
    if (!event) keys.release(key);
    else if (event.type === 'pointerdown') keys.press(key);
  });
}

/** Makes an element a stick, which is 1 at its rim. The CSS variables `--x` and `--y` follow it, to place a knob. */
export function addTouchStick(element: HTMLElement, key: Key, keys: KeyStates, signal: AbortSignal): void {
  followFinger(element, key, signal, (event) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    const isHeld = event && width > 0 && height > 0;
    const right = isHeld ? ((event.clientX - left) / width) * 2 - 1 : 0;
    const up = isHeld ? 1 - ((event.clientY - top) / height) * 2 : 0;
    const excess = Math.max(Math.hypot(right, up), 1);
    keys.setAxis(key, right / excess, up / excess);
    element.style.setProperty('--x', String(right / excess));
    element.style.setProperty('--y', String(up / excess));
  });
}
