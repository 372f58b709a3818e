import type { Behaviour } from './behaviour.ts';
import { IntQueue } from './int-queue.ts';

/** An error costs some microseconds, so one for every character would take a whole tick. */
export const MAX_THROWS_PER_TICK = 100;
/** Room for each character's wake, the end of its order and two events of its clip. */
export const MAX_WAITING_PER_ROW = 4;

/** Once a behaviour has thrown too often in a tick, the rest of its characters' events wait here for the next. */
export interface Inbox {
  readonly behaviour: Behaviour;
  /** In this tick. */
  throws: number;
  /** Laid out as `Crowd.events` is. */
  readonly waiting: IntQueue;
}

export function createInbox(behaviour: Behaviour): Inbox {
  return { behaviour, throws: 0, waiting: new IntQueue() };
}
