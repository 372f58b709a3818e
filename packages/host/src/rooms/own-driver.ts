import { LocalDriver } from 'colyseus';
import type { LocalRooms } from './local-rooms.ts';

/**
 * The driver that a host's Colyseus runs on, with or without Redis: a room awaits its driver at each join and leave
 * and before it is disposed, so it would hang with Redis.
 */
export class OwnDriver extends LocalDriver {
  readonly #local: LocalRooms;

  constructor(local: LocalRooms) {
    super();
    this.#local = local;
  }

  override update(...change: Parameters<LocalDriver['update']>): boolean {
    super.update(...change);
    this.#local.onChange(change[0].roomId);
    return true;
  }

  override remove(roomId: string): boolean {
    const wasListed = super.remove(roomId);
    if (wasListed) this.#local.onChange(roomId);
    return wasListed;
  }
}
