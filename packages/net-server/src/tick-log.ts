import {
  digestPlayers,
  REMEMBERED_TICKS,
  type TickRecord,
  type TicksAnswer,
  type Truth,
} from '@muster/shared';
import type { RoomState } from './state.ts';

/** What a room remembers of its latest ticks, so that a load test can measure every one. */
export class TickLog {
  /** As of the latest patch. The state itself may have gained or lost a player since. */
  players: Truth['players'];

  readonly #records: TickRecord[] = [];

  /** Call it after the tick's patch. `started` is by `performance.now`. */
  add(index: number, started: number, milliseconds: number, shedLevel: number, { players }: RoomState): void {
    const record = { index, startMs: performance.timeOrigin + started, milliseconds, shedLevel };
    if (this.#records.push(record) > REMEMBERED_TICKS) this.#records.shift();
    this.players = { count: players.size, digest: digestPlayers(players) };
  }

  after(index: number): TicksAnswer {
    const first = this.#records.findLastIndex((record) => record.index <= index) + 1;
    return { clockMs: performance.timeOrigin + performance.now(), ticks: this.#records.slice(first) };
  }

  /** The mean cost of the latest ticks, or 0 before the first. */
  meanMs(count: number): number {
    const latest = this.#records.slice(-count);
    return latest.reduce((sum, { milliseconds }) => sum + milliseconds / latest.length, 0);
  }
}
