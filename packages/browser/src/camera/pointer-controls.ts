import type { CameraRig } from './rig.ts';

const RADIANS_PER_PIXEL = 0.005;
const ZOOM_PER_PIXEL = 0.0012;
/** Two fingers pan once their middle has gone this many CSS pixels further than a pinch explains. */
const PINCH_SLIP = 16;

/** A drag turns. A drag with another button, with Shift or with two fingers pans. The wheel or a pinch zooms. */
export function addPointerControls(canvas: HTMLCanvasElement, rig: CameraRig, signal: AbortSignal): void {
  const pointers = new Map<number, PointerEvent>();
  /** Since the last finger came down. A pinch alone must not pan, which would end a follow. */
  let pinch = { right: 0, down: 0, widening: 0, pans: false };

  function pan(right: number, down: number): void {
    rig.pan(right / canvas.clientHeight, down / canvas.clientHeight);
  }

  function drag(event: PointerEvent): void {
    const previous = pointers.get(event.pointerId);
    if (!previous) return;
    pointers.set(event.pointerId, event);
    const right = event.clientX - previous.clientX;
    const down = event.clientY - previous.clientY;
    const otherFinger = [...pointers.values()].find((pointer) => pointer !== event);
    if (otherFinger) {
      rig.zoom(spread(previous, otherFinger) / spread(event, otherFinger));
      pinch.right += right / 2;
      pinch.down += down / 2;
      pinch.widening += spread(event, otherFinger) - spread(previous, otherFinger);
      pinch.pans ||= Math.hypot(pinch.right, pinch.down) > PINCH_SLIP + Math.abs(pinch.widening) / 2;
      if (pinch.pans) pan(right / 2, down / 2);
    } else if (event.buttons === 1 && !event.shiftKey) {
      rig.turn(-right * RADIANS_PER_PIXEL, -down * RADIANS_PER_PIXEL);
    } else {
      pan(right, down);
    }
  }

  function press(event: PointerEvent): void {
    canvas.setPointerCapture(event.pointerId);
    pinch = { right: 0, down: 0, widening: 0, pans: false };
    pointers.set(event.pointerId, event);
  }

  function roll(event: WheelEvent): void {
    event.preventDefault();
    rig.zoom(Math.exp(event.deltaY * ZOOM_PER_PIXEL));
  }

  canvas.style.touchAction = 'none';
  canvas.addEventListener('pointerdown', press, { signal });
  canvas.addEventListener('pointermove', drag, { signal });
  canvas.addEventListener('pointerup', (event) => pointers.delete(event.pointerId), { signal });
  canvas.addEventListener('pointercancel', (event) => pointers.delete(event.pointerId), { signal });
  canvas.addEventListener('wheel', roll, { signal, passive: false });
  canvas.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
}

function spread(first: PointerEvent, second: PointerEvent): number {
  return Math.max(1, Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY));
}
