import type { InputSystem } from '../input-system.ts';
import { Gamepads } from './gamepads.ts';
import { addKeyboard } from './keyboard.ts';
import { Mouse } from './mouse.ts';
import { addTouchGestures } from './touch-gestures.ts';

/** The whole page has these, where the mouse and fingers are an element's. */
const SHARED = ['keyboard', 'gamepad'] as const;

export interface Devices {
  readonly mouse: Mouse;
  /** Polls the gamepads, and updates the input system. */
  update(seconds: number): void;
}

/**
 * Feeds an input system from the page's keyboard and gamepads, and from the mouse and fingers on an element.
 * While `hasTurn` gives false, the keyboard and the gamepads are left to another game on the page.
 */
export function addDevices(
  input: InputSystem,
  element: HTMLElement,
  signal: AbortSignal,
  hasTurn: () => boolean = () => true,
): Devices {
  const { keys } = input;
  const gamepads = new Gamepads(keys, signal);
  addKeyboard(input, signal, hasTurn);
  addTouchGestures(element, keys, signal);
  addEventListener('blur', () => keys.releaseAll(), { signal });
  document.addEventListener('visibilitychange', () => keys.releaseAll(), { signal });
  return {
    mouse: new Mouse(element, input, signal),
    update(seconds) {
      gamepads.poll();
      if (!hasTurn()) for (const device of SHARED) keys.releaseAll(device);
      input.update(seconds);
    },
  };
}
