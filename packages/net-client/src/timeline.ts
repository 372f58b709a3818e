import { BitReader, readPacketHeader, type Tick, TICKS_PER_SECOND } from '@muster/shared';
import { PlayoutClock } from './playout-clock.ts';
import type { Replica } from './replica.ts';

/** A hidden tab draws no frames, so past this many the oldest packet is applied without waiting for one. */
const MAX_WAITING_PACKETS = 2 * TICKS_PER_SECOND;

/** Holds packets back until they are due. Local times are in seconds, from any steady clock. */
export class Timeline {
  readonly #replica: Replica;
  readonly #clock = new PlayoutClock();
  readonly #waiting: { readonly tick: Tick; readonly packet: Uint8Array }[] = [];
  readonly #reader = new BitReader();
  #drawnTime = 0;

  constructor(replica: Replica) {
    this.#replica = replica;
  }

  receive(packet: Uint8Array, localTime: number): void {
    const tick = readPacketHeader(this.#reader.open(packet));
    this.#clock.notePacket(tick.time, localTime);
    if (this.#waiting.push({ tick, packet }) > MAX_WAITING_PACKETS)
      this.applyThrough(this.#waiting[0].tick.index);
  }

  /** The packets to come are of a new stream. Those of the old one that still wait are of no more use. */
  restart(): void {
    this.#waiting.length = 0;
    this.#clock.forgetPackets();
    this.#replica.restart();
  }

  /** Applies what is due, and returns the room time to draw. */
  advance(localTime: number): number {
    const time = this.#clock.advance(localTime);
    const waiting = this.#waiting;
    while (waiting.length > 0 && waiting[0].tick.time <= time) this.applyThrough(waiting[0].tick.index);
    this.#drawnTime = Math.max(time, this.#replica.tick.time);
    return this.#drawnTime;
  }

  /** Applies every packet received up to this tick, due or not. */
  applyThrough(tickIndex: number): void {
    while (this.#waiting.length > 0 && this.#waiting[0].tick.index <= tickIndex) {
      const [{ packet }] = this.#waiting.splice(0, 1);
      this.#replica.apply(packet, this.#drawnTime);
    }
  }
}
