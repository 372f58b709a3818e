import { Random } from '@muster/shared';

export interface Network {
  /** Milliseconds in each direction. */
  readonly latency: number;
  /** Each delay is up to this many milliseconds longer or shorter, but nothing overtakes. Default 0. */
  readonly jitter?: number;
}

/** One direction of a slow network. Times are in milliseconds. */
export class DelayLine {
  readonly #network: Network;
  readonly #random: Random;
  readonly #waiting: { readonly due: number; readonly deliver: () => void }[] = [];
  #lastDue = -Infinity;

  constructor(network: Network, seed: number) {
    this.#network = network;
    this.#random = new Random(seed);
  }

  dueTime(sentAt: number): number {
    const { latency, jitter = 0 } = this.#network;
    const delay = Math.max(0, latency + this.#random.between(-jitter, jitter));
    return (this.#lastDue = Math.max(this.#lastDue, sentAt + delay));
  }

  pass(deliver: () => void, sentAt = performance.now()): void {
    if (this.#waiting.push({ due: this.dueTime(sentAt), deliver }) === 1) this.#deliverDue();
  }

  // One timer at a time, since timers of different lengths may fire out of order.
  readonly #deliverDue = (): void => {
    const waiting = this.#waiting;
    while (waiting.length > 0 && waiting[0].due <= performance.now()) {
      waiting[0].deliver();
      waiting.shift();
    }
    if (waiting.length > 0) setTimeout(this.#deliverDue, Math.max(1, waiting[0].due - performance.now()));
  };
}
