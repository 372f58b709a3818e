import { now } from './clock.ts';

const TIMEOUT_MS = 900;
const MEGABYTE = 1e6;

/** Summed over the processes, which `servers` names. */
export interface ServerReading {
  readonly servers: readonly string[];
  readonly at: number;
  readonly cpuSeconds: number;
  readonly residentMB: number;
  readonly heapMB: number;
  readonly externalMB: number;
}

/** Reads each process's /metrics. It gives nothing unless all answer, since part of a sum would look like a fall. */
export async function scrape(servers: readonly string[]): Promise<ServerReading | undefined> {
  const pages = await Promise.all(servers.map((server) => fetchMetrics(server).catch(() => '')));
  const sum = (name: string): number =>
    pages.reduce((total, page) => total + Number(new RegExp(`^${name} (\\S+)`, 'm').exec(page)?.[1]), 0);
  const figures = {
    cpuSeconds: sum('process_cpu_seconds_total'),
    residentMB: sum('process_resident_memory_bytes') / MEGABYTE,
    heapMB: sum('nodejs_heap_size_used_bytes') / MEGABYTE,
    externalMB: sum('nodejs_external_memory_bytes') / MEGABYTE,
  };
  if (servers.length === 0 || !Object.values(figures).every(Number.isFinite)) return undefined;
  return { servers, at: now(), ...figures };
}

async function fetchMetrics(server: string): Promise<string> {
  const url = `${server.replace(/^ws/, 'http')}/metrics`;
  return (await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS), redirect: 'error' })).text();
}
