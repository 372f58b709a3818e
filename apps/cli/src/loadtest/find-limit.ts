import { counted } from '@muster/shared';
import type { Figures } from './figures.ts';
import { brief } from './rows.ts';
import type { Verdict } from './thresholds.ts';

export type Judged = Figures & Verdict;

export interface SearchOptions {
  /** Where to start. */
  readonly clients: number;
  readonly upTo: number;
  /** Per cent. */
  readonly precision: number;
}

export interface Search {
  /** The most clients that held, or 0. */
  readonly limit: number;
  /** The fewest that did not. */
  readonly failedAt: number | null;
  /** What went wrong with that many. */
  readonly brokeFirst: readonly string[];
  readonly botsSetLimit: boolean;
  /** Whether the server may hold more than `failedAt`, or nothing failed. */
  readonly isLowerBound: boolean;
  readonly cutShort: string | null;
  readonly trials: readonly Judged[];
}

/** Doubles the clients until a trial fails, and then halves the gap. */
export async function findLimit(
  { clients: first, upTo, precision }: SearchOptions,
  tryWith: (clients: number) => Promise<Judged>,
): Promise<Search> {
  const trials: Judged[] = [];
  let limit = 0;
  let failed: Judged | undefined;
  let cutShort: string | null = null;

  for (let clients = first; ;) {
    const trial = await tryWith(clients);
    trials.push(trial);
    if ((cutShort = trial.cutShort) !== null) break;
    if (trial.passed) limit = clients;
    else failed = trial;
    if (failed ? failed.clients - limit <= Math.max(1, (limit * precision) / 100) : limit >= upTo) break;
    clients = failed ? Math.floor((limit + failed.clients) / 2) : Math.min(2 * limit, upTo);
  }
  const botsSetLimit = failed?.bots.wereBottleneck ?? false;
  return {
    limit,
    failedAt: failed?.clients ?? null,
    brokeFirst: failed?.failures ?? [],
    botsSetLimit,
    isLowerBound: botsSetLimit || !failed || cutShort !== null,
    cutShort,
    trials,
  };
}

export function describeTrial({
  clients,
  players,
  tickMs,
  delayMs,
  shedding,
  passed,
  failures,
  bots,
}: Judged): string {
  const figures = `tick p99 ${brief(tickMs.p99)} ms, delay p99 ${brief(delayMs.p99)} ms`;
  const notes =
    (shedding.ticks > 0 ? `, shedding to level ${shedding.maxLevel}` : '') +
    (bots.wereBottleneck ? ', bots strained' : '');
  return `${counted(clients, 'client')}, ${players} playing: ${figures}${notes}. ${passed ? 'Held.' : `Failed. ${failures.join(' ')}`}`;
}

/** The first is the headline. */
export function describeSearch({
  limit,
  failedAt,
  brokeFirst,
  botsSetLimit,
  isLowerBound,
  cutShort,
  trials,
}: Search): string[] {
  const reasons = trials.find(({ clients }) => clients === failedAt)?.bots.reasons ?? [];
  return [
    limit === 0
      ? 'No number of clients held.'
      : `The limit is ${isLowerBound ? 'at least ' : ''}${counted(limit, 'client')}.`,
    failedAt !== null && `What broke first, at ${counted(failedAt, 'client')}: ${brokeFirst.join(' ')}`,
    botsSetLimit &&
      `The bots were the bottleneck there (${reasons.join('; ')}), so this is a lower bound. Run them on another machine, with --url.`,
    failedAt !== null && !botsSetLimit && 'The bots kept up, so the server set this limit.',
    failedAt === null && cutShort === null && 'Nothing broke before --up-to.',
    cutShort,
  ].filter((line) => typeof line === 'string');
}
