import {
  MAX_BANKED_STEPS,
  PLAYER_STEPS_PER_SECOND,
  PLAYER_STEPS_PER_TICK,
  TICKS_PER_SECOND,
} from '@muster/shared';

/** Inputs may wait for their turn: as many as the ticks that Colyseus runs at once after a stall can take. */
const MOST_WAITING = 5 * PLAYER_STEPS_PER_TICK;
/** Credit that is kept while inputs come on time, for one that is early. */
const RESERVE = PLAYER_STEPS_PER_TICK;

/** What to do with a player's inputs in a tick, in this order. */
export interface Pace {
  /** Inputs to throw away. */
  dropped: number;
  /** Inputs to take a step for. */
  taken: number;
  /** Steps with no input, so that a silent player still falls. */
  idle: number;
}

/**
 * Lets a player take one step for each step's time that has passed, however many inputs it sends. A short silence
 * is banked, so that the inputs held up by a stall can run at once and leave no lasting delay. A long one is forfeited.
 */
export class Pacer {
  readonly #pace: Pace = { dropped: 0, taken: 0, idle: 0 };
  /** Whole steps of room time that have been credited. */
  #credited: number;
  #credit = 0;
  /** A newcomer has nothing held up. */
  #silentSteps = Infinity;
  /** Over the present second. What was there all through it is a standing surplus, and no part of the jitter. */
  #leastCredit = Infinity;
  #leastWaiting = Infinity;
  #ticks = 0;
  /** Inputs that are paid for, and that `limit` has put off. */
  #deferred = 0;

  /** `time` is the room's, in seconds. */
  constructor(time: number) {
    this.#credited = stepsIn(time);
  }

  /** Call it once a tick. The next call overwrites the result. */
  plan(time: number, buffered: number): Readonly<Pace> {
    const pace = this.#pace;
    // A drop empties the buffer.
    const deferred = Math.min(this.#deferred, buffered);
    const waiting = buffered - deferred;
    const earned = stepsIn(time) - this.#credited;
    this.#credited += earned;
    this.#silentSteps = waiting > 0 ? 0 : this.#silentSteps + earned;
    const isAway = this.#silentSteps > MAX_BANKED_STEPS;
    this.#credit = Math.min(this.#credit + earned, MAX_BANKED_STEPS + PLAYER_STEPS_PER_TICK);
    pace.idle = isAway ? Math.min(Math.max(this.#credit - RESERVE, 0), PLAYER_STEPS_PER_TICK) : 0;
    if (isAway) this.#credit = Math.min(this.#credit, RESERVE);
    pace.taken = Math.min(this.#credit, waiting);
    this.#credit -= pace.taken;

    const left = waiting - pace.taken;
    pace.dropped = left > MOST_WAITING ? left : 0;
    this.#leastCredit = Math.min(this.#leastCredit, waiting > 0 ? this.#credit : Infinity);
    this.#leastWaiting = Math.min(this.#leastWaiting, left - pace.dropped);
    if (++this.#ticks % TICKS_PER_SECOND === 0) this.#settle();
    pace.taken += deferred;
    return pace;
  }

  /** Puts the plan's steps past `most` off until the next tick. */
  limit(most: number): Readonly<Pace> {
    this.#deferred = Math.max(this.#pace.taken - most, 0);
    this.#pace.taken -= this.#deferred;
    return this.#pace;
  }

  #settle(): void {
    this.#pace.dropped += this.#leastWaiting;
    if (this.#leastCredit < Infinity) this.#credit -= Math.max(this.#leastCredit - RESERVE, 0);
    this.#leastCredit = this.#leastWaiting = Infinity;
  }
}

function stepsIn(time: number): number {
  return Math.round(time * PLAYER_STEPS_PER_SECOND);
}
