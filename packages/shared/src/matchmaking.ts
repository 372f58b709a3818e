export const DEFAULT_MAX_CLIENTS = 250;
/** The room's state counts its clients in 16 bits. */
export const MOST_CLIENTS = 0xffff;

/** The most characters that a crowd may be asked for. */
export const MAX_CROWD = 200_000;

/** How many rooms a process may hold, by default and at the most. */
export const DEFAULT_MAX_ROOMS = 4;
export const MOST_ROOMS = 1000;

/** A method of `/matchmake` beside Colyseus's own. A process that takes joins answers it with its `game`. */
export const IDENTIFY = 'identify';

/** What a server adds to Colyseus's seat reservation. An address that starts with `//` keeps the asker's scheme. */
export interface Directions {
  /** Of the process that holds the room. Absent if it is the one that was asked. */
  readonly serverUrl?: string;
  /** The same for processes that can stand in for each other. */
  readonly game: string;
  /** The addresses of all the processes that share matchmaking. */
  readonly servers: readonly string[];
}

/** By its scheme, which is HTTP's or WebSocket's. */
export function isServerUrl(text: string): boolean {
  return /^(http|ws)s?:\/\/./i.test(text);
}

/** The URL of a path that a server gave, such as an asset's. Behind a proxy, a server's own URL may have a path. */
export function urlOn(serverUrl: string, path: string): URL {
  const base = new URL(serverUrl.replace(/^ws/i, 'http'));
  return new URL(path.replace(/^\/(?!\/)/, ''), base.origin + base.pathname.replace(/\/*$/, '/'));
}
