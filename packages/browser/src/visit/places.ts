import { InputError } from '@muster/shared';

/** The page's visits, by their canvases. */
const places = new Map<HTMLCanvasElement, string>();

/**
 * Holds a canvas until the signal aborts. It returns a name that no other visit of the page has, and that the same
 * visit gets again after a reload.
 */
export function takePlace(canvas: HTMLCanvasElement, serverUrl: string, signal: AbortSignal): string {
  if (places.has(canvas)) {
    throw new InputError('A game is already mounted on this canvas. Dispose of that visit first.');
  }
  const taken = new Set(places.values());
  let name = serverUrl;
  for (let count = 2; taken.has(name); count++) name = `${serverUrl} ${count}`;
  places.set(canvas, name);
  signal.addEventListener('abort', () => places.delete(canvas));
  return name;
}
