import { setTimeout as sleep } from 'node:timers/promises';
import type { Connection } from '@muster/net-client';
import { Random, TAU, TICK_SECONDS } from '@muster/shared';
import type { Tally } from './tally.ts';

const SAMPLE_ROWS = 100;
const CHECK_INTERVAL_MS = 1000;
/** Metres per second. */
const CAMERA_SPEED = 5;

/** Does what a page does, but for drawing, and checks a random sample of the crowd each second. */
export class Bot {
  readonly #connection: Connection;
  readonly #tally: Tally;
  readonly #random: Random;
  readonly #joinedAt = performance.now();
  readonly #left = new AbortController();
  /** Resolves once the bot has left and its figures are in the tally. */
  readonly #finished: Promise<void>;
  #firstTick = Infinity;
  /** The server's own count, since a bot cannot miss rows that it has never heard of. */
  #serverRows = 0;

  constructor(connection: Connection, tally: Tally, seed: number) {
    this.#connection = connection;
    this.#tally = tally;
    this.#random = new Random(seed);
    tally.joined++;

    const frames = setInterval(this.#createFrame(), TICK_SECONDS * 1000);
    this.#finished = connection.closed.then((cause) => {
      clearInterval(frames);
      this.#left.abort();
      tally.bytes += connection.bytesReceived;
      tally.connectedSeconds += this.#secondsConnected();
      if (!cause) return;
      tally.dropped++;
      tally.noteProblem(cause.message);
    });
  }

  /** Checks until `stop` aborts or the connection drops, then leaves. */
  async run(stop: AbortSignal): Promise<void> {
    // Bots check at different moments, so that the truth does not cost the server a spike of its own.
    let wait = this.#random.between(0.1, 1) * CHECK_INTERVAL_MS;
    const signal = AbortSignal.any([stop, this.#left.signal]);
    while (await sleep(wait, true, { signal }).catch(() => false)) {
      const started = performance.now();
      await this.#check();
      wait = Math.max(0, started + CHECK_INTERVAL_MS - performance.now());
    }
    await this.#connection.close();
    await this.#finished;
  }

  /** The camera circles the level, so that cells change tier as they do for a visitor. */
  #createFrame(): () => void {
    const radius = this.#random.between(0.05, 0.5) * this.#connection.manifest.level.size;
    const start = this.#random.between(0, TAU);
    return () => {
      const angle = start + (this.#secondsConnected() * CAMERA_SPEED) / radius;
      this.#connection.look(Math.sin(angle) * radius, Math.cos(angle) * radius);
      this.#connection.update();
      const { index } = this.#connection.replica.tick;
      if (index >= 0) this.#firstTick = Math.min(this.#firstTick, index);
    };
  }

  async #check(): Promise<void> {
    const rows = Math.max(this.#serverRows, this.#connection.replica.roster.serverRowCount);
    const firstRow = Math.floor(this.#random.next() * Math.ceil(rows / SAMPLE_ROWS)) * SAMPLE_ROWS;
    try {
      const audit = await this.#connection.audit({ firstRow, rowCount: SAMPLE_ROWS });
      this.#serverRows = audit?.truth.rowCount ?? this.#serverRows;
      if (audit) this.#tally.noteAudit(audit, this.#firstTick);
      else this.#tally.skippedChecks++;
    } catch (error) {
      this.#tally.unansweredChecks++;
      this.#tally.noteProblem(`A check failed: ${(error as Error).message}`);
    }
  }

  #secondsConnected(): number {
    return (performance.now() - this.#joinedAt) / 1000;
  }
}
