import type { Crowd } from '@muster/crowd';
import { MESSAGES, type Tick, type Viewpoint } from '@muster/shared';
import { type Client, ClientState } from 'colyseus';
import { StreamEncoder } from './stream/encoder.ts';
import type { Viewer, ViewerOptions } from './stream/viewer.ts';

/** How much may wait in a client's socket, besides its largest packet, before it is passed over. */
const MAX_QUEUED_BYTES = 256 * 1024;

interface Subscription {
  readonly client: Client;
  largestPacket: number;
}

/** Sends each client its packet. One that falls behind gets nothing, then keyframes, but never a backlog. */
export class Broadcaster {
  readonly #encoder: StreamEncoder;
  readonly #viewers = new Map<Client, Viewer>();
  readonly #subscriptions = new Map<Viewer, Subscription>();

  constructor({ world, level, assets, effects }: Crowd) {
    this.#encoder = new StreamEncoder(world, level.size, assets, effects);
  }

  add(client: Client, options: ViewerOptions): void {
    const viewer = this.#encoder.addViewer(options);
    this.#viewers.set(client, viewer);
    this.#subscriptions.set(viewer, { client, largestPacket: 0 });
  }

  remove(client: Client): void {
    const viewer = this.#viewers.get(client);
    if (!viewer) return;
    this.#encoder.removeViewer(viewer);
    this.#viewers.delete(client);
    this.#subscriptions.delete(viewer);
  }

  look(client: Client, view: Viewpoint): void {
    const viewer = this.#viewers.get(client);
    if (viewer) viewer.wantedView = view;
  }

  viewerOf(client: Client): Viewer | undefined {
    return this.#viewers.get(client);
  }

  /** Returns the bytes sent. */
  send(tick: Tick, shedLevel: number): number {
    this.#encoder.shedLevel = shedLevel;
    for (const [viewer, subscription] of this.#subscriptions) viewer.isReady = isKeepingUp(subscription);
    let bytes = 0;
    this.#encoder.encode(tick, (viewer, packet) => {
      const subscription = this.#subscriptions.get(viewer);
      if (!subscription) return;
      subscription.client.sendBytes(MESSAGES.packet, packet);
      subscription.largestPacket = Math.max(subscription.largestPacket, packet.length);
      bytes += packet.length;
    });
    return bytes;
  }
}

function isKeepingUp({ client, largestPacket }: Subscription): boolean {
  // Until a client confirms its join, Colyseus queues its messages out of the socket's sight.
  if (client.state !== ClientState.JOINED) return false;
  const { bufferedAmount } = client.ref as Client['ref'] & { bufferedAmount: number };
  return bufferedAmount <= MAX_QUEUED_BYTES + largestPacket;
}
