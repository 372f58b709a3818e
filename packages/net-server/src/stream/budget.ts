import { MAX_HEADER_BYTES, TICKS_PER_SECOND } from '@muster/shared';

/** The most that Colyseus and WebSocket put around a packet. */
export const WRAPPING_BYTES = 12;
/** That, and the bits that close the packet's lists and fill its last byte. */
export const FRAMING_BYTES = WRAPPING_BYTES + 2;
/** Kept back for every coming tick, so that a client always hears the time. */
const LEAST_PACKET_BYTES = MAX_HEADER_BYTES + FRAMING_BYTES + 1;
/** A join may be sent this many seconds of budget on top, within its first ticks. */
const BURST_SECONDS = 4;
const BURST_TICKS = 5 * TICKS_PER_SECOND;
/** While the burst lasts, it pays for all that a packet holds past this share of a tick's budget. */
const SHARE_BEFORE_BURST = 0.8;

/** Holds any 20 packets in a row to one second's bytes, but for the burst of a join. */
export class Budget {
  readonly perSecond: number;
  readonly perTick: number;
  /** The bytes of the last 19 ticks, oldest first. */
  readonly #spent = new Float64Array(TICKS_PER_SECOND - 1);
  #burst: number;
  #packets = 0;

  constructor(perSecond: number) {
    this.perSecond = perSecond;
    this.perTick = perSecond / TICKS_PER_SECOND;
    this.#burst = perSecond * BURST_SECONDS;
  }

  /** One tick's bytes, and what is left of the burst. */
  get evenShare(): number {
    return this.perTick + this.#burst;
  }

  /** The most that this tick may take and still leave `reserve` bytes for each tick after it. */
  room(reserve: number): number {
    const spent = this.#spent;
    const each = Math.max(reserve, LEAST_PACKET_BYTES);
    let claimed = spent.length * each;
    let worst = claimed;
    for (let at = spent.length - 1; at >= 0; at--) {
      claimed += spent[at] - each;
      worst = Math.max(worst, claimed);
    }
    return Math.max(0, this.perSecond - worst) + this.#burst;
  }

  /** The most that `room` can come to, by waiting, when each tick takes `reserve`. */
  capacity(reserve: number): number {
    return this.perSecond - this.#spent.length * Math.max(reserve, LEAST_PACKET_BYTES);
  }

  /** A client that comes back starts as if it had joined, with what it left unspent in the ticks that it missed. */
  renewBurst(missedTicks: number): void {
    this.#burst = Math.min(this.#burst + missedTicks * this.perTick, this.perSecond * BURST_SECONDS);
    this.#packets = 0;
  }

  /** Call it once a tick. `bytes` is at most `room(0)`. */
  spend(bytes: number): void {
    if (this.perSecond === Infinity) return;
    const ordinary = Math.min(this.room(0) - this.#burst, this.perTick * SHARE_BEFORE_BURST);
    const fromBurst = Math.min(this.#burst, Math.max(0, bytes - ordinary));
    this.#spent.copyWithin(0, 1);
    this.#spent[this.#spent.length - 1] = bytes - fromBurst;
    if (bytes > 0) this.#packets++;
    this.#burst = this.#packets < BURST_TICKS ? this.#burst - fromBurst : 0;
  }
}
