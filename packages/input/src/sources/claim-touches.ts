/** Until the signal aborts, a finger on the element neither scrolls nor zooms the page. */
export function claimTouches({ style }: HTMLElement, signal: AbortSignal): void {
  const { touchAction } = style;
  if (touchAction === 'none') return;
  style.touchAction = 'none';
  signal.addEventListener('abort', () => (style.touchAction = touchAction));
}
