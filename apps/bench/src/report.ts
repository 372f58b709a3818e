import { availableParallelism, cpus, totalmem } from 'node:os';

export interface Row {
  /** `muster`, or the peer. */
  readonly name: string;
  readonly ms: number;
}

export function printReport(rows: readonly Row[], { json }: { json?: boolean }): void {
  const machine = {
    cpu: cpus().at(0)?.model ?? 'unknown',
    cores: availableParallelism(),
    memoryGB: Math.round(totalmem() / 2 ** 30),
    platform: `${process.platform} ${process.arch}`,
    node: process.version,
  };
  if (json) {
    console.log(JSON.stringify({ machine, rows }, null, 2));
    return;
  }
  const { cpu, cores, memoryGB, platform, node } = machine;
  console.log(`${cpu}, ${cores} cores, ${memoryGB} GB, ${platform}, Node ${node}`);
  console.table(rows);
}
