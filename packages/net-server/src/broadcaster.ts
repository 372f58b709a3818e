import type { Crowd } from '@muster/crowd';
import { type Heartbeat, MESSAGES, STALE_TICKS, type Tick, type Viewpoint } from '@muster/shared';
import { type Client, ClientState, type Room } from 'colyseus';
import { Outlet } from './clients/outlet.ts';
import { StreamEncoder } from './stream/encoder.ts';
import type { Viewer, ViewerOptions } from './stream/viewer.ts';

/**
 * Sends each client its packet and its patch. One that falls behind or sleeps gets neither, and later keyframes and
 * the whole state, but never a backlog.
 */
export class Broadcaster {
  readonly #encoder: StreamEncoder;
  readonly #onHopeless: (client: Client) => void;
  readonly #outlets = new Map<Client, Outlet>();
  readonly #viewers = new Map<Client, Viewer>();
  readonly #recipients = new Map<Viewer, Outlet>();
  readonly #hidden: Client[] = [];

  /** `onHopeless` must close that client, and so `remove` it. */
  constructor({ world, level, assets, effects }: Crowd, onHopeless: (client: Client) => void) {
    this.#encoder = new StreamEncoder(world, level.size, assets, effects);
    this.#onHopeless = onHopeless;
  }

  /** The client is held until `follow`. */
  add(client: Client): void {
    this.#outlets.set(client, new Outlet(client));
  }

  /** Only the first call for a client counts. */
  follow(client: Client, options: ViewerOptions): void {
    const outlet = this.#outlets.get(client);
    if (!outlet || this.#viewers.has(client)) return;
    const viewer = this.#encoder.addViewer(options);
    this.#viewers.set(client, viewer);
    this.#recipients.set(viewer, outlet);
  }

  remove(client: Client): void {
    this.#outlets.delete(client);
    const viewer = this.#viewers.get(client);
    if (!viewer) return;
    this.#encoder.removeViewer(viewer);
    this.#viewers.delete(client);
    this.#recipients.delete(viewer);
  }

  look(client: Client, view: Viewpoint): void {
    const viewer = this.#viewers.get(client);
    if (viewer) viewer.wantedView = view;
  }

  hear(client: Client, heartbeat: Heartbeat): void {
    this.#outlets.get(client)?.hear(heartbeat);
  }

  viewerOf(client: Client): Viewer | undefined {
    return this.#viewers.get(client);
  }

  /** In place of the room's `broadcastPatch`. Returns the bytes of the stream. */
  send(room: Room, tick: Tick, shedLevel: number): number {
    this.#encoder.shedLevel = shedLevel;
    // A write costs more than encoding a packet does, so a client's packet and patch go out in one.
    const sockets = Array.from(this.#outlets.values(), ({ socket }) => socket);
    for (const socket of sockets) socket.cork();
    try {
      const bytes = this.#sendPackets(tick);
      this.#sendPatches(room);
      return bytes;
    } finally {
      for (const socket of sockets) socket.uncork();
    }
  }

  #sendPackets(tick: Tick): number {
    for (const outlet of this.#outlets.values()) {
      const viewer = this.#viewers.get(outlet.client);
      outlet.update(viewer !== undefined);
      if (viewer) viewer.isReady = outlet.isOpen;
      if (outlet.missedTicks >= STALE_TICKS) viewer?.budget.renewBurst(outlet.missedTicks);
    }
    let bytes = 0;
    this.#encoder.encode(tick, (viewer, packet) => {
      const outlet = this.#recipients.get(viewer);
      if (!outlet) return;
      outlet.client.sendBytes(MESSAGES.packet, packet);
      outlet.packetsSent++;
      bytes += packet.length;
    });
    return bytes;
  }

  #sendPatches(room: Room): void {
    // Colyseus patches every client that has joined, and has no other way to pass one over.
    for (const { client, isOpen, missedTicks } of this.#outlets.values()) {
      if (client.state !== ClientState.JOINED || (isOpen && missedTicks === 0)) continue;
      client.state = ClientState.JOINING;
      this.#hidden.push(client);
    }
    try {
      room.broadcastPatch();
    } finally {
      while (this.#hidden.length > 0) this.#hidden.pop()!.state = ClientState.JOINED;
    }
    for (const { client, missedTicks, isHopeless } of this.#outlets.values()) {
      if (isHopeless) this.#onHopeless(client);
      else if (missedTicks > 0) sendWholeState(room, client);
    }
  }
}

/** The client's decoder takes it in place of what it has, and removes what is not in it. */
function sendWholeState(room: Room, client: Client): void {
  // What its view gained meanwhile is in the whole state, and an array would take it a second time as an insertion.
  client.view?.changes.clear();
  (room['sendFullState'] as (client: Client) => void)(client);
}
