import { MESSAGES, type Tick, type Viewpoint, type World } from '@muster/shared';
import { type Client, ClientState } from 'colyseus';
import { StreamEncoder, type Viewer } from './stream/encoder.ts';

/** How much may wait in a client's socket, besides its largest packet, before it is passed over. */
const MAX_QUEUED_BYTES = 256 * 1024;

interface Subscription {
  readonly viewer: Viewer;
  /** Takes effect at the next packet. */
  wantedView: Viewpoint;
  largestPacket: number;
}

/** Sends each client its packet. One that falls behind gets nothing, then keyframes, but never a backlog. */
export class Broadcaster {
  readonly #encoder: StreamEncoder;
  readonly #subscriptions = new Map<Client, Subscription>();

  constructor(world: World, levelSize: number) {
    this.#encoder = new StreamEncoder(world, levelSize);
  }

  add(client: Client, view: Viewpoint): void {
    const viewer = this.#encoder.createViewer(view);
    this.#subscriptions.set(client, { viewer, wantedView: view, largestPacket: 0 });
  }

  remove(client: Client): void {
    this.#subscriptions.delete(client);
  }

  look(client: Client, view: Viewpoint): void {
    const subscription = this.#subscriptions.get(client);
    if (subscription) subscription.wantedView = view;
  }

  /** The viewpoint of the client's latest packet. */
  viewOf(client: Client): Viewpoint | undefined {
    return this.#subscriptions.get(client)?.viewer.view;
  }

  /** Returns the bytes sent. */
  send(tick: Tick): number {
    if (this.#subscriptions.size === 0) return 0;
    this.#encoder.beginTick(tick);
    let bytes = 0;
    for (const [client, subscription] of this.#subscriptions) {
      if (!isKeepingUp(client, subscription)) continue;
      subscription.viewer.view = subscription.wantedView;
      const packet = this.#encoder.packetFor(subscription.viewer);
      client.sendBytes(MESSAGES.packet, packet);
      subscription.largestPacket = Math.max(subscription.largestPacket, packet.length);
      bytes += packet.length;
    }
    return bytes;
  }
}

function isKeepingUp(client: Client, { largestPacket }: Subscription): boolean {
  // Until a client confirms its join, Colyseus queues its messages out of the socket's sight.
  if (client.state !== ClientState.JOINED) return false;
  const { bufferedAmount } = client.ref as Client['ref'] & { bufferedAmount: number };
  return bufferedAmount <= MAX_QUEUED_BYTES + largestPacket;
}
