import type { Ticket } from '@muster/net-server';
import {
  type Asset,
  CLOSE_CODES,
  DEFAULT_MAX_ROOMS,
  type Directions,
  IDENTIFY,
  InputError,
  type Log,
  MESSAGES,
  MOST_ROOMS,
  PROTOCOL_VERSION,
  REFUSALS,
  ROOM_NAME,
} from '@muster/shared';
import { type AuthContext, matchMaker, type Room, ServerError } from 'colyseus';
import { sha256 } from '../sha256.ts';
import { LocalRooms } from './local-rooms.ts';
import { type Applicant, Matchmaker } from './matchmaker.ts';
import { isWildcard, parsePublicAddress } from './public-address.ts';
import { parseRedisUrl } from './redis-url.ts';

export interface RoomsOptions {
  /** The most rooms in this process. Each is a whole crowd, and building one stalls the others. Default 4. */
  readonly maxRooms?: number;
  /** A `redis://` or `rediss://` URL, through which processes share matchmaking. Default none. */
  readonly redis?: string;
  /**
   * Where clients reach this very process, such as `https://play.example.com/a`. Default: with `redis` the listening
   * address, on a Colyseus server of yours its own `publicAddress`, and otherwise whichever they asked.
   */
  readonly publicAddress?: string;
}

type Admission = Pick<typeof Room, 'onAuth'>;

/** Who has made a request. */
export interface Caller {
  readonly context: AuthContext;
  /** Unlike `context.ip`, it is taken from no header that a stranger could write. */
  readonly address: string | undefined;
  hasHungUp(): boolean;
}

export interface Rooms {
  readonly local: LocalRooms;
  /** Whether processes share them through Redis. */
  readonly isShared: boolean;
  /** Answers a request to `/matchmake`, or throws a `ServerError`. It waits for `open`. */
  answer(method: string, name: string, body: unknown, caller: Caller): Promise<object>;
  /** Opens the main room, and joins the other processes. With Redis it needs `url`, the listening address. */
  open(admission: Admission, assets: readonly Asset[], url?: string): Promise<void>;
  /** Throws a `ServerError` once they, or Colyseus, have begun to close. */
  checkOpen(): void;
  hasLostRedis(): boolean;
  /** Takes no more joins, leaves the other processes and closes every room. */
  close(): Promise<void>;
}

/** Checks the options, and that any Redis answers, before anything slow is done. */
export async function prepareRooms(
  gameName: string | undefined,
  { maxRooms = DEFAULT_MAX_ROOMS, redis, publicAddress, host }: RoomsOptions & { readonly host?: string },
  log: Log,
): Promise<Rooms> {
  if (!(Number.isInteger(maxRooms) && maxRooms >= 1 && maxRooms <= MOST_ROOMS)) {
    throw new InputError(`A process holds a whole number of rooms from 1 to ${MOST_ROOMS}, not ${maxRooms}.`);
  }
  const address = publicAddress === undefined ? undefined : parsePublicAddress(publicAddress);
  const target = redis === undefined ? undefined : parseRedisUrl(redis);
  if (target && !address && host !== undefined && isWildcard(host)) {
    throw new InputError(
      `With Redis, a process that listens on ${host} needs a public address, where clients can reach it.`,
    );
  }
  if (target && !gameName) throw new InputError('A game needs a name, to keep it from others on its Redis.');
  const clustering = target && (await import('./cluster.ts'));
  if (target) await clustering?.checkRedis(target);

  const local = new LocalRooms(maxRooms, address, log);
  const matchmaker = new Matchmaker(local);
  let game = '';
  let markOpen = (): void => {};
  const opened = new Promise<void>((resolve) => (markOpen = resolve));
  let admission: Admission;
  let isClosed = false;

  function checkOpen(): void {
    if (isClosed || matchMaker.state === matchMaker.MatchMakerState.SHUTTING_DOWN) {
      throw new ServerError(503, 'The server is shutting down.');
    }
  }

  async function reserve(method: string, name: string, body: unknown, caller: Caller) {
    if (method === 'reconnect') {
      const { reconnectionToken } = Object(body) as { reconnectionToken?: unknown };
      if (typeof reconnectionToken === 'string' && /^[\w-]{1,64}$/.test(reconnectionToken)) {
        return matchmaker.resume(name, reconnectionToken);
      }
      throw new ServerError(REFUSALS.badRequest, 'Reconnecting needs the token that the room gave.');
    }
    if (method !== 'joinById' && !(method === 'join' && name === ROOM_NAME)) {
      throw new ServerError(
        REFUSALS.badRequest,
        `Clients may only join "${ROOM_NAME}", or a room by its id.`,
      );
    }
    const { context } = caller;
    const ticket = (await admission.onAuth(context.token ?? '', body, context)) as Ticket;
    const applicant: Applicant = {
      ticket,
      source: ticket.account ? `account ${ticket.account.id}` : `address ${caller.address}`,
      checkWanted() {
        checkOpen();
        if (caller.hasHungUp()) throw new ServerError(408, 'The request was called off.');
      },
    };
    return method === 'join' ? matchmaker.join(applicant) : matchmaker.joinById(name, applicant);
  }

  return {
    local,
    isShared: target !== undefined,
    checkOpen,

    async answer(method, name, body, caller) {
      await opened;
      checkOpen();
      if (method === IDENTIFY) return { game };
      const reservation = await reserve(method, name, body, caller);
      return { ...reservation, game, servers: matchmaker.cluster?.addresses ?? [] } satisfies Directions;
    },

    async open(roomClass, assets, url) {
      admission = roomClass;
      const identity = JSON.stringify([
        PROTOCOL_VERSION,
        gameName,
        assets.map(({ name, path }) => [name, path]),
      ]);
      game = sha256(identity).slice(0, 12);
      await local.open();
      if (target && clustering) {
        local.address ??= url!;
        matchmaker.cluster = new clustering.Cluster({
          target,
          prefix: `muster:${game}:`,
          address: local.address,
          local,
          desk: matchmaker.desk,
          log,
          onAddresses(addresses) {
            for (const { roomId } of local.list()) {
              matchMaker.getLocalRoomById(roomId).broadcast(MESSAGES.servers, addresses);
            }
          },
        });
        log.info({ game, address: local.address }, 'Sharing matchmaking through Redis');
        await matchmaker.cluster.beat();
      }
      markOpen();
    },

    hasLostRedis: () => matchmaker.cluster?.isUp === false,

    async close() {
      isClosed = true;
      markOpen();
      await Promise.all([matchmaker.cluster?.leave(), local.closeAll(CLOSE_CODES.shutdown)]);
    },
  };
}
