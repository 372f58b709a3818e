import {
  type Directions,
  IDENTIFY,
  type JoinOptions,
  MESSAGES,
  ROOM_NAME,
  type RoomFacts,
  urlOn,
} from '@muster/shared';
import { Client, type Room, type SeatReservation, ServerError } from 'colyseus.js';

/** How long the address that was given may stay silent before the other processes are tried beside it. */
const HEAD_START_MS = 1000;
const PROBE_TIMEOUT_MS = 4000;

export interface MatchmakeOptions {
  /** A room's id. Default: the main room, or the next with a seat free. */
  readonly room?: string;
  /** For the game's `onAuth`. Default none. */
  readonly token?: string;
  /** The `reconnectionToken` of a Colyseus room, to take that seat again. It is refused if stale. Default none. */
  readonly resume?: string;
  readonly signal?: AbortSignal;
}

export type JoinedRoom = Room<unknown, RoomFacts> & {
  /** Of the process that holds the room, with no trailing slash. */
  readonly serverUrl: string;
};

/** By the address that was given: the processes that can stand in for it, as a server last named them. */
const standIns = new Map<string, Pick<Directions, 'game' | 'servers'>>();

/**
 * Takes a seat through the server at `url`. If an earlier call learnt of other processes, they are asked when that one
 * does not answer. Throws the errors of Colyseus's client, where a refusal's `code` is one of `REFUSALS`.
 */
export async function matchmake(
  url: string,
  joinOptions: JoinOptions,
  { room: roomId, token, resume, signal }: MatchmakeOptions = {},
): Promise<JoinedRoom> {
  const entry = await findEntry(url, signal);
  const [resumedId, reconnectionToken] = resume?.split(':') ?? [];
  let [method, name, body]: [string, string, object] = ['join', ROOM_NAME, joinOptions];
  if (resume !== undefined) [method, name, body] = ['reconnect', resumedId, { reconnectionToken }];
  else if (roomId) [method, name] = ['joinById', roomId];
  const seat = await post<SeatReservation & Directions>(entry, method, name, { body, token, signal });
  signal?.throwIfAborted();
  // A site that serves its page at every path answers 200 too.
  if (typeof seat?.sessionId !== 'string') throw new ServerError(200, 'The answer is no seat.');

  const resolve = (address: string): string => urlOn(new URL(address, entry).href, '').href.slice(0, -1);
  const serverUrl = resolve(seat.serverUrl ?? entry);
  const room = await new Client(serverUrl).consumeSeatReservation<RoomFacts>({ ...seat, reconnectionToken });
  const remember = (servers: readonly string[] = []): void => {
    const known = { game: seat.game, servers: servers.map(resolve) };
    standIns.set(url, known).set(serverUrl, known);
  };
  remember(seat.servers);
  room.onMessage(MESSAGES.servers, remember);
  return Object.assign(room, { serverUrl });
}

/** Asks who is there before asking for a seat, since a seat that was reserved twice would be kept twice. */
async function findEntry(url: string, signal?: AbortSignal): Promise<string> {
  const { game, servers = [] } = standIns.get(url) ?? {};
  if (servers.length === 0) return url;
  const search = new AbortController();
  const deadline = setTimeout(() => search.abort(), PROBE_TIMEOUT_MS);
  const identify = (address: string) =>
    post<Pick<Directions, 'game'>>(address, IDENTIFY, ROOM_NAME, {
      signal: signal ? AbortSignal.any([signal, search.signal]) : search.signal,
    });

  const given = identify(url).then(() => url);
  let headStart: ReturnType<typeof setTimeout> | undefined;
  const doubted = new Promise((resolve) => {
    headStart = setTimeout(resolve, HEAD_START_MS);
    given.catch(resolve);
  });
  const others = servers.map(async (address) => {
    await doubted;
    // By now another game may listen there.
    if ((await identify(address)).game !== game) throw new Error('Another game answers there.');
    return address;
  });
  try {
    return await Promise.any([given, ...others]);
  } catch {
    return url;
  } finally {
    clearTimeout(headStart);
    clearTimeout(deadline);
    search.abort();
  }
}

async function post<Answer>(
  url: string,
  method: string,
  name: string,
  { body = {}, token, signal }: { body?: object; token?: string; signal?: AbortSignal },
): Promise<Answer> {
  const headers: Record<string, string> = token ? { authorization: `Bearer ${token}` } : {};
  // No id has a dot, and a URL would take two for a step up, even if they were escaped.
  const path = `/matchmake/${method}/${encodeURIComponent(name.replaceAll('.', '~'))}`;
  return (await new Client(url).http.post(path, { body, headers, signal })).data as Answer;
}
