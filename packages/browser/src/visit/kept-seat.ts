const VERSION = 1;

/** What a tab leaves for its own next load. */
export interface KeptSeat {
  readonly resume: string;
  readonly name: string;
}

/** Storage may be blocked or hold anything. A reload is then a plain join. */
export function readKeptSeat(place: string): KeptSeat | undefined {
  try {
    const { version, resume, name } = JSON.parse(sessionStorage.getItem(keyFor(place))!) as Record<
      string,
      unknown
    >;
    return version === VERSION && typeof resume === 'string' && typeof name === 'string'
      ? { resume, name }
      : undefined;
  } catch {
    return undefined;
  }
}

/** With no seat, it forgets the one that was kept. */
export function keepSeat(place: string, seat?: KeptSeat): void {
  try {
    if (seat) sessionStorage.setItem(keyFor(place), JSON.stringify({ version: VERSION, ...seat }));
    else sessionStorage.removeItem(keyFor(place));
  } catch {
    // The server frees the seat when nobody comes back for it.
  }
}

function keyFor(place: string): string {
  return `muster.seat ${place}`;
}
