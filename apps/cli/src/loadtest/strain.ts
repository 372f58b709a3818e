import { loadavg } from 'node:os';
import { TICK_SECONDS } from '@muster/shared';
import type { BotSample } from './bots/orders.ts';
import { Distribution, rounded } from './distribution.ts';
import type { BotFigures } from './figures.ts';

/** A worker has one thread, and a machine this busy makes processes queue. */
const SATURATED = 0.9;
/** Bots that wait longer than a tick for their turn no longer read or play as a page does. */
const MAX_LATE_MS = TICK_SECONDS * 1000;
/** A worker whose timer runs late runs it less often, so lateness is counted once for each of these that passed. */
const LATE_STEP_MS = 5;

/** How hard the bots themselves were pressed in the steady phase. */
export class Strain {
  readonly #late = new Distribution();
  /** By worker. */
  readonly #cpuSeconds: number[] = [];
  #seconds = 0;
  #busySeconds = 0;
  #residentBytes = 0;

  add(samples: readonly BotSample[], machineBusy: number): void {
    const seconds = samples.at(0)?.seconds ?? 0;
    this.#seconds += seconds;
    this.#busySeconds += (machineBusy || 0) * seconds;
    let residentBytes = 0;
    for (const [worker, sample] of samples.entries()) {
      this.#cpuSeconds[worker] = (this.#cpuSeconds[worker] ?? 0) + sample.cpuSeconds;
      residentBytes += sample.residentBytes;
      for (const late of sample.lateMs) {
        for (let left = late; left >= 0; left -= LATE_STEP_MS) this.#late.add(left);
      }
    }
    this.#residentBytes = Math.max(this.#residentBytes, residentBytes);
  }

  summarise(workers: number): BotFigures {
    const rate = (total: number): number => rounded(total / this.#seconds || 0);
    const busiestWorkerCores = rate(Math.max(0, ...this.#cpuSeconds));
    const machineBusy = rate(this.#busySeconds);
    const eventLoopDelayMs = this.#late.spread;
    const late = eventLoopDelayMs.p99 ?? 0;
    const reasons = [
      busiestWorkerCores > SATURATED && `a process of bots used ${percent(busiestWorkerCores)} of a core`,
      late > MAX_LATE_MS && `their event loop ran ${Math.round(late)} ms late at p99`,
      machineBusy > SATURATED && `their machine was ${percent(machineBusy)} busy`,
    ].filter((reason) => typeof reason === 'string');
    return {
      workers,
      cpuCores: rate(this.#cpuSeconds.reduce((sum, seconds) => sum + seconds, 0)),
      busiestWorkerCores,
      eventLoopDelayMs,
      residentMB: Math.round(this.#residentBytes / 1e6),
      machineBusy,
      loadAverage: rounded(loadavg()[0]),
      wereBottleneck: reasons.length > 0,
      reasons,
    };
  }
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}
