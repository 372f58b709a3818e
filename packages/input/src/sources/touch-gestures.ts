import type { KeyStates } from '../key-states.ts';
import { claimTouches } from './claim-touches.ts';

/** Two fingers pan once their middle has gone this many CSS pixels further than a pinch explains. */
const PINCH_SLIP = 16;

/** Reports `TouchDrag` for one finger and `TouchPan` for two, in CSS pixels, and `TouchPinch`, the log of their spread. */
export function addTouchGestures(element: HTMLElement, keys: KeyStates, signal: AbortSignal): void {
  const fingers = new Map<number, PointerEvent>();
  /** Since the last finger came down. A pinch alone must not pan. */
  let pinch = { right: 0, up: 0, widening: 0, pans: false };

  function press(event: PointerEvent): void {
    if (event.pointerType !== 'touch') return;
    pinch = { right: 0, up: 0, widening: 0, pans: false };
    fingers.set(event.pointerId, event);
  }

  function drag(event: PointerEvent): void {
    const previous = fingers.get(event.pointerId);
    if (!previous) return;
    fingers.set(event.pointerId, event);
    const right = event.clientX - previous.clientX;
    const up = previous.clientY - event.clientY;
    const other = [...fingers.values()].find((finger) => finger !== event);
    if (!other) return keys.addMotion('TouchDrag', right, up);

    keys.addMotion('TouchPinch', Math.log(spread(event, other) / spread(previous, other)));
    pinch.right += right / 2;
    pinch.up += up / 2;
    pinch.widening += spread(event, other) - spread(previous, other);
    pinch.pans ||= Math.hypot(pinch.right, pinch.up) > PINCH_SLIP + Math.abs(pinch.widening) / 2;
    if (pinch.pans) keys.addMotion('TouchPan', right / 2, up / 2);
  }

  claimTouches(element, signal);
  element.addEventListener('pointerdown', press, { signal });
  element.addEventListener('pointermove', drag, { signal });
  element.addEventListener('pointerup', (event) => fingers.delete(event.pointerId), { signal });
  element.addEventListener('pointercancel', (event) => fingers.delete(event.pointerId), { signal });
}

function spread(first: PointerEvent, second: PointerEvent): number {
  return Math.max(1, Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY));
}
