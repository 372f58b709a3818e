import {
  type Component,
  InputError,
  isServerUrl,
  matchComponents,
  PROTOCOL_VERSION,
  type Viewpoint,
  type Welcome,
  World,
} from '@muster/shared';
import { Connection } from './connection.ts';
import { ConnectionError, isPassing } from './link/connection-error.ts';
import { enter } from './link/enter.ts';
import { fromResumeToken } from './link/resume-token.ts';
import type { JoinedRoom } from './matchmake.ts';

export const DEFAULT_TIMEOUT = 15;

/** Which room to join, as whom, and what to be sent of it. */
export interface ConnectOptions {
  /** Where the stream is most precise at first. Default: the origin. */
  readonly view?: Viewpoint;
  /** Only the cells within this many metres of the view are sent. Default: the whole level. */
  readonly viewRadius?: number;
  /**
   * The game's own components, for `world.columns`. One that has replicated fields must be declared as the server
   * declares it. Those left out are decoded all the same. Default none.
   */
  readonly components?: readonly Component[];
  /** A room's id. Default: the server chooses. */
  readonly room?: string;
  /** For the game's `onAuth`. Default none. */
  readonly token?: string;
  /** An earlier connection's `resumeToken`. If the server says that its seat has gone, this is a plain join. Default none. */
  readonly resume?: string;
  /** Seconds to wait for the server. Default 15. */
  readonly timeout?: number;
  /** Calls the join off. It does nothing to a connection that has been made. */
  readonly signal?: AbortSignal;
}

/** Joins a room of the server at `url`, such as `http://127.0.0.1:2567`. It rejects with a `ConnectionError`. */
export async function connect(url: string, options: ConnectOptions = {}): Promise<Connection> {
  // Otherwise it would pass for a server that is down, and `rejoin` would try for ever.
  if (!isServerUrl(url)) {
    throw new InputError(`A server's address is a URL such as http://127.0.0.1:2567, not "${url}".`);
  }
  const { view = { x: 0, z: 0 }, viewRadius, components = [], room, token, signal } = options;
  const { timeout = DEFAULT_TIMEOUT } = options;
  const join = {
    protocol: PROTOCOL_VERSION,
    view,
    viewRadius: viewRadius === Infinity ? undefined : viewRadius,
  };
  const route = { url, join, token };
  const adopt = (joined: JoinedRoom, welcome: Welcome): Connection =>
    new Connection(route, joined, welcome, new World(matchComponents(welcome.components, components)));

  const resume = fromResumeToken(options.resume, room);
  try {
    if (resume) return await enter({ ...route, resume, signal, timeout }, adopt);
  } catch (error) {
    // A plain join would leave the seat's player behind.
    if (!(error instanceof ConnectionError) || isPassing(error)) throw error;
  }
  return enter({ ...route, room, signal, timeout }, adopt);
}
