import { rounded } from './distribution.ts';
import type { MemoryUse, ServerFigures } from './figures.ts';
import type { ServerReading } from './scrape.ts';
import type { Point } from './series.ts';
import { growthPerMinute } from './trend.ts';

const KINDS = ['residentMB', 'heapMB', 'externalMB'] as const;

/** The server's memory and CPU over the steady phase. */
export class ServerTally {
  readonly #peaks = { residentMB: 0, heapMB: 0, externalMB: 0 };
  #previous: ServerReading | undefined;
  #first: ServerReading | undefined;
  #last: ServerReading | undefined;
  #cpuSeconds = 0;
  #seconds = 0;

  /** Returns the cores that it has used since the last reading, or NaN. */
  add(reading: ServerReading, isSteady: boolean): number {
    const previous = this.#previous;
    this.#previous = reading;
    if (isSteady) {
      this.#first ??= reading;
      this.#last = reading;
      for (const kind of KINDS) this.#peaks[kind] = Math.max(this.#peaks[kind], reading[kind]);
    }
    if (previous?.servers.join() !== reading.servers.join()) return NaN;
    const [cpuSeconds, seconds] = [
      reading.cpuSeconds - previous.cpuSeconds,
      (reading.at - previous.at) / 1000,
    ];
    // It has been restarted.
    if (cpuSeconds < 0) return NaN;
    if (isSteady) {
      this.#cpuSeconds += cpuSeconds;
      this.#seconds += seconds;
    }
    return cpuSeconds / seconds;
  }

  summarise(steadyPoints: readonly Point[]): ServerFigures | null {
    const [first, last] = [this.#first, this.#last];
    if (!first || !last) return null;
    const use = (kind: (typeof KINDS)[number]): MemoryUse => {
      const growth = growthPerMinute(
        steadyPoints.map((point) => ({ seconds: point.seconds, value: point[kind] })),
      );
      return {
        start: rounded(first[kind], 1),
        end: rounded(last[kind], 1),
        max: rounded(this.#peaks[kind], 1),
        growthPerMinute: growth === null ? null : rounded(growth),
      };
    };
    return {
      processes: last.servers.length,
      cpuCores: this.#seconds > 0 ? rounded(this.#cpuSeconds / this.#seconds) : null,
      residentMB: use('residentMB'),
      heapMB: use('heapMB'),
      externalMB: use('externalMB'),
    };
  }
}
