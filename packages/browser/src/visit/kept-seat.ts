const VERSION = 1;

/** What a tab leaves for its own next load. */
export interface KeptSeat {
  readonly resume: string;
  readonly name: string;
}

/** Storage may be blocked or hold anything. A reload is then a plain join. */
export function readKeptSeat(serverUrl: string): KeptSeat | undefined {
  try {
    const { version, resume, name } = JSON.parse(sessionStorage.getItem(keyFor(serverUrl))!) as Record<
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
export function keepSeat(serverUrl: string, seat?: KeptSeat): void {
  try {
    if (seat) sessionStorage.setItem(keyFor(serverUrl), JSON.stringify({ version: VERSION, ...seat }));
    else sessionStorage.removeItem(keyFor(serverUrl));
  } catch {
    // The server frees the seat when nobody comes back for it.
  }
}

function keyFor(serverUrl: string): string {
  return `muster.seat ${serverUrl}`;
}
