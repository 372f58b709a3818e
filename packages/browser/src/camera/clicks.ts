/** How far a pointer may slip during a click, in CSS pixels. */
const SLIP = { mouse: 4, other: 10 };

/** Hears a press and release of the main button or one finger, and never a drag or a pinch. */
export function addClickListener(
  element: HTMLElement,
  listener: (event: PointerEvent) => void,
  signal: AbortSignal,
): void {
  let press: PointerEvent | undefined;

  function down(event: PointerEvent): void {
    press = event.isPrimary && event.button === 0 ? event : undefined;
  }

  function move({ clientX, clientY, pointerType }: PointerEvent): void {
    const slip = pointerType === 'mouse' ? SLIP.mouse : SLIP.other;
    if (press && Math.hypot(clientX - press.clientX, clientY - press.clientY) > slip) press = undefined;
  }

  function up(event: PointerEvent): void {
    move(event);
    if (press?.pointerId === event.pointerId) listener(event);
    press = undefined;
  }

  element.addEventListener('pointerdown', down, { signal });
  element.addEventListener('pointermove', move, { signal });
  element.addEventListener('pointerup', up, { signal });
}
