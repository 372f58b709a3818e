import { TICK_SECONDS, TICKS_PER_SECOND } from '@muster/shared';
import { MAX_SHED_LEVEL } from '../stream/shedding.ts';

/** A round of ticks is overloaded above the first share of its time, and has time to spare below the second. */
const OVERLOADED = 0.9;
const SPARE = 0.7;
/** One slow round may be a stall, and a change of level takes about as long to pay. */
const ROUNDS_TO_SHED = 3;
/** Detail comes back after the first many rounds with time to spare. Each relapse doubles that, up to the second. */
const PATIENCE = { least: 10, most: 160 };

/** Chooses how much far detail a room gives up to keep real time. It judges a second's worth of ticks at once. */
export class Shedder {
  level = 0;

  #ticks = 0;
  #costSeconds = 0;
  #lostSeconds = 0;
  #overloadedRounds = 0;
  #spareRounds = 0;
  #patience = PATIENCE.least;
  #roundsSinceRestoring = Infinity;

  /** Lost time counts too, since other rooms and the clients' messages share the process. */
  noteTick(costSeconds: number, lostSeconds: number): void {
    this.#costSeconds += costSeconds;
    this.#lostSeconds += lostSeconds;
    if (++this.#ticks < TICKS_PER_SECOND) return;
    this.#judge(this.#lostSeconds > 0 ? Infinity : this.#costSeconds / (this.#ticks * TICK_SECONDS));
    this.#ticks = this.#costSeconds = this.#lostSeconds = 0;
  }

  #judge(share: number): void {
    this.#overloadedRounds = share > OVERLOADED ? this.#overloadedRounds + 1 : 0;
    this.#spareRounds = share < SPARE ? this.#spareRounds + 1 : 0;
    this.#roundsSinceRestoring++;
    if (this.#overloadedRounds >= ROUNDS_TO_SHED && this.level < MAX_SHED_LEVEL) this.#shed();
    else if (this.#spareRounds >= this.#patience && this.level > 0) this.#restore();
  }

  #shed(): void {
    const isRelapse = this.#roundsSinceRestoring <= this.#patience;
    if (isRelapse) this.#patience = Math.min(this.#patience * 2, PATIENCE.most);
    else if (this.level === 0) this.#patience = PATIENCE.least;
    this.level++;
    this.#overloadedRounds = 0;
    this.#roundsSinceRestoring = Infinity;
  }

  #restore(): void {
    this.level--;
    this.#spareRounds = this.#roundsSinceRestoring = 0;
  }
}
