/** `close` returns whether there was anything to close. If so, neither an outer panel nor the game hears the key. */
export function onEscape(target: Document | HTMLElement, close: () => boolean): void {
  target.addEventListener('keydown', (event) => {
    const { key, isComposing } = event as KeyboardEvent;
    if (key === 'Escape' && !isComposing && !event.defaultPrevented && close()) event.preventDefault();
  });
}
