/** Quartz clocks drift apart by less than this share of the time that passes. */
const DRIFT = 1e-4;

/**
 * Relates a server's clock to this one. The server reads its own between a question and its answer, so each exchange
 * bounds the offset on both sides. Times are in milliseconds.
 */
export class ServerClock {
  #least = -Infinity;
  #most = Infinity;
  #notedAt = 0;

  /** The server's clock minus this one. */
  get offset(): number {
    return (this.#least + this.#most) / 2;
  }

  get error(): number {
    return (this.#most - this.#least) / 2;
  }

  note(askedAt: number, serverTime: number, answeredAt: number): void {
    const drift = (answeredAt - this.#notedAt) * DRIFT;
    this.#notedAt = answeredAt;
    this.#least = Math.max(this.#least - drift, serverTime - answeredAt);
    this.#most = Math.min(this.#most + drift, serverTime - askedAt);
    if (this.#least <= this.#most) return;
    // One of the clocks has jumped.
    this.#least = serverTime - answeredAt;
    this.#most = serverTime - askedAt;
  }
}
