import type { Session } from 'muster/browser';
import { keepInAddress } from './address.ts';
import { showBriefly } from './connection-notice.ts';
import { element } from './elements.ts';

export function requestedRoom(): string | undefined {
  return new URLSearchParams(location.search).get('room') || undefined;
}

export function addRoomLink({ connection: { roomId }, signal }: Session): void {
  // Or each reload would ask again for a room that has gone.
  if (requestedRoom() !== roomId) keepInAddress('room', '');

  const link = new URL(`?room=${encodeURIComponent(roomId)}`, location.href);

  // On the same machine, so at the same quality.
  const here = new URL(location.href);
  here.searchParams.set('room', roomId);
  element('second-tab', HTMLAnchorElement).href = here.href;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link.href);
      showBriefly('Link copied.', 'Whoever opens it joins this room.');
    } catch {
      // There is no clipboard over plain HTTP.
      keepInAddress('room', roomId);
      showBriefly('The link is in the address bar.', 'This browser does not let the page copy it.');
    }
  }
  element('copy-link', HTMLButtonElement).addEventListener('click', () => void copy(), { signal });
}
