import type { Connection } from '@muster/net-client';
import { REMEMBERED_TICKS } from '@muster/shared';
import { now } from '../clock.ts';
import type { Notebook } from './findings.ts';
import { ServerClock } from './server-clock.ts';

/** Reads the record of one room's ticks, and sets each against the moments that its packets arrived. */
export class RoomWatch {
  readonly #id: string;
  readonly #notebook: Notebook;
  readonly #clock: ServerClock | undefined;
  /** By tick: when it began, on the server's clock. */
  readonly #starts = new Map<number, number>();
  /** By tick: when its packets arrived. */
  readonly #arrivals = new Map<number, number[]>();
  /** The newest tick that has been read. */
  #newest: number | undefined;
  #reading: Promise<void> | undefined;

  constructor(id: string, notebook: Notebook, sharesClock: boolean) {
    this.#id = id;
    this.#notebook = notebook;
    this.#clock = sharesClock ? undefined : new ServerClock();
  }

  noteArrival(tick: number): void {
    const arrivals = this.#arrivals.get(tick);
    if (arrivals) return void arrivals.push(now());
    this.#arrivals.set(tick, [now()]);
    this.#arrivals.delete(tick - REMEMBERED_TICKS);
    this.#newest ??= tick - 1;
  }

  /** It joins a reading that is under way. One that fails is made up for by the next. */
  read(connection: Connection): Promise<void> {
    return (this.#reading ??= this.#read(connection)
      .catch(() => {})
      .finally(() => (this.#reading = undefined)));
  }

  async #read(connection: Connection): Promise<void> {
    if (this.#newest === undefined) return;
    const askedAt = now();
    const { clockMs, ticks } = await connection.ticksAfter(this.#newest);
    this.#clock?.note(askedAt, clockMs, now());
    const { offset = 0, error = 0 } = this.#clock ?? {};
    const { findings } = this.#notebook;
    findings.clockErrorMs = Math.max(findings.clockErrorMs, error);

    for (const { index, startMs, milliseconds, shedLevel } of ticks) {
      findings.ticks.push({ room: this.#id, index, at: startMs - offset, milliseconds, shedLevel });
      this.#starts.set(index, startMs);
      this.#newest = index;
    }
    for (const [tick, arrivals] of this.#arrivals) {
      if (tick > this.#newest) continue;
      this.#arrivals.delete(tick);
      const at = (this.#starts.get(tick) ?? NaN) - offset;
      if (at) findings.delays.push({ at, milliseconds: arrivals.map((arrival) => arrival - at) });
    }
    for (const tick of this.#starts.keys()) {
      if (tick > this.#newest - REMEMBERED_TICKS) break;
      this.#starts.delete(tick);
    }
  }
}
