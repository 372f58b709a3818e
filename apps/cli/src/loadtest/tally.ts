import type { Audit } from '@muster/net-client';

const MAX_EXAMPLES = 5;

export interface Summary {
  readonly clients: number;
  readonly joined: number;
  /** Bots that joined and lost their connection before the end. */
  readonly dropped: number;
  readonly compared: number;
  /** Sampled and not compared, because the budget left their cells with no bound. */
  readonly unbounded: number;
  readonly mismatches: number;
  readonly checks: number;
  /** Checks made while a budget bound or a view was filling in, so by the bounds that the bot had been told. */
  readonly coarsenedChecks: number;
  /** Checks whose tick the bot had not been sent, because it was falling behind. */
  readonly skippedChecks: number;
  readonly unansweredChecks: number;
  /** Null if no check came back. */
  readonly tickMs: { readonly p50: number | null; readonly p99: number | null };
  readonly bytesPerClientPerSecond: number;
  /** The first few refusals, drops and mismatches, in words. */
  readonly problems: readonly string[];
}

/** What the bots have seen so far. */
export class Tally {
  joined = 0;
  dropped = 0;
  compared = 0;
  unbounded = 0;
  mismatches = 0;
  checks = 0;
  coarsenedChecks = 0;
  skippedChecks = 0;
  unansweredChecks = 0;
  bytes = 0;
  connectedSeconds = 0;
  readonly #problems = new Set<string>();
  /** By tick, since every bot hears of the same ticks. */
  readonly #tickMs = new Map<number, number>();

  noteProblem(description: string): void {
    if (this.#problems.size < MAX_EXAMPLES) this.#problems.add(description);
  }

  noteAudit({ truth, compared, unbounded, mismatches }: Audit, firstTick: number): void {
    this.checks++;
    if (!truth.unconstrained) this.coarsenedChecks++;
    this.compared += compared;
    this.unbounded += unbounded;
    this.mismatches += mismatches.length;
    for (const { description } of mismatches) this.noteProblem(description);
    for (const [index, milliseconds] of truth.recentTickMs.entries()) {
      const tick = truth.tick - truth.recentTickMs.length + 1 + index;
      if (tick >= firstTick) this.#tickMs.set(tick, milliseconds);
    }
  }

  summarise(clients: number): Summary {
    const sorted = Float64Array.from(this.#tickMs.values()).sort();
    const percentile = (share: number): number | null =>
      sorted.length > 0 ? Number(sorted[Math.ceil(share * sorted.length) - 1].toFixed(2)) : null;
    return {
      clients,
      joined: this.joined,
      dropped: this.dropped,
      compared: this.compared,
      unbounded: this.unbounded,
      mismatches: this.mismatches,
      checks: this.checks,
      coarsenedChecks: this.coarsenedChecks,
      skippedChecks: this.skippedChecks,
      unansweredChecks: this.unansweredChecks,
      tickMs: { p50: percentile(0.5), p99: percentile(0.99) },
      bytesPerClientPerSecond: this.connectedSeconds > 0 ? Math.round(this.bytes / this.connectedSeconds) : 0,
      problems: [...this.#problems],
    };
  }
}
