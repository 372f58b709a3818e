import { REMEMBERED_TICKS, type TickRecord, type TicksAnswer } from '@muster/shared';

/** What a room remembers of its latest ticks, so that a load test can measure every one. */
export class TickLog {
  readonly #records: TickRecord[] = [];
  readonly #waiting: (() => void)[] = [];

  /** `started` is by `performance.now`. */
  add(index: number, started: number, milliseconds: number, shedLevel: number): void {
    const record = { index, startMs: performance.timeOrigin + started, milliseconds, shedLevel };
    if (this.#records.push(record) > REMEMBERED_TICKS) this.#records.shift();
    for (const resolve of this.#waiting.splice(0)) resolve();
  }

  /** Resolves when the next tick is over, before any message or timer can change what it left. */
  next(): Promise<void> {
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  after(index: number): TicksAnswer {
    const first = this.#records.findLastIndex((record) => record.index <= index) + 1;
    return { clockMs: performance.timeOrigin + performance.now(), ticks: this.#records.slice(first) };
  }

  /** The mean cost of the latest ticks, or 0 before the first. */
  meanMs(count: number): number {
    const latest = this.#records.slice(-count);
    return latest.reduce((sum, { milliseconds }) => sum + milliseconds / latest.length, 0);
  }
}
