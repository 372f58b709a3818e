import { availableParallelism } from 'node:os';
import type { BotSample } from './bots/orders.ts';
import { now } from './clock.ts';
import { addCounts, createCounts, noteProblem } from './counts.ts';
import { Distribution, quantile, rounded } from './distribution.ts';
import type { Figures } from './figures.ts';
import { createBusyMeter } from './machine.ts';
import type { ServerReading } from './scrape.ts';
import { type Point, Series } from './series.ts';
import { ServerTally } from './server-tally.ts';
import { Strain } from './strain.ts';
import { type Phase, TickTally } from './tick-tally.ts';

/** A shorter sample gives rates that are mostly noise. */
const LEAST_POINT_SECONDS = 0.5;

type Known = Pick<Figures, 'clients' | 'joined' | 'players' | 'playing' | 'cutShort'>;

/** All that one run measures, in bounded memory. */
export class Recording {
  readonly startedAt = now();
  readonly steady: Phase = { from: Infinity, to: Infinity };
  readonly counts = createCounts();
  readonly churn = { left: 0, cut: 0, joined: 0, refused: 0 };
  readonly joinMs = new Distribution();
  readonly series = new Series();

  readonly #problems = new Set<string>();
  readonly #ticks = new TickTally(this.steady);
  readonly #delayMs = new Distribution();
  readonly #recoveryMs = new Distribution();
  readonly #correctionMetres = new Distribution();
  readonly #server = new ServerTally();
  readonly #strain = new Strain();
  readonly #readBusy = createBusyMeter();
  #clockErrorMs = 0;

  noteProblem(description: string): void {
    noteProblem(this.#problems, description);
  }

  /** Takes a sample from each worker, and returns what they show together. */
  add(samples: readonly BotSample[], reading: ServerReading | undefined): Point {
    const isSteady = this.steady.from < Infinity && this.steady.to === Infinity;
    const counts = createCounts();
    for (const sample of samples) {
      addCounts(counts, sample.counts);
      this.#keep(sample, isSteady);
    }
    addCounts(this.counts, counts);
    const machineBusy = this.#readBusy();
    if (isSteady) this.#strain.add(samples, machineBusy);

    const ticks = samples.flatMap((sample) => sample.ticks).filter((tick) => this.#ticks.add(tick));
    const costs = ticks.map(({ milliseconds }) => milliseconds);
    const delays = samples.flatMap((sample) => sample.delays).flatMap(({ milliseconds }) => milliseconds);
    const sum = (read: (sample: BotSample) => number): number =>
      samples.reduce((total, one) => total + read(one), 0);
    const point = {
      seconds: (now() - this.startedAt) / 1000,
      clients: sum(({ clients }) => clients),
      players: sum(({ players }) => players),
      tickMedianMs: quantile(costs, 0.5),
      tickMaxMs: quantile(costs, 1),
      shedLevel: quantile(
        ticks.map(({ shedLevel }) => shedLevel),
        1,
      ),
      delayMedianMs: quantile(delays, 0.5),
      delayP99Ms: quantile(delays, 0.99),
      streamKB: counts.streamBytes / counts.clientSeconds / 1000,
      socketKB: counts.bytesDown / counts.clientSeconds / 1000,
      residentMB: reading?.residentMB ?? NaN,
      heapMB: reading?.heapMB ?? NaN,
      externalMB: reading?.externalMB ?? NaN,
      serverCores: reading ? this.#server.add(reading, isSteady) : NaN,
      botCores: sum(({ cpuSeconds, seconds }) => cpuSeconds / seconds),
      machineCores: machineBusy * availableParallelism(),
    };
    if (samples.some(({ seconds }) => seconds >= LEAST_POINT_SECONDS)) this.series.add(point);
    return point;
  }

  summarise(known: Known, workers: number, sharesClock: boolean): Figures {
    const { counts, steady, startedAt } = this;
    const [from, to] = [(steady.from - startedAt) / 1000, (steady.to - startedAt) / 1000];
    const perClient = (bytes: number): number =>
      counts.clientSeconds > 0 ? Math.round(bytes / counts.clientSeconds) : 0;
    return {
      ...known,
      dropped: counts.dropped,
      reconnections: counts.reconnections,
      churn: { ...this.churn },
      stalls: {
        count: counts.recoveries + counts.failedRecoveries,
        recovered: counts.recoveries,
        failed: counts.failedRecoveries,
        recoveryMs: this.#recoveryMs.spread,
      },
      compared: counts.compared,
      comparedPlayers: counts.comparedPlayers,
      unbounded: counts.unbounded,
      mismatches: counts.mismatches,
      checks: counts.checks,
      coarsenedChecks: counts.coarsenedChecks,
      skippedChecks: counts.skippedChecks,
      unansweredChecks: counts.unansweredChecks,
      corrections: {
        perPlayerPerMinute:
          counts.playerSeconds > 0 ? rounded((60 * counts.corrections) / counts.playerSeconds) : null,
        metres: this.#correctionMetres.spread,
      },
      rampSeconds: rounded(from, 1),
      steadySeconds: rounded(to - from, 1),
      ...this.#ticks.summarise(),
      delayMs: this.#delayMs.spread,
      clock: { shared: sharesClock, errorMs: rounded(this.#clockErrorMs) },
      joinMs: this.joinMs.spread,
      bytesPerClientPerSecond: perClient(counts.streamBytes),
      socketBytesPerClientPerSecond: { down: perClient(counts.bytesDown), up: perClient(counts.bytesUp) },
      server: this.#server.summarise(
        this.series.points.filter(({ seconds }) => seconds > from && seconds <= to),
      ),
      bots: this.#strain.summarise(workers),
      problems: [...this.#problems],
    };
  }

  #keep(sample: BotSample, isSteady: boolean): void {
    for (const problem of sample.problems) this.noteProblem(problem);
    this.#recoveryMs.addAll(sample.recoveryMs);
    this.#correctionMetres.addAll(sample.correctionMetres);
    if (isSteady) this.#clockErrorMs = Math.max(this.#clockErrorMs, sample.clockErrorMs);
    for (const { at, milliseconds } of sample.delays) {
      if (at >= this.steady.from && at < this.steady.to) this.#delayMs.addAll(milliseconds);
    }
  }
}
