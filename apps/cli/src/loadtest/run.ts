import { setTimeout as sleep } from 'node:timers/promises';
import { connect, type Connection } from '@muster/net-client';
import { InputError } from '@muster/shared';
import { Bot } from './bot.ts';
import { type Summary, Tally } from './tally.ts';

const JOINS_AT_ONCE = 10;

export interface RunOptions {
  readonly url: string;
  /** A proxy to reach it through. */
  readonly via?: string;
  readonly viewRadius?: number;
  readonly clients: number;
  /** Seconds, counted from the last join. */
  readonly duration: number;
  /** Called each second. `seconds` stays 0 while bots are joining. */
  readonly onProgress?: (summary: Summary, seconds: number) => void;
  /** Ends the run early, with a summary of what it has seen. */
  readonly signal?: AbortSignal;
  readonly onJoin?: (connection: Connection) => void;
}

export async function runBots({
  url,
  via = url,
  viewRadius,
  clients,
  duration,
  onProgress,
  signal,
  onJoin,
}: RunOptions): Promise<Summary> {
  const tally = new Tally();
  const stop = new AbortController();
  const running: Promise<void>[] = [];
  let launched = 0;
  signal?.addEventListener('abort', () => stop.abort());

  async function join(): Promise<void> {
    const seed = ++launched;
    const connection = await connect(via, { viewRadius });
    onJoin?.(connection);
    running.push(new Bot(connection, tally, seed).run(stop.signal));
  }

  async function joinInTurn(): Promise<void> {
    while (launched < clients && !stop.signal.aborted) {
      await join().catch((error: Error) => tally.noteProblem(`A bot could not join: ${error.message}`));
    }
  }

  // If the first cannot join, the address is wrong, and there is nothing to measure.
  await join().catch((error: Error) => {
    throw new InputError(`Cannot join a Muster server at ${url}: ${error.message}`);
  });
  let startedAt = Infinity;
  const progress = setInterval(() => {
    onProgress?.(tally.summarise(clients), Math.max(0, Math.round((performance.now() - startedAt) / 1000)));
  }, 1000);

  await Promise.all(Array.from({ length: JOINS_AT_ONCE }, joinInTurn));
  startedAt = performance.now();
  const timeUp = sleep(duration * 1000, undefined, { signal: stop.signal }).catch(() => {});
  await Promise.race([timeUp, Promise.all(running)]);
  stop.abort();
  clearInterval(progress);
  await Promise.all(running);
  return tally.summarise(clients);
}
