import { arch, availableParallelism, cpus, platform, totalmem } from 'node:os';
import { rounded } from './distribution.ts';

export interface Machine {
  readonly cpu: string;
  readonly cores: number;
  readonly memoryGB: number;
  readonly system: string;
  readonly node: string;
}

export function describeMachine(): Machine {
  return {
    cpu: cpus().at(0)?.model.trim() ?? 'unknown',
    cores: availableParallelism(),
    memoryGB: rounded(totalmem() / 1e9, 1),
    system: `${platform()} ${arch()}`,
    node: process.version,
  };
}

/** Each call gives the share of all cores that has been in use since the last. */
export function createBusyMeter(): () => number {
  let before = readTimes();
  return () => {
    const [then, latest] = [before, readTimes()];
    before = latest;
    return 1 - (latest.idle - then.idle) / (latest.total - then.total);
  };
}

function readTimes(): { idle: number; total: number } {
  const times = { idle: 0, total: 0 };
  for (const { times: core } of cpus()) {
    times.idle += core.idle;
    times.total += core.idle + core.user + core.nice + core.sys + core.irq;
  }
  return times;
}
