/** The canvases that have controls, oldest first. */
const canvases = new Set<HTMLElement>();
/** It outlasts its controls, so that a rejoin keeps the turn. */
let pressed: WeakRef<HTMLElement> | undefined;

/**
 * A page has one keyboard and may have several games. It goes, with the gamepads, to the canvas that was last pressed,
 * or else to the first. Returns a function that tells whether that is this one.
 */
export function takeTurns(canvas: HTMLElement, signal: AbortSignal): () => boolean {
  canvases.add(canvas);
  signal.addEventListener('abort', () => canvases.delete(canvas));
  canvas.addEventListener('pointerdown', () => (pressed = new WeakRef(canvas)), { signal });
  return () => {
    if (canvases.size === 1) return true;
    const chosen = pressed?.deref();
    return canvas === (chosen && canvases.has(chosen) ? chosen : canvases.values().next().value);
  };
}
