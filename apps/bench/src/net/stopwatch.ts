/** Adds up the time that some calls take, on the clock and on this thread's processor. */
export class Stopwatch {
  #calls = 0;
  #wallMs = 0;
  #cpuMs = 0;

  time<T>(work: () => T, calls = 1): T {
    const cpuBefore = process.threadCpuUsage();
    const start = performance.now();
    const result = work();
    this.#wallMs += performance.now() - start;
    const { user, system } = process.threadCpuUsage(cpuBefore);
    this.#cpuMs += (user + system) / 1000;
    this.#calls += calls;
    return result;
  }

  /** Means, for one call. */
  get ms(): number {
    return Number((this.#wallMs / this.#calls).toFixed(3));
  }

  get cpuMs(): number {
    return Number((this.#cpuMs / this.#calls).toFixed(3));
  }
}
