import { availableParallelism, cpus, totalmem } from 'node:os';

export interface Row {
  /** `muster`, or the peer. */
  readonly name: string;
  readonly ms: number;
}

export interface Machine {
  readonly cpu: string;
  readonly cores: number;
  readonly memoryGB: number;
  readonly platform: string;
  readonly node: string;
}

export function thisMachine(): Machine {
  return {
    cpu: cpus().at(0)?.model ?? 'unknown',
    cores: availableParallelism(),
    memoryGB: Math.round(totalmem() / 2 ** 30),
    platform: `${process.platform} ${process.arch}`,
    node: process.version,
  };
}

export function describeMachine({ cpu, cores, memoryGB, platform, node }: Machine): string {
  return `${cpu}, ${cores} cores, ${memoryGB} GB, ${platform}, Node ${node}`;
}

export function printReport(rows: readonly Row[], { json }: { json?: boolean }): void {
  const machine = thisMachine();
  if (json) {
    console.log(JSON.stringify({ machine, rows }, null, 2));
    return;
  }
  console.log(describeMachine(machine));
  console.table(rows);
}
