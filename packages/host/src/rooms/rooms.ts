import {
  type Asset,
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
import { type AuthContext, LocalPresence, matchMaker, type Room, ServerError } from 'colyseus';
import { sha256 } from '../bake-cache.ts';
import { LocalRooms } from './local-rooms.ts';
import { Matchmaker } from './matchmaker.ts';
import { isWildcard, parsePublicAddress } from './public-address.ts';
import { parseRedisUrl } from './redis-url.ts';

export interface RoomsOptions {
  /** The most rooms in this process. Each is a whole crowd, and building one stalls the others. Default 4. */
  readonly maxRooms?: number;
  /** A `redis://` or `rediss://` URL, through which processes share matchmaking. Default none. */
  readonly redis?: string;
  /**
   * Where clients reach this very process, such as `https://play.example.com/a`. Default: with `redis` the listening
   * address, and otherwise whichever they asked.
   */
  readonly publicAddress?: string;
}

export interface Rooms {
  /** For Colyseus's `Server`. */
  readonly serverOptions: { readonly presence: LocalPresence; readonly driver: LocalRooms };
  /** Call it before the server listens. Joins then wait for `open`. */
  takeOverMatchmaking(): void;
  /** Opens the main room, and joins the other processes. `url` is the listening address. */
  open(url: string, assets: readonly Asset[]): Promise<void>;
  hasLostRedis(): boolean;
  /** Call it as the server starts to shut down, so that no other process sends clients here. */
  leave(): Promise<void>;
}

/** Checks the options, and that any Redis answers, before anything slow is done. */
export async function prepareRooms(
  gameName: string | undefined,
  { maxRooms = DEFAULT_MAX_ROOMS, redis, publicAddress, host }: RoomsOptions & { readonly host: string },
  log: Log,
): Promise<Rooms> {
  if (!(Number.isInteger(maxRooms) && maxRooms >= 1 && maxRooms <= MOST_ROOMS)) {
    throw new InputError(`A process holds a whole number of rooms from 1 to ${MOST_ROOMS}, not ${maxRooms}.`);
  }
  const address = publicAddress === undefined ? undefined : parsePublicAddress(publicAddress);
  const target = redis === undefined ? undefined : parseRedisUrl(redis);
  if (target && !address && isWildcard(host)) {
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
  let hasLeft = false;

  async function reserve(method: string, name: string, body: unknown, context: AuthContext) {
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
    const roomClass = matchMaker.getRoomClass(ROOM_NAME) as unknown as typeof Room;
    const ticket = await roomClass.onAuth(context.token ?? '', body, context);
    return method === 'join' ? matchmaker.join(ticket) : matchmaker.joinById(name, ticket);
  }

  return {
    serverOptions: { presence: new LocalPresence(), driver: local },

    takeOverMatchmaking() {
      matchMaker.controller.invokeMethod = async (method, name, body, context) => {
        await opened;
        if (hasLeft) throw new ServerError(503, 'The server is shutting down.');
        if (method === IDENTIFY) return { game };
        const reservation = await reserve(method, name, body, context!);
        return { ...reservation, game, servers: matchmaker.cluster?.addresses ?? [] } satisfies Directions;
      };
    },

    async open(url, assets) {
      const identity = JSON.stringify([
        PROTOCOL_VERSION,
        gameName,
        assets.map(({ name, path }) => [name, path]),
      ]);
      game = sha256(identity).slice(0, 12);
      await local.open();
      if (target && clustering) {
        local.address ??= url;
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

    async leave() {
      hasLeft = true;
      markOpen();
      await matchmaker.cluster?.leave();
    },
  };
}
