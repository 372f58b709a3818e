const WINDOW_SECONDS = 1;

/** How fast a running total grows, measured about once a second. */
export class RateMeter {
  perSecond = 0;
  #total = 0;
  #since: number | undefined;

  sample(total: number, seconds: number): void {
    if (this.#since !== undefined) {
      if (seconds - this.#since < WINDOW_SECONDS) return;
      this.perSecond = (total - this.#total) / (seconds - this.#since);
    }
    this.#total = total;
    this.#since = seconds;
  }
}
