import { now, pause } from './clock.ts';
import type { Counts } from './counts.ts';
import type { Figures } from './figures.ts';
import type { Fleet } from './fleet.ts';
import type { Population } from './population.ts';
import { Recording } from './recording.ts';
import { scrape } from './scrape.ts';
import type { Point } from './series.ts';

const SAMPLE_MS = 1000;
const JOINS_A_SECOND = 20;

/** What stays up from one trial to the next. */
export interface Rig {
  readonly fleet: Fleet;
  readonly population: Population;
  readonly sharesClock: boolean;
  /** Ends a trial early, with the figures so far. Its reason is an `Error` that says why. */
  readonly signal: AbortSignal;
  readonly onProgress: (progress: Progress) => void;
}

export interface Plan {
  readonly clients: number;
  /** Seconds. Default: 20 bots join a second. */
  readonly ramp?: number;
  /** Seconds between the last join and the steady phase. Default 0. */
  readonly rest?: number;
  readonly duration: number;
  /** Bots a second. */
  readonly churn: number;
}

export interface Progress {
  readonly plan: Plan;
  /** Of the steady phase. Absent before it. */
  readonly seconds?: number;
  readonly point: Point;
  readonly counts: Counts;
}

export interface Trial {
  readonly figures: Figures;
  readonly points: readonly Point[];
}

/** Brings the bots to a number, and measures a steady phase. They are still there afterwards. */
export async function runTrial(rig: Rig, plan: Plan): Promise<Trial> {
  const { fleet, population, signal } = rig;
  const { clients, rest = 0 } = plan;
  await population.shrinkTo(clients);
  const recording = new Recording();
  const { steady } = recording;

  async function sample(): Promise<Point> {
    const samples = await fleet.sample();
    population.forget(samples.flatMap(({ lost }) => lost));
    const servers = [...new Set(samples.flatMap((one) => one.servers))].sort();
    return recording.add(samples, await scrape(servers));
  }

  /** Samples each second until `work` is done, and once more then, so that no sample spans two phases. */
  async function sampleDuring<T>(work: Promise<T>, onSample?: (point: Point) => void): Promise<T> {
    const done = new AbortController();
    const finish = (): void => done.abort();
    work.then(finish, finish);
    let due = now() + SAMPLE_MS;
    while (await pause(due - now(), done.signal)) {
      due = Math.max(due, now()) + SAMPLE_MS;
      const point = await sample();
      const seconds =
        steady.from < Infinity ? Math.min(plan.duration, (now() - steady.from) / 1000) : undefined;
      rig.onProgress({ plan, seconds, point, counts: recording.counts });
      onSample?.(point);
    }
    await sample();
    return work;
  }

  const ramp = plan.ramp ?? (clients - population.size) / JOINS_A_SECOND;
  const arrivals = await sampleDuring(
    population.fill(clients, ramp, recording, signal).finally(() => pause(rest * 1000, signal)),
  );

  const over = new AbortController();
  const ending = AbortSignal.any([signal, over.signal]);
  let cutShort: string | null = null;
  await fleet.setStalling(true);
  steady.from = now();
  const churning = population.churn(plan.churn, recording, ending);
  await sampleDuring(pause(plan.duration * 1000, ending), () => {
    if (population.size > 0) return;
    cutShort = 'No bot was left, so the run ended early.';
    over.abort();
  });
  steady.to = now();
  over.abort();

  await fleet.setStalling(false);
  if (signal.aborted) cutShort = (signal.reason as Error).message;
  else await sampleDuring(churning.then(() => fleet.settle()));
  const known = { clients, players: population.playersAmong(clients), ...arrivals, cutShort };
  return {
    figures: recording.summarise(known, fleet.size, rig.sharesClock),
    points: recording.series.points,
  };
}
