import { REMEMBERED_TICKS, TICK_SECONDS } from '@muster/shared';
import type { SeenTick } from './bots/findings.ts';
import { Distribution, rounded } from './distribution.ts';
import type { Figures } from './figures.ts';

/** Later rooms count only in the totals, so that a day of rooms that come and go takes bounded memory. */
const MAX_LISTED_ROOMS = 100;
const FORGET_MS = 2 * REMEMBERED_TICKS * TICK_SECONDS * 1000;

/** By `now`. Either end is `Infinity` until it has come. */
export interface Phase {
  from: number;
  to: number;
}

interface RoomTally {
  readonly costs: Distribution;
  count: number;
  /** The first and the last of the phase, and their neighbours outside it. */
  first?: SeenTick;
  last?: SeenTick;
  before?: SeenTick;
  after?: SeenTick;
}

/** Counts each tick of the steady phase once, however many workers tell of it. */
export class TickTally {
  readonly #steady: Readonly<Phase>;
  readonly #costs = new Distribution();
  readonly #rooms = new Map<string, RoomTally>();
  /** When each recent tick began, by its room and index. */
  readonly #seen = new Map<string, number>();
  #shedTicks = 0;
  #maxShedLevel: number | null = null;

  constructor(steady: Readonly<Phase>) {
    this.#steady = steady;
  }

  /** Returns whether the tick is news. */
  add(tick: SeenTick): boolean {
    const key = `${tick.room} ${tick.index}`;
    if (this.#seen.has(key)) return false;
    this.#seen.set(key, tick.at);
    for (const [old, at] of this.#seen) {
      if (!(at < tick.at - FORGET_MS)) break;
      this.#seen.delete(old);
    }

    const room = this.#roomOf(tick.room);
    if (tick.at < this.#steady.from) {
      if (room) room.before = later(room.before, tick);
    } else if (tick.at >= this.#steady.to) {
      if (room) room.after = earlier(room.after, tick);
    } else {
      this.#count(tick, room);
    }
    return true;
  }

  summarise(): Pick<Figures, 'tickMs' | 'rooms' | 'speed' | 'shedding'> {
    const rooms = [];
    let missed = 0;
    for (const [id, { costs, count, first, last, before, after }] of this.#rooms) {
      if (!first || !last) continue;
      missed += last.index - first.index + 1 - count;
      // The neighbours show a standstill at either end of the phase.
      rooms.push({ id, tickMs: costs.spread, speed: speedBetween(before ?? first, after ?? last) });
    }
    const speeds = rooms.flatMap(({ speed }) => speed ?? []);
    return {
      tickMs: { ...this.#costs.spread, missed },
      rooms,
      speed: speeds.length > 0 ? Math.min(...speeds) : null,
      shedding: { ticks: this.#shedTicks, maxLevel: this.#maxShedLevel },
    };
  }

  #count(tick: SeenTick, room: RoomTally | undefined): void {
    this.#costs.add(tick.milliseconds);
    if (tick.shedLevel > 0) this.#shedTicks++;
    this.#maxShedLevel = Math.max(this.#maxShedLevel ?? 0, tick.shedLevel);
    if (!room) return;
    room.costs.add(tick.milliseconds);
    room.count++;
    room.first = earlier(room.first, tick);
    room.last = later(room.last, tick);
  }

  #roomOf(id: string): RoomTally | undefined {
    if (!this.#rooms.has(id) && this.#rooms.size < MAX_LISTED_ROOMS) {
      this.#rooms.set(id, { costs: new Distribution(), count: 0 });
    }
    return this.#rooms.get(id);
  }
}

const earlier = (a: SeenTick | undefined, b: SeenTick): SeenTick => (a && a.index < b.index ? a : b);
const later = (a: SeenTick | undefined, b: SeenTick): SeenTick => (a && a.index > b.index ? a : b);

function speedBetween(from: SeenTick, to: SeenTick): number | null {
  const simulatedMs = (to.index - from.index) * TICK_SECONDS * 1000;
  return to.at > from.at ? rounded(simulatedMs / (to.at - from.at), 3) : null;
}
