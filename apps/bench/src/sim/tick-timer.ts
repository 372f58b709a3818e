import { PerformanceObserver } from 'node:perf_hooks';
import { setImmediate } from 'node:timers/promises';

export interface TickCost {
  /** The mean wall time of a tick, and its 99th percentile. */
  readonly ms: number;
  readonly p99Ms: number;
  /** The mean on all of the process's threads. */
  readonly cpuMs: number;
  /** The longest pause of the garbage collector, in a tick or between two. */
  readonly gcMs: number;
}

/** Times `step`, and not `between`. The event loop turns after each tick, as it does in a server. */
export async function timeTicks(
  count: number,
  step: () => void,
  between: (tick: number) => void,
): Promise<TickCost> {
  const walls = new Float64Array(count);
  let [cpu, gc] = [0, 0];
  const observer = new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) gc = Math.max(gc, duration);
  });
  observer.observe({ type: 'gc' });
  for (let tick = 0; tick < count; tick++) {
    const cpuBefore = process.cpuUsage();
    const start = performance.now();
    step();
    walls[tick] = performance.now() - start;
    const { user, system } = process.cpuUsage(cpuBefore);
    cpu += (user + system) / 1000;
    between(tick);
    await setImmediate();
  }
  // The last entries take one more turn to arrive.
  await setImmediate();
  observer.disconnect();

  const round = (ms: number): number => Number(ms.toFixed(2));
  return {
    ms: round(walls.reduce((sum, ms) => sum + ms, 0) / count),
    p99Ms: round(walls.sort()[Math.ceil(count * 0.99) - 1]),
    cpuMs: round(cpu / count),
    gcMs: round(gc),
  };
}
