import {
  type Component,
  type JoinOptions,
  type Manifest,
  matchComponents,
  MESSAGES,
  PROTOCOL_VERSION,
  type Viewpoint,
  World,
} from '@muster/shared';
import { Connection } from './connection.ts';
import { matchmake } from './matchmake.ts';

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
  /** Seconds to wait for the server. Default 15. */
  readonly timeout?: number;
}

/** Joins the room of the server at `url`, such as `http://127.0.0.1:2567`. */
export async function connect(
  url: string,
  { view = { x: 0, z: 0 }, viewRadius, components = [], timeout = 15 }: ConnectOptions = {},
): Promise<Connection> {
  const joining = join(
    url,
    { protocol: PROTOCOL_VERSION, view, viewRadius: viewRadius === Infinity ? undefined : viewRadius },
    components,
  );
  let timer: ReturnType<typeof setTimeout> | undefined;
  const deadline = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(() => {
      joining.then((latecomer) => latecomer.close()).catch(() => {});
      reject(new Error(`The server did not answer in ${timeout} s.`));
    }, timeout * 1000);
  });
  try {
    return await Promise.race([joining, deadline]);
  } finally {
    clearTimeout(timer);
  }
}

async function join(
  url: string,
  options: JoinOptions,
  components: readonly Component[],
): Promise<Connection> {
  const room = await matchmake(url, options).catch(explain);
  room.reconnection.enabled = false;
  return new Promise((resolve, reject) => {
    // Packets follow the manifest at once, so their handler cannot wait for a promise to settle.
    room.onMessage<Manifest>(MESSAGES.manifest, (manifest) => {
      try {
        const world = new World(matchComponents(manifest.components, components));
        resolve(new Connection(room.serverUrl, room, manifest, world, options.view));
      } catch (error) {
        reject(error);
        room.onMessage(MESSAGES.packet, () => {});
        void room.leave();
      }
    });
    room.onLeave((code) => reject(new Error(`The server closed the connection during the join (${code}).`)));
  });
}

/** A refusal by the room is already a sentence. Colyseus's other errors hold only a code, or nothing. */
function explain(cause: Error & { code?: number | string }): never {
  if (!cause.message) throw new Error('It does not answer as a Muster server does.', { cause });
  if (typeof cause.code === 'string') throw new Error(`Nothing answers there (${cause.code}).`, { cause });
  throw cause;
}
